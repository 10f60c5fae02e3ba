"""Campaigns that are being set up, for tests."""

from battles.formats.sheets.maps import read_map
from battles.rules.campaign.alphabet import Alphabet
from battles.rules.campaign.units import Kind, Stats
from battles.services.campaign import phases
from battles.services.campaign.setup.imports import import_map
from battles.services.campaign.setup.new import create
from battles.services.campaign.setup.recruits import Recruit
from battles.services.campaign.setup.units import add_unit
from tests import campaigns

SHORES = """\
land Red,land Red,land,land Blue,land Blue
land Red,forest Red,land,forest Blue,land Blue
land Red,land Red,land,land Blue,land Blue
water,water,water,water,water
"""
HEADINGS = "name,faction,kind,attack,defence,speed,recon,cell\n"


def blank(master, **options):
    usual = {"name": "Test", "alphabet": Alphabet.LATIN, "width": 5, "height": 4}
    return create(master=master, **usual | options)


def shores(master):
    """Red and Blue, marked `red` and `blue`, with six cells each and no units."""
    campaign = blank(master)
    import_map(campaign=campaign, sheet=read_map(SHORES), by="gm")
    return campaigns.fresh(campaign)


def recruit(campaign, name, at=None, kind=Kind.ARMY):
    return Recruit(name, kind, Stats(2, 3, 1, 1), at and campaigns.cell(campaign, at))


def enrol(campaign, mark, name, at=None, kind=Kind.ARMY):
    """Returns the unit's key."""
    add_unit(
        campaign=campaign,
        factions=[campaigns.faction(campaign, mark)],
        recruit=recruit(campaign, name, at, kind),
        by="gm",
    )
    return campaign.units.last().key


def start(campaign):
    phases.start(campaign=campaign, revision=campaigns.fresh(campaign).revision, by="gm")


def revisions(campaign):
    return dict(campaign.factions.values_list("mark", "revision"))


def cells_of_units(campaign):
    state = campaigns.state(campaign)
    placed = {key: state.board.name(unit.cell) for key, unit in state.units.items()}
    return {row.name: placed.get(row.key) for row in campaign.units.all()}


def drawn(campaign):
    """A row of text for each row of the map: each cell's terrain, then its owner's initial."""
    state = campaigns.state(campaign)
    assert state.owners == state.starting_owners
    marks = [state.board.terrain(at).mark + state.owners.get(at, "")[:1] for at in state.board]
    width = state.board.width
    return [" ".join(marks[at : at + width]) for at in range(0, len(marks), width)]
