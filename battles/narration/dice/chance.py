"""Chances, as people read them."""

from django.utils.formats import number_format
from django.utils.translation import gettext as _

FINEST = 0.1  # per cent


def percent(chance: float, *, certain: bool = False) -> str:
    """`47.0%`. Never 100% or 0% unless `certain`: short of that, `>99.9%` or `<0.1%`."""
    value = float(chance) * 100
    if certain:
        number = str(round(value))
    elif value < FINEST:
        number = "<" + number_format(FINEST, 1)
    elif value > 100 - FINEST:
        number = ">" + number_format(100 - FINEST, 1)
    else:
        number = number_format(f"{value:.1f}")
    # Translators: a percentage, such as 47.0%
    return _("%(number)s%%") % {"number": number}
