"""Generals and observers, for tests."""

from django.test import Client

from battles.models import General
from battles.services.campaign import generals
from battles.services.campaign.links import link
from tests.campaigns import seat
from tests.views.campaign.phones import Phone


def appoint(campaign, name, *units, mark="r", observer=False):
    general = generals.add_general(seat=seat(campaign, mark), name=name, observer=observer)
    if units:
        generals.change_general(seat=seat(campaign, mark), key=general.key, name=name, given=units)
    return general


def phone_of(general, client=None):
    """By the link that they have now."""
    general = General.objects.get(pk=general.pk)
    phone = Phone(general.faction.campaign, general.faction.mark)
    phone.client = client or Client()
    phone.home = phone.client.get(link(general)).url
    return phone
