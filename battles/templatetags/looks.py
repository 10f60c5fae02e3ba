from django import template
from django.utils.safestring import SafeString

from battles.drawing.map.looks import LOOKS
from battles.drawing.map.picture import swatch

register = template.Library()


@register.simple_tag
def swatch_of(colour: int, name: str = "swatch") -> SafeString:
    return swatch(colour, name=name)


@register.filter
def colour_of(look: int) -> str:
    return LOOKS[look].colour
