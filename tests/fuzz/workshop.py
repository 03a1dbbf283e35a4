"""Targets for what the workshop reads: a page's request, and a spreadsheet that is dropped on the gallery."""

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


WORKSHOP = {
    "request": (request, lambda: [json.dumps(each).encode() for each in REQUESTS]),
    "dropped sheet": (dropped_sheet, lambda: [SHEET]),
}
