"""Targets for what the workshop reads: a page's request, a spreadsheet that is dropped, and cells that are pasted."""

import base64
import json
from pathlib import Path
from tempfile import TemporaryDirectory

from rulewright.workshop.dispatch import Dispatcher

REQUESTS = [
    {"type": "files/Write", "change": {"label": "", "edits": [{"path": "a/b.rules", "was": None, "text": "# x"}]}},
    {"type": "files/StartVariant", "game": "pig", "title": "House rules"},
    {"type": "files/AddFiles", "project": "a/game.rules", "files": [{"name": "a.png", "data": "AAAA"}]},
]
SHEET = b"Name,Qty,Cost,Attack,Art,Text\nImp,2,1,3,imp.png,Pay {cost}.\nWall,1,X,,,Block.\n"
DECKS = """game "Decks" for 2 players
table Card from "cards.csv":
    cost: Number
table Tile:
    | name | copies | cost | text  |
    | Bog  | 2      | 1    | Sink. |
    | Fen  | 1      | 3    | Wade. |
phase play: nobody wins
"""


def request(data: bytes) -> bool:
    with TemporaryDirectory() as outer:
        (folder := Path(outer, "games")).mkdir()
        answer = json.loads(Dispatcher(folder).answer(data))
        assert [*Path(outer).iterdir()] == [folder]
    assert answer.get("error", {}).get("code") != "bug", answer
    return "reply" in answer


def dropped_sheet(data: bytes) -> bool:
    file = {"name": "cards.csv", "data": base64.b64encode(data).decode()}
    return request(json.dumps({"type": "files/StartFromSheet", "title": "Cards", "file": file}).encode())


def pasted_cells(data: bytes) -> bool:
    """Over a sheet and over a table in the rules. The row above must stay as it is, and the game must still check."""
    rows = [line.split("\t") for line in data.decode(errors="replace").split("\n")[:3]]
    cells = [{"row": 1, "column": place, "text": text} for place, text in enumerate(rows[0])]
    cells += [
        {"row": 2 + down, "column": at, "text": it} for down, row in enumerate(rows[1:]) for at, it in enumerate(row)
    ]
    with TemporaryDirectory() as folder:
        Path(folder, "game.rules").write_text(DECKS, encoding="utf-8")
        Path(folder, "cards.csv").write_text("Name,Copies,Cost,Text\nImp,2,1,Pay.\nWall,1,3,Block.\n", encoding="utf-8")
        dispatcher = Dispatcher(Path(folder))

        def ask(type_, **fields):
            answer = json.loads(dispatcher.answer(json.dumps({"type": type_, "project": "game.rules", **fields})))
            assert answer.get("error", {}).get("code") != "bug", answer
            return answer.get("reply")

        changes = 0
        for deck in ("Card", "Tile"):
            if change := ask("rules/WriteCells", deck=deck, cells=cells, seen=[]):
                changes += bool(ask("files/Write", change=change))
                assert ask("rules/OpenGrid", deck=deck)["rows"][0]["cells"][:3] == [
                    {"Card": "Imp", "Tile": "Bog"}[deck],
                    "2",
                    "1",
                ]
    return changes > 0


WORKSHOP = {
    "pasted cells": (pasted_cells, lambda: [b'Gate\t2\t4\tPay {cost}, or "pass".\nMoat\t1\t2\tWait.']),
    "request": (request, lambda: [json.dumps(each).encode() for each in REQUESTS]),
    "dropped sheet": (dropped_sheet, lambda: [SHEET]),
}
