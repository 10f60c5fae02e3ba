"""The territories of the classic board."""

from functools import cache

from django.conf import settings
from django.utils.translation import override, pgettext_lazy

CLASSIC_TERRITORIES = [
    # North America
    pgettext_lazy("territory", "Alaska"),
    pgettext_lazy("territory", "Northwest Territory"),
    pgettext_lazy("territory", "Greenland"),
    pgettext_lazy("territory", "Alberta"),
    pgettext_lazy("territory", "Ontario"),
    pgettext_lazy("territory", "Quebec"),
    pgettext_lazy("territory", "Western United States"),
    pgettext_lazy("territory", "Eastern United States"),
    pgettext_lazy("territory", "Central America"),
    # South America
    pgettext_lazy("territory", "Venezuela"),
    pgettext_lazy("territory", "Peru"),
    pgettext_lazy("territory", "Brazil"),
    pgettext_lazy("territory", "Argentina"),
    # Europe
    pgettext_lazy("territory", "Iceland"),
    pgettext_lazy("territory", "Scandinavia"),
    pgettext_lazy("territory", "Great Britain"),
    pgettext_lazy("territory", "Northern Europe"),
    pgettext_lazy("territory", "Western Europe"),
    pgettext_lazy("territory", "Southern Europe"),
    pgettext_lazy("territory", "Ukraine"),
    # Africa
    pgettext_lazy("territory", "North Africa"),
    pgettext_lazy("territory", "Egypt"),
    pgettext_lazy("territory", "East Africa"),
    pgettext_lazy("territory", "Congo"),
    pgettext_lazy("territory", "South Africa"),
    pgettext_lazy("territory", "Madagascar"),
    # Asia
    pgettext_lazy("territory", "Ural"),
    pgettext_lazy("territory", "Siberia"),
    pgettext_lazy("territory", "Yakutsk"),
    pgettext_lazy("territory", "Kamchatka"),
    pgettext_lazy("territory", "Irkutsk"),
    pgettext_lazy("territory", "Mongolia"),
    pgettext_lazy("territory", "Japan"),
    pgettext_lazy("territory", "Afghanistan"),
    pgettext_lazy("territory", "China"),
    pgettext_lazy("territory", "Middle East"),
    pgettext_lazy("territory", "India"),
    pgettext_lazy("territory", "Siam"),
    # Australia
    pgettext_lazy("territory", "Indonesia"),
    pgettext_lazy("territory", "New Guinea"),
    pgettext_lazy("territory", "Western Australia"),
    pgettext_lazy("territory", "Eastern Australia"),
]


def classic_name(name: str) -> str:
    """The English name of a classic territory that was added in any language; else empty."""
    return _english_names().get(name.casefold(), "")


@cache
def _english_names() -> dict[str, str]:
    with override(None):
        english = list(map(str, CLASSIC_TERRITORIES))
    names: dict[str, str] = {}
    for language, _name in settings.LANGUAGES:
        with override(language):
            names.update(zip((t.casefold() for t in CLASSIC_TERRITORIES), english, strict=True))
    return names
