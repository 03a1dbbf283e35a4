"""The table in another browser, and behind an HTTPS proxy. All of it is on loopback."""

import json
import os
import re
import shutil
import socket
import subprocess
from contextlib import contextmanager
from itertools import count

import pytest
from browsing import PATIENCE, expect
from websockets.sync.client import connect
from workbench.table.clicking import Person
from workbench.table.conftest import SEED
from workbench.table.hosting import Server

import rulewright

pytestmark = pytest.mark.slow
FIREFOX, CADDY = shutil.which("firefox-esr") or shutil.which("firefox"), shutil.which("caddy")
# With these, Firefox looks up no name, and so reaches nothing but the table.
PREFERENCES = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "messaging-system.rsexperimentloader.enabled": False,
    "app.normandy.enabled": False,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
}
CADDYFILE = """{{
    admin off
    auto_https disable_redirects
    skip_install_trust
}}
https://localhost:{outer} {{
    bind 127.0.0.1
    tls internal
    reverse_proxy 127.0.0.1:{inner}
}}
"""


@contextmanager
def running(command, home, sign):
    """Gives the match for `sign` in the program's standard error, once that has come."""
    folders = dict.fromkeys(("HOME", "XDG_DATA_HOME", "XDG_CONFIG_HOME", "XDG_CACHE_HOME"), str(home))
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=os.environ | folders) as process:
        try:
            yield next(filter(None, (re.search(sign, line) for line in process.stderr)))
        finally:
            process.terminate()


class Firefox:
    """Playwright drives only its own build, so this speaks WebDriver BiDi to the one that people have."""

    def __init__(self, connection):
        self._connection, self._ids, self.errors = connection, count(1), []
        self._ask("session.new", capabilities={})
        self._ask("session.subscribe", events=["log.entryAdded"])
        self._tab = self._ask("browsingContext.create", type="tab")["context"]
        self._ask("browsingContext.setViewport", context=self._tab, viewport={"width": 1280, "height": 800})

    def _ask(self, method, **params):
        self._connection.send(json.dumps({"id": (number := next(self._ids)), "method": method, "params": params}))
        while (message := json.loads(self._connection.recv(PATIENCE))).get("id") != number:
            self.errors += [message["params"]["text"]] * (message["params"].get("level") == "error")
        assert message["type"] == "success", message
        return message["result"]

    def goto(self, url):
        self._ask("browsingContext.navigate", context=self._tab, url=url, wait="complete")

    def find(self, selector):
        """Waits for an element, and gives its text and its box."""
        expression = f"""(async () => {{
          const find = () => document.querySelector({json.dumps(selector)});
          while (!find()) await new Promise((later) => setTimeout(later, 50));
          return JSON.stringify([find().textContent, find().getBoundingClientRect()]);
        }})()"""
        found = self._ask("script.evaluate", expression=expression, target={"context": self._tab}, awaitPromise=True)
        return json.loads(found["result"]["value"])

    def click(self, selector):
        box = self.find(selector)[1]
        move = {
            "type": "pointerMove",
            "x": round(box["x"] + box["width"] / 2),
            "y": round(box["y"] + box["height"] / 2),
        }
        steps = [move, *({"type": each, "button": 0} for each in ("pointerDown", "pointerUp"))]
        self._ask("input.performActions", context=self._tab, actions=[{"type": "pointer", "id": "", "actions": steps}])


@pytest.mark.skipif(not FIREFOX, reason="there is no Firefox on the PATH")
def test_a_game_is_played_in_firefox(server, built_pages, tmp_path):
    table = server.open("Meridian", "link", "link")
    state = rulewright.load("meridian").start(2, SEED)
    while state.decision()["rule"] != "turn":
        move = "carry_on" if "carry_on" in state.moves() else state.moves()[0]
        table.play(state.waiting[0], move)
        state.play(move)
    lines = (f"user_pref({json.dumps(name)}, {json.dumps(value)});\n" for name, value in PREFERENCES.items())
    (tmp_path / "user.js").write_text("".join(lines))
    command = [FIREFOX, "--headless", "--no-remote", "--profile", tmp_path, "--remote-debugging-port", "0"]
    with running(command, tmp_path, r"ws://\S+") as address, connect(f"{address[0]}/session", proxy=None) as connection:
        firefox = Firefox(connection)
        firefox.goto(f"{server.url}/table#{table.seats[state.waiting[0]]}")
        board, decision = (firefox.find(part)[1] for part in (".board", ".decision"))
        assert board["width"] == pytest.approx(board["height"], rel=0.02) and board["height"] > 400
        assert board["right"] < decision["left"] and board["bottom"] < 800
        firefox.find(".hand .face > img:not(.unloaded)")
        firefox.click("[data-action=move]")
        firefox.click(".piece-target.lit")
        firefox.find(".tag")
        firefox.click(".question .option:last-child")
        assert firefox.find(".log .price-line")[0].endswith(" pays 1 cell.")
        assert " moves Fighter " in table.look()["view"]["log"][-1]
        assert firefox.errors == []


def free_ports(how_many):
    listeners = [socket.create_server(("127.0.0.1", 0)) for _ in range(how_many)]
    ports = [listener.getsockname()[1] for listener in listeners]
    for listener in listeners:
        listener.close()
    return ports


@pytest.mark.skipif(not CADDY, reason="there is no `caddy` on the PATH")
def test_friends_play_through_an_https_proxy(new_page, tmp_path):
    outer, inner = free_ports(2)
    (tmp_path / "Caddyfile").write_text(CADDYFILE.format(outer=outer, inner=inner))
    url, command = f"https://localhost:{outer}", [CADDY, "run", "--config", tmp_path / "Caddyfile"]
    with (
        Server(tmp_path / "tables.sqlite", "tic_tac_toe", "--port", inner, "--url", url) as server,
        running(command, tmp_path, "certificate obtained successfully"),
    ):
        host, friend = (Person(new_page(ignore_https_errors=True)) for _ in range(2))
        host.page.goto(server.link)
        host.page.get_by_label("Who plays O").select_option("link")
        host.press("Start the game")
        link = host.page.get_by_role("textbox", name="O’s link").input_value()
        assert link.startswith(f"{url}/table#")
        host.press("Close")
        friend.page.goto(link)
        for moves, (person, cell) in enumerate([(host, "b2"), (friend, "a1")]):
            person.see(moves)
            person.click(f".target.lit[data-key~='Cell:{cell}']")
        expect(host.page.get_by_role("log")).to_contain_text("O marks a1.")
        with friend.page.expect_popup() as popup:
            friend.choose_from_the_menu("Rulebook")
        expect(popup.value.locator("body")).to_contain_text("Put your mark in an empty cell.")
