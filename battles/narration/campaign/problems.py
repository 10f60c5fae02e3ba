"""Why the campaign's rules said no, in the reader's language."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext_lazy as _

from battles.errors import Refusal
from battles.narration.campaign.terms import KINDS, STATS, TERRAINS
from battles.rules.campaign.errors import Problem, RuleError
from battles.rules.campaign.places import set_apart

MESSAGES = {
    Problem.NOT_A_CELL: _(
        "“%(text)s” is not a cell. Give a column letter and a row number, such as %(last)s."
    ),
    Problem.NOT_A_CELL_OR_PLACE: _(
        "“%(text)s” is neither a cell nor a place. Give a place’s whole name, or a cell such as "
        "%(last)s."
    ),
    Problem.FOREIGN_LETTER: _(
        "“%(text)s” is in another alphabet than this map. Did you mean %(offers)s?"
    ),
    Problem.OFF_THE_MAP: _("%(cell)s is off the map, which ends at %(last)s."),
    Problem.WRONG_TERRAIN: _("%(cell)s is %(terrain)s: no %(kind)s can stand there."),
    Problem.NOT_HOME_GROUND: _(
        "%(cell)s is not yours. Choose your own cell or, for a ship, nobody’s water beside one."
    ),
    Problem.CELL_TAKEN: _(
        "%(cell)s is taken by %(unit)s. A cell holds one mobile unit and one fort, of one faction."
    ),
    Problem.STAT_TOO_LOW: _("The least %(stat)s for any %(kind)s is %(least)s, not %(value)s."),
    Problem.STAT_TOO_HIGH: _("The most %(stat)s for any unit is %(most)s, not %(value)s."),
    Problem.NO_SUCH_UNIT: _("You have no such unit."),
    Problem.FORT_CANNOT_MOVE: _("A fort never moves."),
    Problem.EMPTY_ROUTE: _("A route needs at least one step."),
    Problem.ROUTE_TOO_LONG: _("The route is too long: the limit is %(most)s steps."),
    Problem.GAP_IN_ROUTE: _("The route has a gap: %(end)s is not a neighbour of %(start)s."),
    Problem.NO_WAY_THERE: _("This unit has no way to %(cell)s."),
    Problem.DID_NOT_FIGHT: _("%(unit)s cannot retreat: only a unit that fought yesterday can."),
    Problem.NO_LOOKS_LEFT: _("%(unit)s has no looks left today."),
    Problem.TOO_FEW_LOOKS: _("Too many cells: %(cells)s. Looks left today: %(looks)s."),
    Problem.OUT_OF_RANGE: _("%(cell)s is too far to scout: the range is %(range)s."),
    Problem.TOO_FEW_COINS: _("Too few coins: the price is %(price)s, and you have %(coins)s free."),
    Problem.NOT_A_NAME: _("“%(name)s” cannot name a place. Use a word that is not a cell’s name."),
    Problem.NAME_TAKEN: _("There is a place called “%(name)s” already, at %(cell)s."),
    Problem.MOUNTAINS_OWNED: _("%(cell)s is mountains, which nobody can own."),
    Problem.NO_SUCH_FACTION: _("There is no such faction."),
    Problem.OWN_FACTION: _("That is the same faction. Choose another."),
    Problem.TOO_MANY_FACTIONS: _("A campaign has room for %(most)s factions, and no more."),
    Problem.NO_STANCES: _("In this campaign, only the game master makes and breaks treaties."),
    Problem.NO_GIFTS: _("In this campaign, factions cannot give each other coins."),
    Problem.EMPTY_GIFT: _("Give at least one coin."),
    Problem.GIFT_TOO_LARGE: _("You cannot give %(coins)s: the most is %(most)s."),
    Problem.CROWDED_SIGHTING: _("A cell holds one mobile unit and one fort, of one faction."),
    Problem.EMPTY_BOON: _("A boon must change at least one stat."),
    Problem.BOON_OVER: _("Day %(until)s is over. Choose day %(day)s or a later one."),
    Problem.TOO_MANY_BOONS: _("%(unit)s can take no more boons: the limit is %(most)s."),
}


def explain(error: RuleError) -> str:
    facts = dict(error.facts)
    for fact, words in ("kind", KINDS), ("stat", STATS), ("terrain", TERRAINS):
        if fact in facts:
            facts[fact] = words[str(facts[fact])]
    for fact in facts.keys() & {"cell", "start", "end", "last"}:
        facts[fact] = set_apart(str(facts[fact]))
    if isinstance(offers := facts.get("offers"), list):
        facts["offers"] = " / ".join(map(set_apart, offers))
    return MESSAGES[error.problem] % facts


@contextmanager
def refusing(field: str | None = None) -> Iterator[None]:
    """Turn what the rules forbid into a refusal, to be shown beside `field`."""
    try:
        yield
    except RuleError as error:
        raise Refusal(explain(error), field=field) from error
