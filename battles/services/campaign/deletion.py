"""The one change to a campaign that cannot be taken back."""

from battles.models import Campaign
from battles.services.campaign.changes import locked


def delete_campaign(*, campaign: Campaign) -> None:
    with locked(campaign) as campaign:
        campaign.delete()
