import gzip

from django.utils import timezone

from battles.models import AtDeadline, Campaign
from tests.views.campaign.phones import Phone, words


def test_teammates_get_one_screen_each_in_an_encoding_that_it_reads(game, red):
    teammate, accepting = Phone(game), {"HX-Request": "true", "Accept-Encoding": "gzip"}
    red.send("move")
    packed = teammate.client.get(teammate.home, headers=accepting)
    plain = teammate.get(htmx=True)
    assert (packed["Content-Encoding"], plain.get("Content-Encoding")) == ("gzip", None)
    assert gzip.decompress(packed.content) == plain.content
    assert "Marches to C1." in words(plain, ".play-units")


def test_a_units_line_follows_its_order_the_language_and_the_deadline(game, red):
    def line():
        return words(red.get(), "[data-unit=red]")

    assert "Holds its cell. 2 looks left" in line()
    red.send("move")
    assert "Marches to C1. 2 looks left" in line()
    Campaign.objects.update(deadline=timezone.now(), at_deadline=AtDeadline.LOCK)
    assert "Marches to C1." in line()
    assert "looks left" not in line()
    red.client.cookies["django_language"] = "es"
    assert "Marches" not in line()
