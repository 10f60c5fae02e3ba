"""The public screen's link, and the news that the GM puts up on it."""

from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Bulletin, Campaign, PublicScreen
from battles.models.game import new_key
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.queries.rumours import waiting_battles

MOST_BULLETINS = 30  # up at once; the oldest makes way


def path_of(screen: PublicScreen) -> str:
    return f"/screen/{screen.secret}/"


def switch_on(*, campaign: Campaign) -> PublicScreen:
    """Make the link, unless there is one."""
    with changing(campaign, known_to=[]) as campaign:
        return PublicScreen.objects.get_or_create(campaign=campaign)[0]


def replace_screen_link(*, campaign: Campaign, by: str) -> None:
    """Every screen that is open at the old link goes dark."""
    with changing(campaign, known_to=[]) as campaign:
        PublicScreen.objects.update_or_create(campaign=campaign, defaults={"secret": new_key()})
        log(campaign, Action.LINK, by=by, subject=_("Public screen"))


def publish(*, campaign: Campaign, text: str) -> None:
    with changing(campaign, known_to=[]) as campaign:
        _put_up(Bulletin(campaign=campaign, day=campaign.day, text=text))


def publish_rumour(*, campaign: Campaign, revision: int, battle: int, text: str) -> None:
    """About one of the battles of the last resolved day."""
    with changing(campaign, revision=revision, known_to=[]) as campaign:
        waiting = {each.number: each for each in waiting_battles(campaign)}
        if battle not in waiting:
            raise Refusal(_("That rumour has been published or passed over already."))
        _put_up(Bulletin(campaign=campaign, day=waiting[battle].day, battle=battle, text=text))


def pass_over(*, campaign: Campaign, revision: int, battle: int | None) -> None:
    """With no `battle`, pass over every rumour that still waits."""
    with changing(campaign, revision=revision, known_to=[]) as campaign:
        Bulletin.objects.bulk_create(
            Bulletin(campaign=campaign, day=each.day, battle=each.number, is_up=False)
            for each in waiting_battles(campaign)
            if battle in (None, each.number)
        )


def take_down(*, campaign: Campaign, bulletin: int) -> None:
    with changing(campaign, known_to=[]) as campaign:
        campaign.bulletins.filter(pk=bulletin).update(is_up=False)


def withdraw_rumours(campaign: Campaign) -> None:
    """Today is to be played again, so its battles never were. The GM's own news stays up."""
    campaign.bulletins.filter(day__gte=campaign.day, battle__isnull=False).delete()
    campaign.bulletins.filter(day__gt=campaign.day).update(day=campaign.day)


def _put_up(bulletin: Bulletin) -> None:
    PublicScreen.objects.get_or_create(campaign=bulletin.campaign)
    bulletin.save()
    up = bulletin.campaign.bulletins.filter(is_up=True)
    oldest = list(up.reverse().values_list("pk", flat=True)[MOST_BULLETINS:])
    up.filter(pk__in=oldest).update(is_up=False)
