"""The units that a campaign starts with."""

import random
from collections.abc import Sequence

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Campaign, Faction, Phase, VirtualUnit
from battles.narration.campaign.problems import refusing
from battles.rules.campaign.checks import check_stats
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_name
from battles.services.campaign.setup.factions import still_there
from battles.services.campaign.setup.recruits import Recruit, Recruiter, as_recruit, reopen_placing


def add_unit(*, campaign: Campaign, factions: Sequence[Faction], recruit: Recruit, by: str) -> None:
    """One such unit for each of the `factions`."""
    recruit = _checked(recruit)
    with changing(campaign, Phase.SETUP) as campaign:
        recruiter = Recruiter(campaign)
        for faction in (still_there(campaign, each) for each in factions):
            recruiter.add(faction, recruit)
            facts = {"faction": faction.name, **recruit.particulars(recruiter.world.board)}
            changes = {what: (None, fact) for what, fact in facts.items()}
            log(campaign, Action.UNIT_ADDED, by=by, subject=recruit.name, changes=changes)
        recruiter.save()


def change_unit(*, campaign: Campaign, unit: str, recruit: Recruit, by: str) -> None:
    new = _checked(recruit)
    with changing(campaign, Phase.SETUP) as campaign:
        recruiter = Recruiter(campaign)
        world = recruiter.world
        if not (row := next((row for row in world.unit_rows if row.key == unit), None)):
            raise Refusal(_("That unit has been removed."))
        old = as_recruit(world, row)
        if new._replace(general=old.general) == old:
            return
        row.name, row.kind = new.name, new.kind.value
        row.attack, row.defence, row.speed, row.recon = new.stats
        if (new.kind, new.cell) != (old.kind, old.cell):
            recruiter.place(row, new.cell)
        row.save()
        before, after = old.particulars(world.board), new.particulars(world.board)
        changes = {what: (before[what], after[what]) for what in after}
        log(campaign, Action.UNIT_CHANGED, by=by, subject=new.name, changes=changes)
        reopen_placing(world, [row])


def remove_unit(*, campaign: Campaign, unit: str, by: str) -> None:
    with changing(campaign, Phase.SETUP) as campaign:
        if row := campaign.units.filter(key=unit).first():
            row.delete()
            log(campaign, Action.UNIT_REMOVED, by=by, subject=row.name)


def place_the_rest(*, campaign: Campaign, by: str) -> int:
    """Put unplaced units on their home ground at random. Returns how many found no room."""
    with changing(campaign, Phase.SETUP) as campaign:
        recruiter = Recruiter(campaign)
        world = recruiter.world
        waiting = [row for row in world.unit_rows if not row.territory_id]
        homes = {
            pk: [cell for cell in world.board if world.state.is_home_ground(mark, cell)]
            for pk, mark in world.marks.items()
        }
        for row in waiting:
            if free := [cell for cell in homes[row.faction_id] if recruiter.fits(row, cell)]:
                recruiter.place(row, random.SystemRandom().choice(free))
        if placed := [row for row in waiting if row.territory_id]:
            VirtualUnit.objects.bulk_update(placed, ["territory"])
            names, reason = ", ".join(row.name for row in placed), _("Placed at random")
            log(campaign, Action.UNIT_CHANGED, by=by, subject=names, reason=reason)
            reopen_placing(world, placed)
        return len(waiting) - len(placed)


def _checked(recruit: Recruit) -> Recruit:
    with refusing():
        check_stats(recruit.kind, recruit.stats)
    return recruit._replace(name=checked_name(recruit.name))
