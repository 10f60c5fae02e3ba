"""A table's log, in the reader's language."""

from typing import NamedTuple

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from battles.narration.dice.editions import differences, signed
from battles.rules.dice.log import (
    Armies,
    Event,
    Fight,
    Holding,
    LedgerChange,
    Move,
    Names,
    options_of,
)
from battles.rules.dice.pairing import Die, Pairing
from battles.rules.dice.roll import Pair

NAMELESS = Names(attacker="", defender="", origin="", target="")


class ToldDie(NamedTuple):
    side: str
    face: int
    bonus: str  # such as +1, if it changed what the die counts for
    label: str
    sides: int = 6


class ToldPairing(NamedTuple):
    attack: ToldDie | None
    defence: ToldDie | None
    look: str
    verdict: str
    reason: str


class SideLoss(NamedTuple):
    lost: str
    left: str
    armies: int  # how many were lost


def roll_title(n: int) -> str:
    return _("Roll %(n)s") % {"n": n}


def headline(event: Event, rolls: int = 0) -> str:
    """`rolls` is a blitz's full count, for an event that holds only the last of them."""
    if event["kind"] == "void":
        text = (
            _("Roll %(first)s was voided. The armies are back as they were.")
            if event["first"] == event["last"]
            else _("Rolls %(first)s to %(last)s were voided. The armies are back as they were.")
        )
        return text % event
    if event["kind"] == "move":
        return _move(event)
    if event["kind"] == "unmove":
        return _("The move in was taken back.")
    if event["kind"] == "set":
        return " ".join(map(_correction, event["territories"]))
    if event["kind"] == "phrase":
        return _("A phrase was stirred into the dice: “%(phrase)s”") % event
    if event["kind"] == "reveal":
        return _("The secret was revealed, and a new one sealed.")
    if event["kind"] == "roll":
        return roll_title(event["rolls"][0]["n"])
    count = rolls or len(event["rolls"])
    return ngettext("Blitz of %(count)s roll", "Blitz of %(count)s rolls", count) % {"count": count}


def _move(move: Move) -> str:
    text = ngettext(
        "%(moved)s army moved in, leaving %(stayed)s behind.",
        "%(moved)s armies moved in, leaving %(stayed)s behind.",
        move["moved"],
    ) % dict(move)
    if names := move.get("names"):
        return f"{names['origin'] or '…'} → {names['target'] or '…'}: {text}"
    return text


def _correction(correction: LedgerChange) -> str:
    """Says only what changed."""
    before, after = correction["before"], correction["after"]
    if before["armies"] == after["armies"]:
        text = (
            _("%(territory)s: now held by %(player)s.")
            if after["owner"]
            else _("%(territory)s: no longer held by %(player)s.")
        )
        player = after["owner"] or before["owner"]
        return text % {"territory": correction["territory"], "player": player}
    if before["owner"] == after["owner"]:
        before, after = (Holding(owner="", armies=each["armies"]) for each in (before, after))
    if not before["armies"]:
        text = _("%(territory)s: %(after)s.")
    elif any(after.values()):
        text = _("%(territory)s: %(before)s, changed to %(after)s.")
    else:
        text = _("%(territory)s: %(before)s, removed.")
    holdings = {"before": _holding(before), "after": _holding(after)}
    return text % {"territory": correction["territory"], **holdings}


def _holding(holding: Holding) -> str:
    """Such as `5 armies (Ana)`."""
    owner, count = holding["owner"], holding["armies"]
    armies = ngettext("%(armies)s army", "%(armies)s armies", count) % {"armies": count}
    return f"{armies} ({owner})" if owner and count else owner or armies


def circumstances(fight: Fight) -> str:
    """Such as `Ana, Ural → Boris, China · three defence dice`. Empty for a plain roll."""
    names = fight["names"]
    attack = ", ".join(filter(None, [names["attacker"], names["origin"]]))
    defence = ", ".join(filter(None, [names["defender"], names["target"]]))
    parties = [f"{attack or '…'} → {defence or '…'}"] if attack or defence else []
    return " · ".join(parties + differences(options_of(fight)))


def tally(before: Armies, after: Armies, names: Names = NAMELESS) -> list[SideLoss]:
    sides = [
        (_("Attack lost %(armies)s"), names["attacker"], before["attackers"], after["attackers"]),
        (_("Defence lost %(armies)s"), names["defender"], before["defenders"], after["defenders"]),
    ]
    return [
        SideLoss(
            (_("%(name)s lost %(armies)s") if name else lost) % {"name": name, "armies": had - has},
            ngettext("%(armies)s left", "%(armies)s left", has) % {"armies": has},
            had - has,
        )
        for lost, name, had, has in sides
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
    bonus = signed(die.value - die.face)
    return ToldDie(side, die.face, bonus, label % {"face": f"{die.face}{bonus}"}, die.sides)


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
