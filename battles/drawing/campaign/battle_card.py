"""A battle as a card: each side in its own colour, and its defence running down blow by blow."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.drawing.map.looks import LOOKS, Look
from battles.drawing.map.picture import Flagged
from battles.narration.campaign.aftermath import aftermath
from battles.narration.campaign.battle import BattleAccount, account_of_battle
from battles.narration.campaign.terms import KINDS, STATS
from battles.rules.campaign.battle import Battle, Blow, Fighter, Side
from battles.rules.campaign.board import Board
from battles.rules.campaign.events import Event
from battles.rules.campaign.state import World

BAR = 1000  # the length of the largest defence in the battle, in the drawing's units


class Cut(NamedTuple):
    """What one blow took off a bar."""

    start: int
    length: int
    after: int


class Bar(NamedTuple):
    """One unit's effective defence."""

    name: str
    kind: str  # empty if the kind stands in for the name
    before: int
    cuts: list[Cut]
    left: int  # a length
    alive: bool


class Camp(NamedTuple):
    name: str
    role: str
    look: Look
    bars: list[Bar]


class BattleCard(NamedTuple):
    account: BattleAccount
    camps: list[Camp]
    aftermath: Sequence[str]  # who holds the cell

    @property
    def title(self) -> str:
        return self.account.title

    @property
    def verdict(self) -> str:
        return self.account.verdict

    @property
    def stats(self) -> list[str]:
        """The headings of the arithmetic's tables."""
        return [str(word) for word in STATS.values()]


def card_of(
    battle: Battle, board: Board | None, flags: Mapping[str, Flagged], holders: Sequence[str] = ()
) -> BattleCard:
    """It hides nothing. A faction's `battle` must come through `told_to`."""
    fighters = [fighter for side in battle.sides for fighter in side.fighters]
    scale = BAR / max(1, *(fighter.start.effective.defence for fighter in fighters))

    def camp(side: Side, role: str) -> Camp:
        flag = flags[side.faction]
        bars = [_bar(fighter, battle.blows, scale) for fighter in side.fighters]
        return Camp(flag.name, role if board else "", LOOKS[flag.colour], bars)

    names = {faction: flag.name for faction, flag in flags.items()}
    camps = [camp(battle.attack, _("Attacker")), camp(battle.defence, _("Defender"))]
    return BattleCard(account_of_battle(battle, board, names), camps, holders)


def cards_of(
    events: Iterable[Event], dusk: World, flags: Mapping[str, Flagged], *, now: World | None = None
) -> list[BattleCard]:
    """A day's battles, each with who holds its cell."""
    names = {faction: flag.name for faction, flag in flags.items()}
    return [
        card_of(
            each, dusk.gazetteer, flags, aftermath(each.defence.cell, names, dusk=dusk, now=now)
        )
        for each in events
        if isinstance(each, Battle)
    ]


def _bar(fighter: Fighter, blows: Sequence[Blow], scale: float) -> Bar:
    """A side has at most one unit of a kind, so even an enemy's blank badge tells which it is."""
    unit, kind = fighter.unit, str(KINDS[fighter.unit.kind])
    cuts = [
        Cut(round(blow.after * scale), round((blow.before - blow.after) * scale), blow.after)
        for blow in blows
        if blow.on == unit and blow.force
    ]
    name = unit.name or kind.capitalize()
    return Bar(
        name=name,
        kind="" if name.lower() == kind else kind,
        before=fighter.start.effective.defence,
        cuts=cuts,
        left=round(fighter.effective.defence * scale),
        alive=fighter.alive,
    )
