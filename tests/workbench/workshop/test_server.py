"""`rulewright open` lets in only its own page, and no rule can hold it up."""

import asyncio
import json
import subprocess
import sys

import httpx
import psutil
import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus
from workbench.workshop.asking import RACE, Refused
from workbench.workshop.serving import PATIENCE, Server

from rulewright.workshop import limits
from rulewright.workshop.local.lanes import Lanes

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("workshop")]

# Each example keeps within the engine's budget, and together they would take many minutes.
SLOW = RACE + "state turns: Number\nprocedure dawdle():\n    repeat 50000 times: turns += roll(2)\n"
SLOW += "".join(f'example "Slow {n}":\n    repeat 5000 times: dawdle()\n    expect turns > 0\n' for n in range(9))


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("games")
    for name, text in {"race.rules": RACE, "slow.rules": SLOW}.items():
        (folder / name).write_text(text, encoding="utf-8")
    return folder


@pytest.fixture(scope="module")
def server(folder, built_pages):
    with Server(folder) as server:
        yield server


def test_it_listens_on_this_machine_alone(server):
    listening = [each for each in psutil.Process(server.process.pid).net_connections() if each.status == "LISTEN"]
    assert [each.laddr.ip for each in listening] == ["127.0.0.1"]


@pytest.mark.parametrize("first", ["", "wrong", b"bytes", '{"id": 1, "request": {"type": "files/List"}}'])
def test_nothing_is_answered_without_the_links_key(server, first):
    with server.socket() as socket, pytest.raises(ConnectionClosed, match="4401"):
        socket.send(first)
        socket.recv(PATIENCE)


def test_another_site_or_name_is_turned_away(server):
    with pytest.raises(InvalidStatus, match="403"):
        server.socket(origin="https://elsewhere.example")
    with httpx.Client(trust_env=False) as http:
        assert http.get(server.url, headers={"host": "elsewhere.example"}).status_code == 403
        assert http.get(f"{server.url}/race.rules").status_code == 404
        page = http.get(server.url)
    assert page.headers["content-security-policy"].startswith("default-src 'none'; script-src 'self' 'sha256-")
    assert server.key not in page.text


def test_a_wrong_request_gets_a_message(server):
    with server.page() as page:
        with pytest.raises(Refused, match="does not know this request"):
            page("job/Burn")
        assert page("files/Read", path="race.rules")["text"] == RACE


def test_a_change_by_another_program_is_told(server, folder):
    with server.page() as page:
        (folder / "new.csv").write_text("name\n", encoding="utf-8")
        assert page.first(lambda message: message.get("event") == "changed")


def test_a_slow_rule_holds_up_no_saving_and_can_be_stopped(server, folder):
    with server.page() as page:
        slow = page.send("rules/RunExamples", project="slow.rules")
        after = page.send("rules/RunExamples", project="race.rules")
        page("files/Write", change={"label": "", "edits": [{"path": "notes.rules", "was": None, "text": "# kept"}]})
        assert (folder / "notes.rules").read_text(encoding="utf-8") == "# kept"
        page.stop(slow)
        with pytest.raises(Refused, match=r"^Stopped\.$"):
            page.reply(slow)
        assert [each["status"] for each in page.reply(after)] == ["passed"]


def test_a_slow_rule_is_stopped_in_the_end(folder, monkeypatch):
    async def ask():
        request = b'{"type": "rules/RunExamples", "project": "slow.rules"}'
        return await Lanes(folder).answer("rules/RunExamples", request, None, asyncio.Event())

    monkeypatch.setattr(limits, "SECONDS", 2)
    assert json.loads(asyncio.run(ask()))["error"]["text"] == "The rules took more than 2 seconds, and were stopped."


def test_a_worker_that_dies_is_replaced_and_none_outlives_the_server(folder, built_pages):
    with Server(folder) as server, server.page() as page:
        assert page("rules/Check", project="race.rules") == []
        [worker] = psutil.Process(server.process.pid).children()
        worker.kill()
        psutil.wait_procs([worker], PATIENCE)
        assert page("rules/Check", project="race.rules") == []
        workers = psutil.Process(server.process.pid).children()
    assert psutil.wait_procs(workers, PATIENCE)[1] == []


def test_a_file_or_a_port_in_use_gets_a_message(server, folder):
    def complaint(*arguments):
        command = [sys.executable, "-m", "rulewright", "open", "--no-browser", *map(str, arguments)]
        result = subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE, check=False)
        assert result.returncode == 1
        return result.stderr

    assert "name the folder that it is in" in complaint(folder / "race.rules")
    assert "change --port" in complaint(folder, "--port", server.port)
