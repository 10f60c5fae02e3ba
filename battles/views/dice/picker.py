"""What a table with names offers to choose next: an origin, a target, a player or an owner."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple

from django.utils.translation import gettext as _

from battles.models import Player, Table, Territory
from battles.services.dice.board import TableBoard, board_of


class Chip(NamedTuple):
    name: str
    action: str
    colour: str
    chosen: bool
    armies: int | None = None
    owner: str = ""


class Picker(NamedTuple):
    side: str = ""
    question: str = ""
    players: Sequence[Chip] = ()
    territories: Sequence[Chip] = ()
    rest: str = ""  # what to ask for, to see the territories that were left out
    remarks: Sequence[str] = ()


def picker_of(table: Table, asked: str = "", *, ended: bool = False) -> Picker | None:
    """The list that was `asked` for, or else the one that the next battle needs."""
    if asked in ("attacker", "defender"):
        return _players(table, asked)
    board = board_of(table)
    if not board.territories:
        return None
    wanted = asked.removeprefix("any_")
    if wanted not in ("origin", "target"):
        wanted = "origin" if ended or not table.origin_id else "" if table.target_id else "target"
    if wanted == "origin":
        return _origins(table, board, everything=asked == "any_origin")
    if wanted == "target":
        return _targets(table, board, everything=asked == "any_target")
    return _owners(table, board)._replace(remarks=board.remarks(table))


def _players(table: Table, role: str) -> Picker:
    side, chosen = ("attack", table.attacker_id)
    if role == "defender":
        side, chosen = "defence", table.defender_id
    return Picker(side, players=_player_chips(table, f"pick?{role}", chosen))


def _origins(table: Table, board: TableBoard, *, everything: bool) -> Picker:
    """The attacker's own territories, strongest first, and then those that nobody holds."""
    offered = board.territories
    if table.attacker_id and not everything:
        own = [each for each in offered if each.holder_id == table.attacker_id]
        own.sort(key=lambda each: -(each.armies or 0))
        offered = own + [each for each in offered if not each.holder_id]
    return Picker(
        "attack",
        _("Choose the territory to attack from."),
        _player_chips(table, "pick?attacker", table.attacker_id),
        _territory_chips(offered, "origin", table.origin_id),
        "any_origin" if len(offered) < len(board.territories) else "",
    )


def _targets(table: Table, board: TableBoard, *, everything: bool) -> Picker:
    first: list[Territory] = []
    others = board.territories
    if origin := _on(board, table.origin_id):
        first, others = board.targets(origin)
    is_short = bool(first and others) and not everything
    return Picker(
        "defence",
        _("Choose the territory to attack."),
        territories=_territory_chips(
            first if is_short else first + others, "target", table.target_id
        ),
        rest="any_target" if is_short else "",
    )


def _owners(table: Table, board: TableBoard) -> Picker:
    """Ask whose a territory is, if it has no owner. The attacker is usually known already."""
    origin, target = _on(board, table.origin_id), _on(board, table.target_id)
    if origin and not origin.holder_id and not table.attacker_id:
        side, territory, chosen = "attack", origin, None
    elif target and not target.holder_id:
        side, territory, chosen = "defence", target, table.defender_id
    else:
        return Picker()
    players = _player_chips(table, f"own?territory={territory.pk}&owner", chosen)
    question = _("Who holds %(territory)s?") % {"territory": territory}
    return Picker(side, question, players) if players else Picker()


def _on(board: TableBoard, pk: int | None) -> Territory | None:
    return next((each for each in board.territories if each.pk == pk), None)


def _player_chips(table: Table, action: str, chosen: int | None) -> list[Chip]:
    players = Player.objects.filter(table=table)
    return [Chip(p.name, f"{action}={p.pk}", p.colour, p.pk == chosen) for p in players]


def _territory_chips(territories: Iterable[Territory], role: str, chosen: int | None) -> list[Chip]:
    return [
        Chip(
            each.name,
            f"pick?{role}={each.pk}",
            each.holder.colour if each.holder else "",
            each.pk == chosen,
            each.armies,
            str(each.holder or ""),
        )
        for each in territories
    ]
