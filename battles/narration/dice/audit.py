"""The outcome of checking a table's log."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy, ngettext

from battles.rules.dice.audit import Failed, Flaw, Passed

FLAWS = {
    Flaw.OUT_OF_ORDER: gettext_lazy("Roll %(roll)s is missing or out of order."),
    Flaw.WRONG_DICE: gettext_lazy("Roll %(roll)s differs from the dice that the secret gives."),
    Flaw.ILLEGAL: gettext_lazy("Roll %(roll)s has dice that the rules do not allow."),
    Flaw.WRONG_LOSSES: gettext_lazy("The armies after roll %(roll)s do not follow from the dice."),
    Flaw.WRONG_HASH: gettext_lazy(
        "Entry %(entry)s, after roll %(roll)s, does not fit its hash: the log was changed."
    ),
    Flaw.WRONG_SECRET: gettext_lazy(
        "The secret revealed after roll %(roll)s does not fit its seal."
    ),
    Flaw.WRONG_VOID: gettext_lazy("The void after roll %(roll)s does not undo the latest roll."),
    Flaw.CUT_SHORT: gettext_lazy("The log was cut short after roll %(roll)s."),
    Flaw.OTHER_SEAL: gettext_lazy(
        "The seal you noted is not in this log: it was made anew, or is another table’s."
    ),
    Flaw.OTHER_HASH: gettext_lazy(
        "The hash you noted is not in this log, which ends at roll %(roll)s: "
        "it was cut short or made anew."
    ),
}


def failure(failed: Failed) -> str:
    numbers = {"roll": failed.roll, "entry": failed.entry}
    if failed.flaw is Flaw.WRONG_HASH and failed.in_fight:
        return _("Roll %(roll)s does not fit its hash: the log was changed.") % numbers
    return FLAWS[failed.flaw] % numbers


def success(passed: Passed) -> list[str]:
    sentences = [_("The log’s chain of hashes is unbroken.")]
    if passed.recomputed:
        text = ngettext(
            "%(count)s roll was recomputed from its secret, and matches.",
            "%(count)s rolls were recomputed from their secret, and all match.",
            passed.recomputed,
        )
        sentences.append(text % {"count": passed.recomputed})
    if passed.still_sealed:
        text = ngettext(
            "%(count)s roll cannot be recomputed until the secret is revealed.",
            "%(count)s rolls cannot be recomputed until the secret is revealed.",
            passed.still_sealed,
        )
        sentences.append(text % {"count": passed.still_sealed})
    return sentences
