"""Playing at the dice table over HTTP, by its published contract alone."""

from tests.process.campaign import hidden_fields


def form_on(page):
    """Where the page's Roll button sends to, and what, for a battle too big to end."""
    form = page.soup.select_one("button[name=action][value=roll]").find_parent("form")
    fields = hidden_fields(form)
    for side in ["attackers", "defenders"]:
        fields[side] = "5000" if page.path == "/" else form.select_one(f"[name={side}]")["value"]
    fields |= {"attack_dice": 3, "defence_dice": 2, "action": "roll"}
    return form.get("action") or page.path, fields


def roll(phone, page, **options):
    return phone.post(*form_on(page), **options)


def rolls_at(page):
    """The faces of each roll in the log, by its number."""
    return {
        int(entry["data-roll"]): [die["data-face"] for die in entry.select("[data-face]")]
        for entry in page.soup.select("[data-roll]")
    }
