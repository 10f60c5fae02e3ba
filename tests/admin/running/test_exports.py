import io
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse
from openpyxl import load_workbook

from battles.models import Game
from tests.admin.desk import account, march, signed_in, soup
from tests.campaigns import live, resolve
from tests.long_campaigns import exported


@pytest.mark.parametrize(("page", "third"), [("standings", "Cells"), ("reports", "Unit or battle")])
def test_each_download_comes_as_a_workbook_too(desk, campaign, page, third):
    march(campaign)
    resolve(campaign)
    address = desk.address(f"{page}_xlsx")
    assert desk.open("history").select(f"[href='{address}']")
    heading, *rows = load_workbook(io.BytesIO(desk.client.get(address).content)).active.values
    assert (heading[2], rows[-1][:2]) == (third, (1, "Blue"))


def test_an_import_sent_twice_at_once_and_again_later_makes_one_campaign(transactional_db):
    resolve(campaign := live())
    data, gm, address = exported(campaign), account(), reverse("admin:desk_import")
    phones, together = [signed_in(gm), signed_in(gm)], threading.Barrier(2)
    receipt = soup(phones[0].get(address)).select_one("main [name=receipt]")["value"]

    def send(phone):
        return phone.post(address, {"receipt": receipt, "file": SimpleUploadedFile("a", data)}).url

    def send_together(phone):
        together.wait()
        try:
            return send(phone)
        finally:
            connection.close()

    with ThreadPoolExecutor(2) as pool:
        answers = [*pool.map(send_together, phones), send(phones[0])]
    assert answers == [reverse("admin:desk_day", args=[gm.campaigns.get().pk])] * 3
    assert Game.objects.count() == 2
