from concurrent.futures import ThreadPoolExecutor

from django.db import connection, transaction

from battles.models import Game
from battles.services.transactions import reading


def add_a_game():
    Game.objects.create()
    connection.close()


def test_a_reader_keeps_its_snapshot_and_holds_up_no_writer(transactional_db):
    with reading(), ThreadPoolExecutor() as elsewhere:
        assert Game.objects.count() == 0
        elsewhere.submit(add_a_game).result()
        with reading(), transaction.atomic():  # as Django's own checks of the database do
            assert Game.objects.count() == 0
        assert Game.objects.count() == 0
    assert Game.objects.count() == 1
