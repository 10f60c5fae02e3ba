"""Django's own texts that our catalogues translate anew. They are listed here to be gathered.

Its Spanish says usted where our pages say tú, and its Russian leaves some words undeclined:
«1 минута назад», «Изменить пользователь».
"""

from django.utils.translation import gettext as _
from django.utils.translation import ngettext


def texts() -> list[str]:
    return [
        # `timesince`, which is always followed by "ago"
        ngettext("%(num)d minute", "%(num)d minutes", 1),
        ngettext("%(num)d week", "%(num)d weeks", 1),
        # Forms
        _("Enter a whole number."),
        _("Enter a valid date/time."),
        _("Ensure this value is less than or equal to %(limit_value)s."),
        _("Ensure this value is greater than or equal to %(limit_value)s."),
        ngettext(
            "Ensure this value has at most %(limit_value)d character (it has %(show_value)d).",
            "Ensure this value has at most %(limit_value)d characters (it has %(show_value)d).",
            1,
        ),
        _("Select a valid choice. %(value)s is not one of the available choices."),
        _("Select a valid choice. That choice is not one of the available choices."),
        # Signing in, and passwords
        _(
            "Please enter the correct %(username)s and password for a staff account. Note that "
            "both fields may be case-sensitive."
        ),
        _("Enter the same password as before, for verification."),
        _("Your old password was entered incorrectly. Please enter it again."),
        _("Your password can’t be a commonly used password."),
        ngettext(
            "Your password must contain at least %(min_length)d character.",
            "Your password must contain at least %(min_length)d characters.",
            1,
        ),
        # The admin
        _("Change %s"),
        _("Breadcrumbs"),
    ]
