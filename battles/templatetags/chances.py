"""`{{ odds.win|percent }}`, or `{{ odds.win|percent:odds.certain }}`."""

from django import template

from battles.narration.dice import chance

register = template.Library()


@register.filter
def percent(value: float, certain: bool = False) -> str:
    return chance.percent(value, certain=certain)
