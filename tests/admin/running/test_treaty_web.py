"""The GM's drawing of who is at peace with whom."""

from tests.admin.desk import words


def test_each_letter_in_the_web_has_its_name_in_the_key(desk):
    page = desk.open("treaties")
    assert [each.text for each in page.select(".web text")] == ["R", "B"]
    assert [words(each) for each in page.select("#web-factions li")] == ["R Red", "B Blue"]
