"""What the rules leave to the GM: weather, penalties, requests, coins, notes and house rules."""

from dataclasses import asdict

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.formats.export.house_rules import rules_by_name
from battles.models import Action, Campaign, Faction, Phase, Purchase, Topic
from battles.rules.campaign.house import HouseRules
from battles.rules.campaign.limits import MAX_COINS, MAX_PENALTY, MAX_STAT
from battles.rules.campaign.orders import Means
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_text
from battles.services.campaign.notes import notify
from battles.services.campaign.setup.factions import still_there
from battles.services.campaign.storage.state import house_rules


def set_weather(*, campaign: Campaign, revision: int, weather: int, by: str) -> None:
    """Today's penalty for every unit that has none of its own. Players see it only in battles."""
    _check_penalty(weather, field="weather")
    with changing(campaign, Phase.RUNNING, revision=revision) as campaign:
        log(campaign, Action.WEATHER, by=by, changes={"weather": (campaign.weather, weather)})
        campaign.weather = weather
        campaign.save(update_fields=["weather"])


def set_penalty(
    *, campaign: Campaign, revision: int, unit: str, penalty: int | None, reason: str, by: str
) -> None:
    """One unit's penalty for today; None leaves it to the weather. Only GMs see the reason."""
    _check_penalty(penalty or 0, field="penalty")
    reason = "" if penalty is None else checked_text(reason, field="reason")
    with changing(campaign, Phase.RUNNING, revision=revision) as campaign:
        if not (row := campaign.units.filter(key=unit).first()):
            raise Refusal(_("That unit is no longer on the map."), field="unit")
        changes = {"penalty": (row.penalty, penalty)}
        row.penalty, row.penalty_reason = penalty, reason
        row.save(update_fields=["penalty", "penalty_reason"])
        log(campaign, Action.PENALTY, by=by, subject=row.name, reason=reason, changes=changes)


def decide(
    *,
    faction: Faction,
    revision: int,
    number: int,
    approved: bool,
    points: int | None = None,
    by: str,
) -> None:
    """Approve or decline agitation or diplomacy, perhaps for other `points`. It can be redone."""
    if points is not None and not 1 <= points <= MAX_STAT:
        raise Refusal(_("Give from 1 to %(most)s points.") % {"most": MAX_STAT}, field="points")
    with changing(faction.campaign, Phase.RUNNING, revision=revision) as campaign:
        deeds = Purchase.objects.filter(faction=faction).exclude(means=Means.COINS.value)
        if not (row := deeds.filter(number=number).first()):
            raise Refusal(_("The faction has withdrawn that request."))
        row.points_asked = row.points_asked or row.points
        points = (points or row.points) if approved else row.points_asked
        changes = {"approved": (row.approved, approved), "points": (row.points, points)}
        row.approved, row.points = approved, points
        row.save(update_fields=["approved", "points", "points_asked"])
        subject = f"{faction.name}: {row.unit}"
        log(campaign, Action.DECIDED, by=by, subject=subject, reason=row.deed, changes=changes)


def grant_coins(*, faction: Faction, coins: int, reason: str, by: str) -> None:
    """Add to a faction's treasury, or take from it if `coins` is negative."""
    reason = checked_text(reason, field="reason")
    with changing(faction.campaign, Phase.SETUP, Phase.RUNNING) as campaign:
        faction = still_there(campaign, faction)
        treasury = faction.treasury
        if treasury + coins < 0 or treasury + coins > max(MAX_COINS, treasury):
            message = _("A treasury holds from 0 to %(most)s coins.") % {"most": MAX_COINS}
            raise Refusal(message, field="coins")
        faction.treasury += coins
        faction.save(update_fields=["treasury"])
        changes = {"coins": (treasury, faction.treasury)}
        log(campaign, Action.COINS, by=by, subject=faction.name, reason=reason, changes=changes)
        notify(campaign, faction, Topic.COINS, number=coins)


def send_note(*, campaign: Campaign, faction: Faction | None, text: str, by: str) -> None:
    """To one faction, or to all."""
    text = checked_text(text, field="text")
    with changing(campaign) as campaign:
        notify(campaign, faction, Topic.MESSAGE, text=text)
        log(campaign, Action.NOTE, by=by, subject=faction.name if faction else "", reason=text)


def set_house_rules(*, campaign: Campaign, rules: HouseRules, by: str) -> None:
    with changing(campaign, Phase.SETUP, Phase.RUNNING) as campaign:
        before, after = _rule_by_rule(house_rules(campaign)), _rule_by_rule(rules)
        if before == after:
            return
        if rules.last_day and rules.last_day < campaign.day:
            message = _("It is already day %(day)s, so the last day cannot be earlier.")
            raise Refusal(message % {"day": campaign.day}, field="last_day")
        campaign.house_rules = rules_by_name(rules)
        campaign.save(update_fields=["house_rules"])
        changes = {rule: (before[rule], after[rule]) for rule in after}
        log(campaign, Action.HOUSE_RULES, by=by, changes=changes)


def _rule_by_rule(rules: HouseRules) -> dict[str, object]:
    rows = {row: str(change) for row, change in rules.modifiers._asdict().items()}
    return rows | {rule: value for rule, value in asdict(rules).items() if rule != "modifiers"}


def _check_penalty(points: int, *, field: str) -> None:
    if not 0 <= points <= MAX_PENALTY:
        raise Refusal(_("A penalty is from 0 to %(most)s.") % {"most": MAX_PENALTY}, field=field)
