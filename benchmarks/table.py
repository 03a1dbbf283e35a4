"""The browser table under load, on loopback: `python benchmarks/table.py [--tables N] [--pause SECONDS]`.

Each table is one of the five big games, part-way through, with a page open for each of its two seats. A move is timed
from its request until the mover's page has the new position. The peer is the same server making one move at a time.
Before each move its page asks for the price and a rehearsal, as a real one does.

Then it weighs a move in a very long game against one in a shorter game, by the processor time of all the processes.
"""

from __future__ import annotations

import argparse
import asyncio
import json
import re
import subprocess
import sys
import time
from contextlib import AsyncExitStack, suppress
from functools import cache
from itertools import cycle
from pathlib import Path
from random import Random
from statistics import median, quantiles
from tempfile import TemporaryDirectory

import httpx
import psutil
from measure import report
from websockets.asyncio.client import connect

import rulewright
from rulewright.bots import advised_moves

GAMES = ["meridian", "gaia_project", "emperor_of_space", "galactic_empires", "stars_of_akarios"]
MOVES_AHEAD = 30
IDLE_MOVES = 150
BOT_TABLES = 5
LONG, SHORT, MOVES_WEIGHED, WEIGHINGS = 20_000, 2_000, 30, 3
VERSION, DIGEST = re.compile(r'"version":(\d+)'), re.compile(r'"digest":"(\w+)"')
load = cache(rulewright.load)
Script = list[tuple[int, str]]  # moves, each after its seat


class Client:
    def __init__(self, link: str, stack: AsyncExitStack) -> None:
        self.url, _, self.key = link.partition("/#")
        self.stack = stack
        self.http = httpx.AsyncClient(base_url=self.url, timeout=300, trust_env=False)

    async def post(self, path: str, key: str, content: bytes | None = None, **fields: object) -> dict:
        headers = {"authorization": f"Bearer {key}"}
        response = await self.http.post(f"/api/{path}", content=content or json.dumps(fields), headers=headers)
        return response.raise_for_status().json()


class Page:
    """It reads no more of a picture than its version, since it shares the processors with the server."""

    async def open(self, client: Client, key: str) -> Page:
        address = f"{client.url.replace('http', 'ws')}/api/live"
        self.key, self.moved = key, asyncio.Event()
        self.socket = await client.stack.enter_async_context(connect(address, proxy=None, max_size=None))
        await self.socket.send(json.dumps({"key": key, "in_words": True}))
        self.first = await self.socket.recv()
        self.version = int(VERSION.search(self.first)[1])
        await self.socket.send(json.dumps({"key": key, "in_words": True, "known": DIGEST.findall(self.first)}))
        client.stack.callback(asyncio.create_task(self._read()).cancel)
        return self

    async def _read(self) -> None:
        async for message in self.socket:
            self.version = int(VERSION.search(message)[1])
            self.moved.set()

    async def reach(self, version: int) -> None:
        while self.version < version:
            self.moved.clear()
            await self.moved.wait()


class Table:
    async def open(self, client: Client, moves: Script, save: Path, player: str = "link") -> Table:
        self.client, self.script = client, moves
        host = (await client.post("lobby/upload", client.key, save.read_bytes()))["key"]
        for seat in (0, 1):
            await client.post("table/reseat", host, seat=seat, player=player)
        self.host = await Page().open(client, host)
        if player == "link":
            keys = {link["seat"]: link["key"] for link in json.loads(self.host.first)["picture"]["links"]}
            self.pages = [await Page().open(client, keys[seat]) for seat in (0, 1)]
            self.version = self.host.version
            await self.host.socket.close()
        return self

    async def move(self) -> float:
        seat, move = self.script.pop(0)
        page = self.pages[seat]
        await self.client.post("table/quote", page.key, seat=seat, moves=[move])
        await self.client.post("table/rehearse", page.key, seat=seat, move=move)
        start = time.perf_counter()
        answer = await self.client.post("table/play", page.key, version=self.version, seat=seat, move=move)
        self.version = answer["version"]
        await page.reach(self.version)
        return time.perf_counter() - start


def script(name: str, seed: int, save: Path) -> Script:
    """Saves a random game part-way, and gives the moves that follow."""
    game, luck = load(name), Random(seed)
    while True:
        state, start = game.start(2, luck.getrandbits(32)), luck.randrange(10, 100)
        while not state.is_over and len(state.history) < start + MOVES_AHEAD:
            if len(state.history) == start:
                state.save(save)
            state.play(luck.choice(advised_moves(state, state.waiting[0])))
        if not state.is_over:
            return state.history[start:]


def long_script(length: int, save: Path) -> Script:
    """Saves a game of Meridian in which nobody does more than they must, and gives the moves that follow."""
    state, moves = load("meridian").start(2, 1), Script()
    for number in range(length + MOVES_WEIGHED * (WEIGHINGS + 1)):
        if number == length:
            state.save(save)
        legal = state.moves()
        moves.append((state.waiting[0], next((each for each in legal if each in ("end_turn", "carry_on")), legal[0])))
        state.play(moves[-1][1])
    return moves[length:]


async def weigh_long_games(client: Client, server: psutil.Process, save: Path) -> None:
    async def cost(table: Table) -> float:
        def used() -> float:
            return sum(sum(each.cpu_times()[:2]) for each in [server, *server.children()])

        before = used()
        for _ in range(MOVES_WEIGHED):
            await table.move()
            await asyncio.sleep(0.05)  # A link may make only so many requests a second.
        return (used() - before) / MOVES_WEIGHED

    tables = [await Table().open(client, long_script(length, save), save) for length in (LONG, SHORT)]
    readings = [[await cost(table) for table in tables] for _ in range(WEIGHINGS + 1)]
    long, short = map(median, zip(*readings[1:], strict=True))
    detail = f"{1e3 * long:.1f} ms and {1e3 * short:.1f} ms of processor time"
    report(f"A move after {LONG:,}, against one after {SHORT:,}", long / short, at_most=1.2, detail=detail)


async def one_at_a_time(tables: list[Table]) -> list[float]:
    times = []
    for table, _ in zip(cycle(tables), range(IDLE_MOVES), strict=False):
        times.append(await table.move())
        await asyncio.sleep(0.03)
    return times


def megabytes_of(server: psutil.Process) -> float:
    return sum(each.memory_info().rss for each in [server, *server.children()]) / 1e6


async def all_at_once(
    tables: list[Table], pause: float, duration: float, server: psutil.Process
) -> tuple[list[float], float]:
    """The time of each move, and the most megabytes that the server and its workers held."""
    times, luck, most = [], Random(0), 0.0

    async def play(table: Table) -> None:
        while table.script:
            await asyncio.sleep(luck.expovariate(1 / pause))
            times.append(await asyncio.shield(table.move()))

    async with asyncio.TaskGroup() as group:
        players = [group.create_task(play(table)) for table in tables]
        for _ in range(int(duration)):
            await asyncio.sleep(1)
            with suppress(psutil.NoSuchProcess):
                most = max(most, megabytes_of(server))
        for player in players:
            player.cancel()
    await asyncio.sleep(1)
    return times, most


async def run(part: str, link: str, server: psutil.Process, folder: Path, options: argparse.Namespace) -> None:
    async with AsyncExitStack() as stack:
        client = Client(link, stack)
        stack.push_async_callback(client.http.aclose)
        names = [*zip(range(options.tables), cycle(GAMES), strict=False)]
        save = folder / "save.json"
        if part == "length":
            await weigh_long_games(client, server, save)
            return
        tables = [await Table().open(client, script(name, seed, save), save) for seed, name in names]
        idle = median((await one_at_a_time(tables))[IDLE_MOVES // 3 :])  # The first ones warm it up.
        title = f"{options.tables} tables moving one at a time, resident memory of all processes"
        report(title, megabytes_of(server), at_most=500, unit=" MB")

        async def measure(title: str) -> None:
            times, megabytes = await all_at_once(tables, options.pause, options.seconds, server)
            slow = quantiles(times, n=20)[-1]
            detail = (
                f"{len(times) / options.seconds:.0f} moves a second: median {1e3 * median(times):.1f} ms,"
                f" 95th percentile {1e3 * slow:.1f} ms; idle median {1e3 * idle:.1f} ms"
            )
            report(f"{title}, 95th percentile move against the idle median", slow / idle, at_most=5, detail=detail)
            report(f"{title}, resident memory of all processes", megabytes, at_most=500, unit=" MB")

        await measure(f"{options.tables} tables")
        for seed, name in names[:BOT_TABLES]:
            bots = await Table().open(client, script(name, seed, save), save, "search")
            await bots.host.reach(bots.host.version + 1)  # The first move may have to build the native engine.
        await measure(f"The same and {BOT_TABLES} tables of search bots")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=100)
    parser.add_argument("--pause", type=float, default=5, help="mean seconds between the moves at one table")
    parser.add_argument("--seconds", type=float, default=20, help="for each measurement")
    parser.add_argument("--only", choices=["load", "length"])
    options = parser.parse_args()
    for part in [options.only] if options.only else ["load", "length"]:  # Each has a server of its own.
        with TemporaryDirectory() as folder:
            command = [sys.executable, "-m", "rulewright", "serve", "--port", "0", "--data", f"{folder}/tables.sqlite"]
            with psutil.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
                try:
                    asyncio.run(run(part, server.stdout.readline().strip(), server, Path(folder), options))
                finally:
                    server.terminate()


if __name__ == "__main__":
    main()
