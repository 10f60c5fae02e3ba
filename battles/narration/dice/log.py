"""A table's log, in the reader's language."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.rules.dice.log import Armies, Event, Fight, options_of
from battles.rules.dice.pairing import Die, Pairing
from battles.rules.dice.roll import Options, Pair


class ToldDie(NamedTuple):
    side: str
    face: int
    bonus: str  # such as +1, if it changed what the die counts for
    label: str


class ToldPairing(NamedTuple):
    attack: ToldDie | None
    defence: ToldDie | None
    look: str
    verdict: str
    reason: str


class SideLoss(NamedTuple):
    lost: str
    left: str


def roll_title(n: int) -> str:
    return _("Roll %(n)s") % {"n": n}


def headline(event: Event) -> str:
    if event["kind"] == "void":
        text = (
            _("Roll %(first)s was voided. The armies are back as they were.")
            if event["first"] == event["last"]
            else _("Rolls %(first)s to %(last)s were voided. The armies are back as they were.")
        )
        return text % event
    if event["kind"] == "move":
        return ngettext(
            "%(moved)s army moved in, leaving %(stayed)s behind.",
            "%(moved)s armies moved in, leaving %(stayed)s behind.",
            event["moved"],
        ) % dict(event)
    if event["kind"] == "phrase":
        return _("A phrase was stirred into the dice: “%(phrase)s”") % event
    if event["kind"] == "reveal":
        return _("The secret was revealed, and a new one sealed.")
    if event["kind"] == "roll":
        return roll_title(event["rolls"][0]["n"])
    count = len(event["rolls"])
    return ngettext("Blitz of %(count)s roll", "Blitz of %(count)s rolls", count) % {"count": count}


def circumstances(fight: Fight) -> str:
    """Such as `Ana, Ural → Boris, China · three defence dice`. Empty for a plain roll."""
    names = fight["names"]
    attack = ", ".join(filter(None, [names["attacker"], names["origin"]]))
    defence = ", ".join(filter(None, [names["defender"], names["target"]]))
    parties = [f"{attack or '…'} → {defence or '…'}"] if attack or defence else []
    return " · ".join(parties + edition(options_of(fight)))


def edition(options: Options) -> list[str]:
    """The ways in which these options are not the classic ones."""
    notes = []
    if options.defence_dice == 3:
        notes.append(_("three defence dice"))
    if options.defence_bonus:
        notes.append(_("defence bonus %(bonus)s") % {"bonus": _signed(options.defence_bonus)})
    if options.attack_bonus:
        notes.append(_("attack bonus %(bonus)s") % {"bonus": _signed(options.attack_bonus)})
    if options.ties_to_attacker:
        notes.append(_("ties to the attacker"))
    return notes


def tally(before: Armies, after: Armies) -> list[SideLoss]:
    sides = [
        (_("Attack lost %(armies)s"), before["attackers"], after["attackers"]),
        (_("Defence lost %(armies)s"), before["defenders"], after["defenders"]),
    ]
    return [
        SideLoss(
            lost % {"armies": had - has},
            ngettext("%(armies)s left", "%(armies)s left", has) % {"armies": has},
        )
        for lost, had, has in sides
    ]


def ending(blitz: Fight) -> str:
    if not blitz["after"]["defenders"]:
        return _("Conquered.")
    if blitz["keep"] == 1:
        return _("Beaten back.")
    return ngettext(
        "Stopped, to keep %(keep)s army.", "Stopped, to keep %(keep)s armies.", blitz["keep"]
    ) % {"keep": blitz["keep"]}


def tell_pairing(pairing: Pairing) -> ToldPairing:
    return ToldPairing(
        _die("attack", pairing.attack, _("Attack die: %(face)s")),
        _die("defence", pairing.defence, _("Defence die: %(face)s")),
        *_verdict(pairing.pair),
    )


def _die(side: str, die: Die | None, label: str) -> ToldDie | None:
    if die is None:
        return None
    bonus = _signed(die.value - die.face)
    return ToldDie(side, die.face, bonus, label % {"face": f"{die.face}{bonus}"})


def _verdict(pair: Pair | None) -> tuple[str, str, str]:
    if pair is None:
        return "spare", "", _("not compared")
    look, verdict = ("won", _("Attack wins")) if pair.attacker_wins else ("held", _("Defence wins"))
    if pair.attack == pair.defence:
        reason = (
            _("a tie goes to the attacker")
            if pair.attacker_wins
            else _("a tie goes to the defender")
        )
        return f"{look} tie", verdict, reason
    low, high = sorted([pair.attack, pair.defence])
    return look, verdict, _("%(high)s beats %(low)s") % {"high": high, "low": low}


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else ""
