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


def test_what_was_done_while_setting_up_has_no_day(desk):
    def dates():
        lines = desk.open("journal").select(".desk-journal small")
        return [words(line).partition(" · ")[0] for line in reversed(lines)]

    desk.press(desk.open("back_to_setup"), "Go back")
    desk.press(desk.open("details"), "Save", name="Autumn")
    assert dates() == ["Day 1", "Setting up", "Setting up"]
    desk.press(desk.open("setup"), "Start")
    desk.press(desk.open("details"), "Save", name="Winter")
    assert dates() == ["Day 1", "Setting up", "Setting up", "Day 1", "Day 1"]
