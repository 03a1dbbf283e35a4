"""Writes what later releases must still accept, for the version in pyproject.toml: make fixtures

Run it once for each release, and never for a version that has been released.
"""

import json
import lzma
import shutil
import sqlite3
import subprocess
import sys
import tomllib
from collections.abc import Iterator
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory

import test_docs
from compatibility.names import FOLDERS, declared_now, interface, read_list, released_in
from compatibility.tables import seen_through
from workbench.workshop.asking import Workshop

from rulewright import State, load
from rulewright.bots import advised_moves, shipped_path
from rulewright.project import Rules
from rulewright.project.catalogue import BUNDLED, bundled_games, starters
from rulewright.table.messages import Adjust, Look, Play, Rename
from rulewright.table.referee.handlers import RequestHandlers
from rulewright.table.store import open_store

HERE = Path(__file__).parent
VERSION = tomllib.loads((HERE.parent.parent / "pyproject.toml").read_text(encoding="utf-8"))["project"]["version"]
MOST_MOVES = 600
# Played with a variant, so that every sort of file is in some save.
VARIANTS = {"meridian": ["leaders"]}
PRAGMAS = ("application_id", "user_version")
MODELS = ("connect_four", "deck_builder")


def fresh(sort: str) -> Path:
    shutil.rmtree(folder := HERE / sort / VERSION, ignore_errors=True)
    folder.mkdir(parents=True)
    return folder


def write(path: Path, text: str) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(text, encoding="utf-8")


def played_on(state: State, moves: int = MOST_MOVES) -> State:
    random = Random(1)
    while not state.is_over and len(state.history) < moves:
        seat = state.waiting[0] if state.waiting else None
        state.play(random.choice(state.moves() if seat is None else advised_moves(state, seat)), seat)
    return state


def games() -> Iterator[tuple[str, State]]:
    for name in [*bundled_games(), *starters()]:
        game = load(starters().get(name, name), VARIANTS.get(name, []))
        yield name, played_on(game.start(players=game.players[1], seed=1))
    yield "manual_chance", played_on(load("kuhn_poker").start(chance="manual"))
    state = played_on(load("pig", settings={"target": 30}).start(seed=1), 3)
    state.adjust("Blue.bank = 25")
    yield "adjusted_by_hand", played_on(state)


def write_saves(scratch: Path) -> None:
    """Each is a saved game exactly as Rulewright wrote it, compressed with xz."""
    folder = fresh("saves")
    for name, state in games():
        state.save(save := scratch / "save.json")
        (folder / f"{name}.json.xz").write_bytes(lzma.compress(save.read_bytes()))


def write_database(scratch: Path) -> None:
    """A dump of a table with secrets, prices and a change by hand, and what each of its links showed."""
    folder, random = fresh("tables"), Random(1)
    with closing(open_store(path := scratch / "tables.sqlite")) as store:
        handlers, rules = RequestHandlers(store), Rules.find(starters()["deck_builder"])
        handle, key = handlers.handle, handlers.open_rules(rules, [("", "host"), ("", "link")], 1, None)["key"]
        keys = [link.key for link in store.links(store.link(key).table)]
        handle(Rename(key=key, seat=0, name="Zoë"))
        handle(Adjust(key=key, version=handle(Look(key=key))["version"], change="Red.purse = 4"))
        mirror = rules.game.start(2, seed=1)
        mirror.adjust("Red.purse = 4")
        for _ in range(30):
            seat = mirror.waiting[0]
            mirror.play(move := str(random.choice(advised_moves(mirror, seat))), seat)
            own = next((link.key for link in map(store.link, keys) if link.seat == seat == 1), key)
            handle(Play(key=own, version=handle(Look(key=key))["version"], seat=seat, move=move))
        write(folder / "seen.json", json.dumps({own: seen_through(store, own) for own in keys}, indent=1) + "\n")
    with closing(sqlite3.connect(path)) as database:
        marks = (f"PRAGMA {name} = {database.execute(f'PRAGMA {name}').fetchone()[0]};" for name in PRAGMAS)
        write(folder / "dump.sql", "\n".join([*marks, *database.iterdump(), ""]))


def write_models() -> None:
    folder = fresh("models")
    for name in MODELS:
        shutil.copy(shipped_path(load(starters().get(name, name))), folder)


def write_names() -> None:
    """Only those that no earlier list has."""
    folder = fresh("names")
    for home in FOLDERS:
        earlier = [released_in(home), *map(read_list, HERE.glob(f"names/*/{home.name}.txt"))]
        known = {(part, line) for own in earlier for part, lines in own.items() for line in lines}
        parts = {
            part: [line for line in map(str, names) if (part, line) not in known]
            for part, names in declared_now(home).items()
        }
        if sections := ["\n".join([f"[{part}]", *lines, ""]) for part, lines in parts.items() if lines]:
            write(folder / f"{home.name}.txt", "\n".join([f"# The names that {VERSION} added.\n", *sections]))
    write(HERE / "interface" / f"{VERSION}.txt", "".join(f"{line}\n" for line in interface()))


def write_rules() -> None:
    """The starters, and those variants and documented games that no earlier release has frozen."""
    variants, whole = fresh("rules"), fresh("games")
    known = {path.read_text(encoding="utf-8") for path in HERE.glob("*/*/**/*.rules")}
    for name, home in starters().items():
        shutil.copytree(home, whole / name)
    for path in BUNDLED.glob("*/variants/*"):
        copy = variants / path.parent.parent.name / "bundled" / path.name
        if any(own.read_text(encoding="utf-8") not in known for own in ([*path.glob("*.rules")] or [path])):
            copy.parent.mkdir(parents=True, exist_ok=True)
            (shutil.copytree if path.is_dir() else shutil.copy)(path, copy)
    for page in test_docs.PAGES:
        for listing in (own for own in test_docs.listings(page) if own.text not in known):
            name = f"{page.stem.lower()}_{listing.start.line}"
            if listing.base is None:
                path = whole / name / "game.rules"
            elif isinstance(listing.base, str):
                path = variants / listing.base / "documented" / name / "variant.rules"
            else:
                continue
            write(path, listing.text)
            for block in test_docs.blocks(page):
                if block.is_file and f'"{block.label}"' in listing.text:
                    write(path.parent / block.label, block.text)


def write_print(scratch: Path) -> None:
    game, folder = HERE / "games" / VERSION / "deck_builder", fresh("prints") / "deck_builder"
    subprocess.run(
        [sys.executable, "-m", "rulewright", "print", game, "-o", scratch / "print"],
        check=True,
        stdout=subprocess.DEVNULL,
    )
    for name in ("cards.json", "reference.json"):
        write(folder / name, (scratch / "print" / name).read_text(encoding="utf-8"))


def write_link(scratch: Path) -> None:
    """What follows `#project=` in a link to this release's copy of a starter."""
    shutil.copytree(HERE / "games" / VERSION / "deck_builder", scratch / "shop" / "deck_builder")
    packed = Workshop(scratch / "shop")("files/PackLink", project="deck_builder/game.rules")
    write(fresh("links") / "deck_builder.txt", packed + "\n")


def main() -> None:
    with TemporaryDirectory() as name:
        scratch = Path(name)
        write_saves(scratch)
        write_database(scratch)
        write_models()
        write_names()
        write_rules()
        write_print(scratch)
        write_link(scratch)


if __name__ == "__main__":
    main()
