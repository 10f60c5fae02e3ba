"""Orders that were handed in on paper: checking them all, and then giving them."""

import hashlib
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.errors import Refusal, Stale
from battles.formats.written_orders.lines import Line, WrittenOrder, read_lines
from battles.models import Campaign, Phase
from battles.narration.campaign.problems import refusing
from battles.rules.campaign import checks, scouting
from battles.rules.campaign.errors import RuleError
from battles.rules.campaign.knowledge import View, view_of
from battles.rules.campaign.orders import Move
from battles.rules.campaign.routes import plan_route
from battles.rules.campaign.units import Unit
from battles.services.campaign import orders
from battles.services.campaign.changes import locked, unlocked
from battles.services.campaign.seats import Seat
from battles.services.campaign.storage.orders import load_orders
from battles.services.campaign.storage.state import StoredWorld


class Draft(NamedTuple):
    """How a text reads just now. Each order's route is whole, and has passed the checks."""

    revision: int
    lines: list[Line]
    before: dict[str, View]  # each faction's view, by mark
    after: dict[str, View]  # with the moves given, and no look's answer

    @property
    def orders(self) -> list[WrittenOrder]:
        return [line.order for line in self.lines if line.order]

    @property
    def fingerprint(self) -> str:
        given = [(unit.id, unit.cell, move, looks) for unit, move, looks in self.orders]
        return hashlib.sha256(ascii((self.revision, given)).encode()).hexdigest()

    @property
    def unread(self) -> str:
        """The text without the lines that are orders. The headings stay, to read as they did."""
        rest = [line for line in self.lines if not line.order]
        return "\n".join(line.text for line in rest) if any(x.problem for x in rest) else ""


def draft(*, campaign: Campaign, text: str) -> Draft:
    """Nothing is written, and no look is spent."""
    with unlocked(campaign, Phase.RUNNING) as campaign:
        return _draft(StoredWorld(campaign), text)


def give_written_orders(*, campaign: Campaign, text: str, fingerprint: str, by: str) -> Draft:
    """Give every order that is read, or none, unless the text now reads otherwise than it did."""
    with locked(campaign, Phase.RUNNING) as campaign:
        world = StoredWorld(campaign)
        read = _draft(world, text)
        if read.fingerprint != fingerprint:
            raise Stale(_("The text or the game has changed. Nothing was saved: check it again."))
        for mark, faction in world.factions.items():
            if own := [each for each in read.orders if each.unit.faction == mark]:
                orders.order_many(
                    seat=Seat(faction, campaign.revision, by),
                    moves={unit.id: move for unit, move, _looks in own if move},
                    looks=[(unit.id, looks) for unit, _move, looks in own if looks],
                )
        return read


def _draft(world: StoredWorld, text: str) -> Draft:
    state, given = world.state, load_orders(world)
    before = {mark: view_of(mark, state, given, world.rules) for mark in world.factions}
    views, lines = dict(before), []
    for line in _without_rivals(read_lines(text, state, world.names), before):
        if not line.order:
            lines.append(line)
            continue
        unit, move, looks = line.order
        view, scouted = views[unit.faction], state
        try:
            with refusing():
                if looks:
                    scouted = scouting.scout_all(state, state.units[unit.id], looks, world.rules)
                if move and move.route:
                    move = move._replace(route=plan_route(view, unit, move.route))
                    checks.check_move(view, unit, move)
        except Refusal as refusal:
            lines.append(replace(line, order=None, problem=refusal.message))
            continue
        state = scouted
        if move:
            moves = {**view.orders.moves, unit.id: move}
            moving = {key: each for key, each in moves.items() if each.route}
            views[unit.faction] = replace(view, orders=replace(view.orders, moves=moving))
        lines.append(replace(line, order=WrittenOrder(unit, move, looks)))
    return Draft(world.campaign.revision, lines, before, views)


def _without_rivals(lines: list[Line], views: Mapping[str, View]) -> list[Line]:
    """Of two different moves for one unit, neither is taken: nobody knows which was meant."""
    moves = {(x.order.unit.id, x.order.move): x.order.unit for x in lines if x.order}
    named = Counter(key for key, move in moves if move)
    planned = {
        (key, _planned(views[unit.faction], unit, move))
        for (key, move), unit in moves.items()
        if move and named[key] > 1
    }
    counts = Counter(key for key, _move in planned)
    problem = _("Another line gives this unit a different move. Keep only one of them.")
    return [
        replace(line, order=None, problem=problem)
        if line.order and line.order.move and counts[line.order.unit.id] > 1
        else line
        for line in lines
    ]


def _planned(view: View, unit: Unit, move: Move) -> Move:
    """With every step of its route, so that two ways to write one move are equal."""
    with suppress(RuleError):
        return move._replace(route=plan_route(view, unit, move.route))
    return move
