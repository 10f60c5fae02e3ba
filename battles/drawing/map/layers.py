"""One faction's routes and units, as SVG."""

from collections.abc import Iterable, Mapping
from html import escape

from django.template.loader import render_to_string
from django.utils.safestring import SafeString

from battles.drawing.map.attacks import Thrust
from battles.drawing.map.backdrop import Banner
from battles.drawing.map.looks import LOOKS
from battles.drawing.map.pieces import Arrow, Token
from battles.rules.campaign.state import Treaty

# There are hundreds of these, and a template's loop is slow. Only titles and labels need escaping.
ARROW = '<path class="{}" d="{}"/>'
TOKEN = '<use class="{}" href="#{}-{}" x="{}" y="{}"{}><title>{}</title></use>'
THRUST = '<use href="#{}-thrust" transform="translate({} {})rotate({})" fill="{}"/>'


def draw_routes(layer: str, colour: int, arrows: list[Arrow]) -> SafeString:
    context = {
        "layer": layer,
        "look": LOOKS[colour],
        "whole": "".join(arrow.whole for arrow in arrows),
        "today": "".join(arrow.today for arrow in arrows),
        "arrows": _joined(ARROW.format(each.manner, each.whole) for each in arrows),
    }
    return render_to_string("map/routes.svg", context)


def draw_units(
    name: str, layer: str, banner: Banner, tokens: list[Token], treaty: Treaty | None
) -> SafeString:
    """`treaty` is the one that the map's reader has with this faction."""
    context = {
        "id": name,
        "layer": layer,
        "banner": banner,
        "treaty": treaty,
        "kinds": sorted({token.kind for token in tokens}),
        "tokens": _joined(_token(layer, token) for token in tokens),
    }
    return render_to_string("map/units.svg", context)


def draw_thrusts(name: str, colours: Mapping[str, int], thrusts: Iterable[Thrust]) -> SafeString:
    return _joined(
        THRUST.format(name, x, y, turn, LOOKS[colours[faction]].colour)
        for faction, x, y, turn in thrusts
    )


def _token(layer: str, token: Token) -> str:
    kind, x, y, title, manner, label = token
    extra = f' data-label="{escape(label)}"' if label else ""
    return TOKEN.format(manner, layer, kind, x, y, extra, escape(title))


def _joined(elements: Iterable[str]) -> SafeString:
    return SafeString("".join(elements))
