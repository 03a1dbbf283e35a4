"""The pages' types are written from Python's."""

import re
import sys
from pathlib import Path
from types import ModuleType

import pytest

from rulewright.table.typescript import typescript_of

SOURCE = Path(__file__).parents[2] / "web" / "src"
MESSAGES = '''
from typing import Literal, NotRequired, TypedDict
from msgspec import Struct

class Rename(Struct, tag=True):
    """Gives a file another name."""
    names: tuple[str, str]
    force: bool = False

class Folder(TypedDict):
    sort: Literal["game", "variant"]
    sizes: dict[str, list[int | None]]
    note: NotRequired[str]

FILE_ROUTES = {"rename": (Rename, None), "list": (None, list[Folder])}
'''


def test_structs_dictionaries_and_routes_are_written(monkeypatch):
    monkeypatch.setitem(sys.modules, "sample", module := ModuleType("sample"))
    exec(MESSAGES, vars(module))
    assert " ".join(typescript_of("sample").split("\n", 1)[1].split()) == (
        'export interface FileRoutes { "rename": { request: Rename; reply: null }; '
        '"list": { request: object; reply: Folder[] }; } '
        "export interface Folder { note?: string; sizes: Record<string, (number | null)[]>; "
        'sort: "game" | "variant"; } '
        '/** Gives a file another name. */ export interface Rename { type: "Rename"; names: [string, string]; '
        "force?: boolean; }"
    )


@pytest.mark.parametrize("file", sorted(SOURCE.rglob("messages.ts")), ids=lambda file: file.parent.name)
def test_the_committed_types_are_fresh(file):
    written = file.read_text(encoding="utf-8")
    command, module = re.match(r"// Written by `(python -m \S+ (\S+))`", written).groups()
    assert written == typescript_of(module), f"run: {command} > {file}"
