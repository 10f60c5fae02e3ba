"""The GM's picture of the world, which lies under every map."""

from base64 import b64encode
from collections.abc import Iterable

from battles.errors import Unreadable
from battles.formats.export.file import damaged
from battles.formats.export.require import require
from battles.formats.underlay import MEDIA_TYPE, SmallPicture, check_small_picture
from battles.models import Action, Campaign, Underlay
from battles.models.game import new_key
from battles.services.campaign.changes import changing
from battles.services.campaign.journal import log
from battles.services.campaign.storage.state import StoredWorld


def set_underlay(*, campaign: Campaign, picture: SmallPicture, by: str) -> None:
    with changing(campaign) as campaign:
        store_underlay(campaign, picture)
        log(campaign, Action.UNDERLAY, by=by)


def remove_underlay(*, campaign: Campaign, by: str) -> None:
    with changing(campaign) as campaign:
        if campaign.underlay_key:
            Underlay.objects.filter(campaign=campaign).delete()
            campaign.underlay_key = ""
            campaign.save(update_fields=["underlay_key"])
            log(campaign, Action.UNDERLAY_REMOVED, by=by)


def store_underlay(campaign: Campaign, picture: SmallPicture) -> None:
    """Each picture gets a new address, so phones may keep it for good."""
    Underlay.objects.update_or_create(campaign=campaign, defaults=picture._asdict())
    campaign.underlay_key = new_key()
    campaign.save(update_fields=["underlay_key"])


def load_underlay(campaign: Campaign) -> SmallPicture | None:
    row = Underlay.objects.filter(campaign=campaign).first() if campaign.underlay_key else None
    return SmallPicture(bytes(row.webp), row.width, row.height) if row else None


def inline_underlay(campaign: Campaign) -> str:
    """As a `data:` address, for a page that must open offline. Empty if there is no picture."""
    picture = load_underlay(campaign)
    return f"data:{MEDIA_TYPE};base64,{b64encode(picture.webp).decode()}" if picture else ""


def export_underlay(campaign: Campaign) -> list[bytes]:
    picture = load_underlay(campaign)
    return [picture.webp] if picture else []


def restore_underlay(world: StoredWorld, files: Iterable[bytes]) -> None:
    """An export can be edited, so its picture is checked like an upload."""
    for number, data in enumerate(files):
        require(number == 0, "underlay")
        try:
            store_underlay(world.campaign, check_small_picture(data))
        except Unreadable as refusal:
            raise damaged(f"underlay: {refusal.message}") from refusal
