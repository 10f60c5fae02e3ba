"""Messages to the GM and between factions (§12). They are not orders, so no deadline bars them."""

from django.db.models import QuerySet
from django.utils.translation import gettext as _

from battles.errors import Refusal
from battles.models import Action, Campaign, Faction, Note, Topic
from battles.narration.campaign.problems import refusing
from battles.rules.campaign.hidden import introduce
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.names import checked_text
from battles.services.campaign.notes import notify
from battles.services.campaign.seats import Seat, check_seat
from battles.services.campaign.setup.factions import still_there
from battles.services.campaign.storage.factions import save_factions
from battles.services.campaign.storage.orders import load_view
from battles.services.campaign.storage.state import StoredWorld

MAX_MESSAGES = 30  # in a day, from one link to one reader


def write(*, seat: Seat, text: str, to: str = "") -> None:
    """To the faction with the mark `to`, or else to the GM."""
    text, told = checked_text(text, field="text"), [seat.faction]
    with changing(seat.faction.campaign, known_to=told) as campaign:
        fresh = campaign.factions.filter(pk=seat.faction.pk).first()
        writer = check_seat(seat, fresh, for_generals=not to)
        if to:
            told.append(_write_letter(campaign, writer, to, text))
        else:
            _write_to_gm(campaign, writer, seat.rights.name, text)


def answer(*, faction: Faction, up_to: int, text: str | None, by: str) -> None:
    """Deal with a faction's messages as far as the note `up_to`, with a `text` or in silence.

    One that arrived after the GM's page was drawn goes on waiting.
    """
    text = None if text is None else checked_text(text, field="text")
    with changing(faction.campaign, known_to=[faction] if text else []) as campaign:
        faction = still_there(campaign, faction)
        faction.notes.filter(topic=Topic.TO_GM, pk__lte=up_to).update(settled=True)
        if text:
            notify(campaign, faction, Topic.MESSAGE, text=text)
            log(campaign, Action.NOTE, by=by, subject=faction.name, reason=text)


def _write_to_gm(campaign: Campaign, writer: Faction, signed: str, text: str) -> None:
    _next_of_the_day(campaign, writer.notes.filter(topic=Topic.TO_GM, signed=signed))
    campaign.notes.create(
        faction=writer, day=campaign.day, topic=Topic.TO_GM, text=text, signed=signed
    )


def _write_letter(campaign: Campaign, writer: Faction, to: str, text: str) -> Faction:
    """Only the last letter between two factions is a notice, so no flood hides other news."""
    world = StoredWorld(campaign, seen_by=writer)
    if not world.rules.messages:
        raise Refusal(_("In this campaign factions cannot write to each other. Go and talk."))
    with refusing():
        load_view(world, writer).check_other(to)
    reader, letters = world.factions[to], campaign.notes.filter(topic=Topic.LETTER)
    number = _next_of_the_day(campaign, letters.filter(faction=reader, other=writer))
    pair = writer, reader
    letters.filter(faction__in=pair, other__in=pair, settled=False).update(settled=True)
    notify(campaign, reader, Topic.LETTER, text=text, number=number, other=writer)
    save_factions(world.factions.values(), introduce(world.state, writer.mark, to))
    return reader


def _next_of_the_day(campaign: Campaign, sent: QuerySet[Note]) -> int:
    number = sent.filter(day=campaign.day).count() + 1
    if number > MAX_MESSAGES:
        message = _("The limit is %(most)s messages a day to each reader.")
        raise Refusal(message % {"most": MAX_MESSAGES}, field="text")
    return number
