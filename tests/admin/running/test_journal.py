from tests.admin.desk import words


def test_it_is_paged_newest_first(desk, campaign):
    for number in range(60):
        campaign.journal.create(day=1, action="note", reason=f"note {number}")
    newest, oldest = desk.open("journal"), desk.open("journal", page=99)
    assert "note 59" in words(newest.select_one(".desk-journal li"))
    assert "Created the campaign" in words(oldest.select(".desk-journal li")[-1])


def test_it_names_each_changed_rule_and_shows_no_empty_before(desk):
    page = desk.open("rules")
    desk.press(page, "Save", **{box["name"]: "3" for box in page.select(".field input[name]")})
    lines = [words(each) for each in desk.open("journal").select(".desk-journal li div")]
    assert {"Upkeep of a further unit, in coins: 1 → 3", "Scouting range: 3"} <= set(lines)
    assert not [line for line in lines if "_" in line or "— →" in line]
