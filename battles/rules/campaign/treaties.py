"""Making and breaking treaties (§9): a faction's stances, the GM's word, and stages 0 and 9."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from battles.rules.campaign.errors import Illegal, Problem
from battles.rules.campaign.events import OffersEnded, TreatyChanged
from battles.rules.campaign.hidden import introduce
from battles.rules.campaign.knowledge import View
from battles.rules.campaign.orders import Orders
from battles.rules.campaign.state import State, Treaty, World
from battles.rules.campaign.today import Today

Relations = Mapping[str, Mapping[str, Treaty]]  # treaties or stances, by faction and the other
Relation = tuple[str, str, Treaty]


def treaties_from(pairs: Iterable[Relation]) -> Relations:
    """As a `World` holds them."""
    treaties: dict[str, dict[str, Treaty]] = {}
    for faction, other, treaty in pairs:
        if treaty is not Treaty.WAR:
            treaties.setdefault(faction, {})[other] = treaty
            treaties.setdefault(other, {})[faction] = treaty
    return treaties


def in_force(world: World) -> list[Relation]:
    """Each pair that is not at war, once, in the order of the factions."""
    place = world.factions.index
    return [(a, b, each) for a, b, each in _listed(world, world.treaties) if place(a) < place(b)]


def offers(world: World, orders: Orders) -> list[Relation]:
    """The stances that are above their treaty: from whom, to whom, and of what."""
    stances = _listed(world, orders.stances)
    return [(a, b, each) for a, b, each in stances if each > world.treaty(a, b)]


def stance(world: World, orders: Orders, faction: str, other: str) -> Treaty:
    """It equals their treaty until the faction changes it."""
    return orders.stances.get(faction, {}).get(other, world.treaty(faction, other))


def check_stance(view: View, other: str) -> None:
    if not view.rules.stances:
        raise Illegal(Problem.NO_STANCES)
    view.check_other(other)


def set_stance(
    state: State, orders: Orders, faction: str, other: str, stance: Treaty
) -> tuple[State, Orders]:
    """An offer is seen at once, so it gives a hidden faction away."""
    treaty = state.treaty(faction, other)
    stances = _with(orders.stances, faction, other, stance, unless=treaty)
    known = introduce(state, faction, to=other) if stance > treaty else state
    return known, replace(orders, stances=stances)


def set_treaty(
    state: State, orders: Orders, faction: str, other: str, treaty: Treaty
) -> tuple[State, Orders]:
    """The GM sets a treaty at once, and both stances with it. Both are told of a change."""
    if faction == other:
        raise Illegal(Problem.OWN_FACTION)
    changed = treaty is not state.treaty(faction, other)
    treaties, stances = state.treaties, orders.stances
    for a, b in (faction, other), (other, faction):
        treaties = _with(treaties, a, b, treaty, unless=Treaty.WAR)
        stances = _with(stances, a, b, treaty, unless=treaty)
        state = introduce(state, a, to=b) if changed else state
    return replace(state, treaties=treaties), replace(orders, stances=stances)


def treaties_rise(today: Today) -> None:
    """Stage 0: where both stances are above the treaty, it rises to the lower of them."""
    for faction, other, ours, theirs in _disputed(today):
        if min(ours, theirs) > today.state.treaty(faction, other):
            _agree(today, (faction, ours), (other, theirs))
    if today.rules.treachery:
        treaties_fall(today)


def treaties_fall(today: Today) -> None:
    """Stage 9: where a stance is below the treaty, it falls to the lower stance, as both do."""
    for faction, other, ours, theirs in _disputed(today):
        if min(ours, theirs) < today.state.treaty(faction, other):
            _agree(today, (faction, ours), (other, theirs))


def end_offers(today: Today, faction: str, other: str) -> None:
    """A battle ends both sides' offers to each other. At war, any stance is an offer."""
    if other in today.stances.get(faction, ()) or faction in today.stances.get(other, ()):
        for a, b in (faction, other), (other, faction):
            today.stances = _with(today.stances, a, b, Treaty.WAR, unless=Treaty.WAR)
            today.tell(OffersEnded(a, b))


def _agree(today: Today, *sides: tuple[str, Treaty]) -> None:
    """The treaty becomes the lower stance. The higher one stays only if the treaty rose."""
    before, after = today.state.treaty(*(name for name, _ in sides)), min(s for _, s in sides)
    treaties = today.state.treaties
    for (faction, wish), (other, _) in sides, sides[::-1]:
        treaties = _with(treaties, faction, other, after, unless=Treaty.WAR)
        kept = wish if after > before else after
        today.stances = _with(today.stances, faction, other, kept, unless=after)
        today.tell(TreatyChanged(faction, other, before, after, after > before or wish is after))
    today.state = replace(today.state, treaties=treaties)


def _disputed(today: Today) -> list[tuple[str, str, Treaty, Treaty]]:
    """The pairs of which either has a stance of its own, in order, with both their stances."""
    world, orders = today.state, Orders(stances=today.stances)
    place = world.factions.index
    pairs = {tuple(sorted((place(a), place(b)))) for a, b, _ in _listed(world, today.stances)}
    named = ((world.factions[i], world.factions[j]) for i, j in sorted(pairs))
    return [(a, b, stance(world, orders, a, b), stance(world, orders, b, a)) for a, b in named]


def _listed(world: World, relations: Relations) -> Iterator[Relation]:
    for faction in world.factions:
        if towards := relations.get(faction):
            yield from ((faction, b, towards[b]) for b in world.factions if b in towards)


def _with(relations: Relations, a: str, b: str, value: Treaty, unless: Treaty) -> Relations:
    """A copy with one entry set, or left out if it would be `unless`."""
    row = {other: each for other, each in relations.get(a, {}).items() if other != b}
    if value is not unless:
        row[b] = value
    return {faction: each for faction, each in {**relations, a: row}.items() if each}
