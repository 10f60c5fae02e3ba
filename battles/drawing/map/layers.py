"""One faction's routes and units, as SVG."""

from django.template.loader import render_to_string
from django.utils.html import format_html_join
from django.utils.safestring import SafeString

from battles.drawing.map.backdrop import Banner
from battles.drawing.map.looks import LOOKS
from battles.drawing.map.pieces import Arrow, Token

# There are hundreds of these, and a template's loop is slow.
ARROW = '<path class="{}" d="{}"/>'
TOKEN = '<use class="{}" href="#{}-{}" x="{}" y="{}"><title>{}</title></use>'


def draw_routes(layer: str, colour: int, arrows: list[Arrow]) -> SafeString:
    context = {
        "layer": layer,
        "look": LOOKS[colour],
        "whole": "".join(arrow.whole for arrow in arrows),
        "today": "".join(arrow.today for arrow in arrows),
        "arrows": format_html_join("", ARROW, ((each.manner, each.whole) for each in arrows)),
    }
    return render_to_string("map/routes.svg", context)


def draw_units(name: str, layer: str, banner: Banner, tokens: list[Token]) -> SafeString:
    parts = ((each.manner, layer, each.kind, each.x, each.y, each.title) for each in tokens)
    context = {
        "id": name,
        "layer": layer,
        "banner": banner,
        "kinds": sorted({token.kind for token in tokens}),
        "tokens": format_html_join("", TOKEN, parts),
    }
    return render_to_string("map/units.svg", context)
