"""The database, across crashes and versions."""

import platform
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from itertools import count
from pathlib import Path
from subprocess import DEVNULL, PIPE
from threading import Event

import httpx
import psutil
import pytest
from workbench.table.hosting import PATIENCE, Refused, Server, Table

import rulewright
from rulewright.project import Address
from rulewright.table.errors import Declined
from rulewright.table.messages import Look, Open, Play
from rulewright.table.referee.handlers import RequestHandlers
from rulewright.table.store import open_store

HERE = Path(__file__).parent


def test_every_acknowledged_move_survives_kill_9_and_the_loss_of_the_rules(tmp_path):
    rules = Path(shutil.copy(HERE / "bazaar.rules", tmp_path))
    acknowledged, under_way = [], Event()

    def play_until_it_dies():
        with suppress(httpx.TransportError):
            for number in count():
                first.ask(table.seats[number % 2], "play", version=number + 1, seat=number % 2, move="take 1")
                acknowledged.append(number)
                if number == 20:
                    under_way.set()

    with Server(tmp_path / "tables.sqlite", rules) as first, ThreadPoolExecutor() as pool:
        table = first.open("Bazaar", "link", "link")
        playing = pool.submit(play_until_it_dies)
        assert under_way.wait(PATIENCE), playing.exception()
        for process in [server := psutil.Process(first.process.pid), *server.children()]:
            process.kill()
    rules.unlink()
    with Server(tmp_path / "tables.sqlite", stderr=PIPE) as second:
        again = Table(second, table.host)
        played = again.look()["played"]
        assert played - len(acknowledged) in (0, 1)  # The last may have been stored and not yet acknowledged.
        assert (second.key, again.seats) == (first.key, table.seats)
        again.play(played % 2, "take 2")
        second.process.kill()
        # The workers share the server's standard error, so this returns only when they have ended too.
        assert "Traceback" not in second.process.communicate(timeout=PATIENCE)[1]


def test_a_database_of_schema_version_1_still_opens(tmp_path):
    """The fixture is a dump of one, and is never made again."""
    with closing(sqlite3.connect(tmp_path / "tables.sqlite")) as database:
        database.executescript((HERE / "version_1.sql").read_text(encoding="utf-8"))
    with closing(open_store(tmp_path / "tables.sqlite")) as store:
        handle = RequestHandlers(store).handle
        picture = handle(Look(key="second-seat"))
        assert picture["seats"] == [{"name": "Zoë", "player": "host"}, {"name": "", "player": "link"}]
        assert picture["view"]["things"]["Player"] == {"Ann": {"coins": 2}, "Bob": {"coins": 10}}
        handle(Play(key="second-seat", version=picture["version"], seat=1, move="take 1"))
        assert handle(Look(key="spectator"))["view"]["winners"] == [1]


@pytest.mark.parametrize(
    ("script", "complaint"),
    [("PRAGMA user_version = 2", "has schema version 2"), ("PRAGMA application_id = 5", "some other program")],
)
def test_a_database_that_is_newer_or_not_ours_is_left_alone(tmp_path, script, complaint):
    path = tmp_path / "tables.sqlite"
    open_store(path).close()
    with closing(sqlite3.connect(path)) as database:
        database.execute(script)
    before = path.read_bytes()
    with pytest.raises(rulewright.RulesError, match=complaint):
        open_store(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_left_alone(tmp_path):
    (path := tmp_path / "notes.txt").write_text("Not to be lost. " * 20)
    with pytest.raises(rulewright.RulesError, match="not a database"):
        open_store(path)
    assert path.read_text() == "Not to be lost. " * 20


def test_only_its_owner_can_read_the_database(tmp_path):
    open_store(tmp_path / "tables.sqlite").close()
    assert (tmp_path / "tables.sqlite").stat().st_mode & 0o077 == 0


def test_a_damaged_page_gets_a_clear_message(tmp_path):
    with closing(open_store(path := tmp_path / "tables.sqlite")) as store:
        store._db.execute("PRAGMA journal_mode = DELETE")
        [(page, size)] = store._rows(
            "SELECT rootpage, page_size FROM sqlite_master, pragma_page_size WHERE name = 'tables'"
        )
    with path.open("r+b") as file:
        file.seek((page - 1) * size)
        file.write(b"\xff" * size)
    with closing(open_store(path)) as store, pytest.raises(Declined, match="The database of tables is damaged"):
        store.table_ids()


@pytest.mark.parametrize(
    "damage", ["UPDATE tables SET waiting = '[0'", "UPDATE tables SET seed = '1x'", "UPDATE rules SET request = '{}'"]
)
def test_a_damaged_value_gets_a_clear_message(tmp_path, damage):
    with closing(open_store(tmp_path / "tables.sqlite")) as store:
        key = RequestHandlers(store).handle(Open(Address("pig").encode(), [("", "host")] * 2))["key"]
        store._db.execute(damage)
    with closing(open_store(tmp_path / "tables.sqlite")) as store, pytest.raises(Declined, match="is damaged"):
        RequestHandlers(store).handle(Look(key=key))


HOG = """
game "Hog" for 2 players
state heap: list of list of Number
state row: list of Number
phase play:
    row = 1 to 99000
    repeat: Red acts
action eat(rows: Number):
    require sized: rows in [70, 380]
    for i in 1 to rows: heap += [row + i]
"""


@pytest.mark.slow
@pytest.mark.skipif(platform.libc_ver()[0] != "glibc", reason="other allocators decide for themselves")
def test_a_worker_gives_memory_back_after_a_refused_move_and_a_deleted_table(tmp_path):
    (rules := tmp_path / "game.rules").write_text(HOG)
    with Server(tmp_path / "tables.sqlite", rules, stderr=DEVNULL) as server:
        table = server.open("Hog", "link", "link")
        workers = [each for each in psutil.Process(server.process.pid).children() if each.cmdline()[-1] == "0"]

        def megabytes():
            return sum(worker.memory_info().rss for worker in workers) / 1e6

        before = megabytes()
        for _ in range(3):
            with pytest.raises(Refused, match="`eat` needs too much memory"):
                table.play(0, "eat 380")
            assert megabytes() < before + 25
        table.play(0, "eat 70")
        assert megabytes() > before + 40
        server.ask(table.host, "remove")
        assert megabytes() < before + 25


def test_a_referee_catches_up_with_another_by_reading_only_the_new_moves(tmp_path):
    with closing(open_store(tmp_path / "tables.sqlite")) as store:
        one, other = RequestHandlers(store).handle, RequestHandlers(store).handle
        key = one(Open(Address(str(HERE / "bazaar.rules")).encode(), [("", "host")] * 2))["key"]
        steps = []
        store._db.set_progress_handler(lambda: steps.append(1), 10)

        def work_of(moves):
            for number in moves:
                steps.clear()
                (one, other)[number % 2](Play(number + 1, "take 1", number % 2, key=key))
                other(Look(key=key, in_words=True))
            return len(steps)

        assert work_of(range(70)) >= 0.9 * work_of(range(70, 300)) > 0
