"""Stage an event on a real server: seat the phones, run Locust, and resolve a day in the middle."""

import json
import os
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path
from typing import NamedTuple

from battles.formats.cases import read_case
from battles.rules.campaign.board import Terrain
from tests.campaigns import large_case
from tests.server import Client

ROLL = {"attackers": 30, "defenders": 30, "attack_dice": 3, "defence_dice": 2, "action": "roll"}
PHONES_AT_A_TABLE = 4
WARM_UP, COOL_DOWN = 8, 3

COUNT_ROLLS = "from battles.models import Entry; print(Entry.objects.count())"
SET_DEADLINE = """
from datetime import UTC, datetime, timedelta
from battles.models import Campaign
deadline = datetime.now(UTC) + timedelta(seconds={seconds})
Campaign.objects.update(at_deadline="resolve", deadline=deadline)
print(deadline.timestamp())
"""


class Run(NamedTuple):
    plan: dict
    log: dict
    deadline: float
    memory: list  # of the server's processes, each second, in MB
    export: dict
    rolls_stored: int


def stage(server, *, tables, players, rolls, orders, seconds):
    """`rolls` and `orders` are a second's. One phone of each table or faction sends them."""
    case = Path(server.folder, "large.toml")
    case.write_text(text := large_case())
    game = json.loads(server.run("load", case, "--json").stdout)
    guest = server.client()
    seats = table_seats(guest, tables, every=tables / rolls)
    seats += faction_seats(guest, game["links"], players, every=len(game["links"]) / orders)
    steps = dry_steps(text)

    deadline = float(server.shell(SET_DEADLINE.format(seconds=WARM_UP + seconds / 2)))
    start = deadline - seconds / 2
    plan = {"seats": seats, "csrf": guest.cookies["csrftoken"], "steps": steps}
    plan |= {"roll": ROLL, "start": start, "end": start + seconds}
    file = Path(server.folder, "event.json")
    file.write_text(json.dumps(plan))

    memory = []
    with locust(server, file, len(seats), WARM_UP + seconds + COOL_DOWN) as phones:
        while time.time() < plan["end"]:
            time.sleep(1)
            memory.append(sum(each.memory_info().rss for each in server.processes()) / 1e6)
        phones.wait(120)

    return Run(
        plan,
        json.loads(file.with_suffix(".log").read_text()),
        deadline,
        memory[WARM_UP:],
        json.loads(server.run("export", game["game"]).stdout),
        int(server.shell(COUNT_ROLLS)) - tables,
    )


def table_seats(guest, tables, every):
    seats = []
    for _ in range(tables):
        guest.cookies.pop("tables", None)
        token = guest.get("/").soup.select_one("[name=token]")["value"]
        opened = guest.post("/", ROLL | {"token": token, "revision": 0}, htmx=True)
        seat = {"kind": "table", "home": opened.headers["HX-Replace-Url"], "revision": 1}
        seat["cookies"] = f"csrftoken={guest.cookies['csrftoken']}"
        seats += [seat | {"every": 0 if n else every} for n in range(PHONES_AT_A_TABLE)]
    return seats


def faction_seats(guest, links, players, every):
    factions = []
    for link in links.values():
        with closing(Client(guest.connection.port)) as phone:
            home = phone.get(link).path
            cookies = phone.cookies | {"csrftoken": guest.cookies["csrftoken"]}
        cookies = "; ".join(f"{name}={value}" for name, value in cookies.items())
        factions.append({"kind": "faction", "home": home, "revision": -1, "cookies": cookies})
    return [
        factions[n % len(factions)] | {"every": every if n < len(factions) else 0}
        for n in range(players)
    ]


def dry_steps(text):
    """For each cell, those beside it that an army can march to."""
    board = read_case(text.encode()).state.board
    return {
        board.name(cell): [
            board.name(step)
            for step in board.neighbours(cell)
            if board.terrain(step) is not Terrain.WATER
        ]
        for cell in board
    }


def locust(server, file, phones, seconds):
    command = [sys.executable, "-m", "locust", "--headless", "--only-summary", "--loglevel=ERROR"]
    command += ["--locustfile", Path(__file__).with_name("event_phones.py"), "--host", server.url]
    command += [f"--users={phones}", f"--spawn-rate={phones}", f"--run-time={seconds}s"]
    command += ["--stop-timeout=20"]  # so that no roll is left unacknowledged
    quiet = {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    return subprocess.Popen(command, env=os.environ | {"EVENT": str(file)}, **quiet)
