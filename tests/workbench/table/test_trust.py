"""What a link, another site, or a careless client can and cannot do."""

import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import psutil
import pytest
from websockets.exceptions import InvalidStatus
from workbench.table.hosting import PATIENCE, Refused

from rulewright.table import limits

HOST_POWERS = {
    "adjust": {"change": "Ann.coins = 99"},
    "reseat": {"seat": 1, "player": "host"},
    "carry_on": {},
    "stop": {},
    "remove": {},
    "kit": {},
}


def status_of(work, *arguments, **fields):
    try:
        work(*arguments, **fields)
    except Refused as refused:
        return refused.status
    return 200


@pytest.fixture
def table(server):
    return server.open("Bazaar", "link", "link")


def test_it_listens_on_loopback_alone(server):
    connections = psutil.Process(server.process.pid).net_connections()
    assert [each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN] == ["127.0.0.1"]


def test_a_seat_is_played_by_its_own_link_alone(server, table):
    for key in (table.seats[1], table.spectator, table.newcomer, table.host):
        assert status_of(table.change, key, "play", seat=0, move="take 1") == 403
        assert status_of(server.ask, key, "why_not", seat=0, move="take 1") == 403
        assert status_of(server.ask, key, "objections", seat=0, clicks=[]) == 403
        assert server.look(key, seat=0)["view"]["seat"] != 0
    assert status_of(server.ask, table.seats[1], "rename", seat=0, name="Mallory") == 403


def test_host_powers_need_the_hosts_link(server, table):
    for key in (table.seats[0], table.spectator, table.newcomer):
        assert {status_of(table.change, key, job, **fields) for job, fields in HOST_POWERS.items()} == {403}
    for key in (table.host, table.seats[0], "x"):
        assert {status_of(server.post, f"/api/lobby/{job}", key) for job in ("tables", "open", "upload")} == {401}


def test_nobody_can_download_a_running_game(server, table):
    keys = (table.host, table.seats[0], table.spectator)
    assert {status_of(server.ask, key, "download") for key in keys} == {403}
    server.ask(table.host, "stop")
    assert {status_of(server.ask, key, "download") for key in keys} == {200}


def test_a_replaced_link_is_cut_off_at_once(server, table):
    with server.feed(table.seats[0]) as page:
        page()
        server.ask(table.host, "reseat", seat=0, player="link")
        assert page(lambda message: "picture" not in message or message["picture"]["notice"])["status"] == 401
    assert status_of(table.play, 0, "take 1") == 401


@pytest.mark.parametrize(
    "headers",
    [
        {"origin": "http://elsewhere.invalid"},
        {"origin": "null"},
        {"origin": "http://127.0.0.1:1"},
        {"host": "elsewhere.invalid"},
    ],
)
def test_another_site_is_refused_even_with_a_key(server, headers):
    response = server.http.post("/api/lobby/tables", headers={"authorization": f"Bearer {server.key}", **headers})
    assert response.status_code == 403


def test_another_site_cannot_open_a_socket_or_frame_a_page(server):
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(origin="http://elsewhere.invalid")
    policy = server.http.get("/table").headers["content-security-policy"]
    assert {"default-src 'none'", "script-src 'self'", "frame-ancestors 'none'"} <= {*policy.split("; ")}


def test_a_browser_cannot_name_a_file(server, bazaar):
    assert status_of(server.open, "Bazaar", "host", "host", variants=[str(bazaar)]) == 422
    assert status_of(server.lobby, "options", game=-1, variants=[], settings={}) == 422
    assert server.http.get("/assets/%2e%2e/%2e%2e/__init__.py").status_code == 404


@pytest.mark.parametrize(
    "body",
    [
        b"\xff",
        b"[]",
        b"[" * 50_000,
        b'{"version": true, "seat": 0, "move": "take 1"}',
        b'{"version": 1, "seat": 0.5, "move": "take 1"}',
        b'{"version": 1, "seat": 0, "move": "\\ud800"}',
        b'{"version": 1, "seat": 0}',
    ],
    ids=lambda body: repr(body[:50]),
)
def test_a_malformed_request_is_refused(server, table, body):
    assert status_of(server.post, "/api/table/play", table.seats[0], body) == 400


def test_sizes_are_limited(server, table):
    assert status_of(table.play, 0, "x" * limits.REQUEST_BYTES) == 413
    assert status_of(server.ask, table.seats[0], "rename", seat=0, name="x" * 41) == 422


def test_a_flood_from_one_link_is_slowed_and_others_are_not(server, table):
    statuses = (status_of(server.post, "/api/table/nothing", table.seats[1]) for _ in range(20 * limits.BURST))
    assert 429 in statuses
    table.play(0, "take 1")


def test_a_rule_that_never_ends_changes_nothing(table):
    with pytest.raises(Refused, match="The rules went wrong, so nothing has changed"):
        table.play(0, "dither")
    assert table.look()["played"] == 0
    table.play(0, "take 1")


def test_a_stuck_referee_holds_up_no_other_table(server, table):
    """The worker that has one table in memory is frozen, as if by rules that take for ever."""
    other = server.open("Bazaar", "link", "link")
    version = table.look()["version"]
    workers = [worker for worker in psutil.Process(server.process.pid).children() if worker.cmdline()[-1] == "0"]
    before = {worker: worker.io_counters().read_count for worker in workers}
    table.look()
    [usual] = [worker for worker in workers if worker.io_counters().read_count > before[worker]]
    usual.suspend()
    with ThreadPoolExecutor() as pool, server.socket() as stuck:
        try:
            stuck.send(json.dumps({"key": table.spectator}))
            waiting = pool.submit(server.ask, table.seats[0], "play", version=version, seat=0, move="take 1")
            other.play(0, "take 1")
            assert (other.look()["played"], waiting.done()) == (1, False)
        finally:
            usual.resume()
    assert waiting.result()["version"] == version + 1


def test_a_bot_that_thinks_for_ever_holds_up_no_other_bot(server):
    def exchange(table, moves):
        with server.feed(table.spectator) as page:
            table.play(0, table.look(0)["turn"]["actions"][0]["moves"][0][0])
            return page(lambda message: message["picture"]["played"] == moves)["picture"]["view"]["waiting"]

    slow, other = (server.open("Tic-tac-toe", "link", "random") for _ in range(2))
    exchange(slow, 2)
    thinkers = [worker for worker in psutil.Process(server.process.pid).children() if worker.cmdline()[-1] == "15"]
    assert thinkers
    for thinker in thinkers:
        thinker.suspend()
    try:
        exchange(slow, 3)
        assert (exchange(other, 2), slow.look()["played"]) == ([0], 3)
    finally:
        for thinker in thinkers:
            thinker.resume()


@pytest.mark.parametrize(
    ("arguments", "status", "complaint"),
    [
        (["--port", "{port}"], 1, "cannot listen on 127.0.0.1"),
        (["pig", "--set", "nonsense=1"], 1, "nonsense"),
        (["--url", "games.example.org/table"], 2, "--url"),
    ],
)
def test_a_server_that_cannot_start_says_why(server, tmp_path, arguments, status, complaint):
    given = [argument.format(port=server.url.rpartition(":")[2]) for argument in arguments]
    command = [sys.executable, "-m", "rulewright", "serve", "--data", tmp_path / "tables.sqlite", *given]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
    assert (ended.returncode, complaint in ended.stderr, "Traceback" in ended.stderr) == (status, True, False)
