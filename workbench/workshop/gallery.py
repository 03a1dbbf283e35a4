"""What there is to start from, and the first files of each sort of project."""

from __future__ import annotations

import posixpath
from pathlib import Path
from typing import Literal

import msgspec
from msgspec import Struct

from ..compiler.cache import Cache, digest_of_files
from ..compiler.syntax import nodes
from ..editor.server.projects import title_of
from ..project import Rules
from ..project.catalogue import BUNDLED, GAME_FILE, VARIANT_FILE, bundled_games, name_at, starters
from ..project.engines import compiler_digest
from ..words import player_count, spoken
from .context import Context
from .files import Upload
from .folder import sort_of
from .protocol import FilesMessage, JobMessage
from .values import Change, Declined, Started

Group = Literal["bundled", "starter"]
_COVERS = Cache("covers", 64)


class Cover(Struct):
    blurb: str
    picture: str  # SVG
    colour: str


class Sample(Struct):
    name: str
    group: Group
    title: str
    genre: str  # of a starter
    players: str
    is_large: bool
    cover: Cover | None  # None until `DrawCover` has made it on this machine


def _folders(group: Group) -> dict[str, Path]:
    return starters() if group == "starter" else {name: BUNDLED / name for name in bundled_games()}


def _version(folder: Path) -> object:
    return compiler_digest(), digest_of_files(folder.glob("*.*"))


class Gallery(FilesMessage):
    """The bundled games and the starters. It reads only their title lines."""

    def answer(self, context: Context) -> list[Sample]:
        groups: tuple[Group, ...] = ("bundled", "starter")
        return [_sample(name, group, folder) for group in groups for name, folder in _folders(group).items()]


def _sample(name: str, group: Group, folder: Path) -> Sample:
    game = title_of(folder / GAME_FILE, {})
    assert isinstance(game, nodes.Game)
    kept = _COVERS.read((group, name), _version(folder))
    return Sample(
        *(name, group, game.title.plain, spoken(name) if group == "starter" else ""),
        player_count(game.fewest.value, (game.most or game.fewest).value),
        is_large=(folder / "variants").is_dir(),
        cover=None if kept is None else msgspec.json.decode(kept, type=Cover),
    )


class DrawCover(JobMessage):
    group: Group
    name: str

    def answer(self, context: Context) -> Cover:
        from ..compiler.markup import unmarked
        from ..press.book.inventory import inventory

        if (folder := _folders(self.group).get(self.name)) is None:
            raise Declined("There is no such game.")
        rules = Rules.find(folder)
        goals = (each for article in rules.model.manual for each in article.paragraphs if "goal" in each.tags)
        look = rules.look
        own = look.files[look.cover].decode() if look.cover and look.cover.endswith(".svg") else None
        picture = own or inventory(rules.model, look)[0].picture
        cover = Cover(next((unmarked(each.text) for each in goals), ""), picture, look.accent)
        _COVERS.write((self.group, self.name), msgspec.json.encode(cover), _version(folder))
        return cover


def _started(context: Context, title: str, files: dict[str, bytes], first: str, inside: str = "") -> Started:
    home = context.folder.free_name(title, inside)
    edits = [context.folder.edit(f"{home}/{name}", data) for name, data in files.items()]
    return Started(f"{home}/{first}", Change(f"Start {title}", edits))


class StartVariant(FilesMessage):
    game: str  # a bundled game's name, or a project in the folder
    title: str

    def answer(self, context: Context) -> Started:
        from ..starters import empty_variant

        base, inside = self.game, ""
        if self.game not in bundled_games():
            game, home = context.project(self.game).game, posixpath.dirname(self.game)
            base, inside = name_at(game), posixpath.join(home, "variants") if game.name == GAME_FILE else home
        files = {VARIANT_FILE: empty_variant(self.title, base).encode()}
        return _started(context, self.title, files, VARIANT_FILE, inside)


class StartGame(FilesMessage):
    starter: str | None  # None for the smallest game that plays
    title: str

    def answer(self, context: Context) -> Started:
        from ..starters import copy_of_starter, new_game

        title, starter = self.title, self.starter
        files = copy_of_starter(title, starter) if starter else {GAME_FILE: new_game(title).encode()}
        return _started(context, title, files, GAME_FILE)


class StartFromSheet(FilesMessage):
    """A small game that deals a spreadsheet's cards. It reads a copy, which lies in its folder."""

    file: Upload
    title: str

    def answer(self, context: Context) -> Started:
        from ..starters.sheets import game_of_sheet

        name, data = self.file.name, self.file.data
        if sort_of(name) not in ("sheet", "workbook"):
            raise Declined(f"{name} is not a spreadsheet that can be read. Save it as XLSX, ODS or CSV.")
        rules, unused = game_of_sheet(self.title, name, data)
        started = _started(context, self.title, {GAME_FILE: rules.encode(), name: data}, GAME_FILE)
        if unused:
            started.remark = f"These columns are not on the cards: {unused}. To print one, add it as a column."
        return started
