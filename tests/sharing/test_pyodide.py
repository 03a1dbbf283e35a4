"""Under Pyodide, with its other Python and its 32 bits, the workshop gives the answers that it gives here."""

import base64
import json
import shutil
import subprocess
from io import BytesIO
from pathlib import Path

import pytest
from compiler.sheets.sheet_files import write
from PIL import Image
from pypdf import PdfReader
from workbench.workshop.asking import upload

import rulewright
from rulewright.bots import Lineup, play_bot_game
from rulewright.project.catalogue import bundled_games, starters
from rulewright.workshop.dispatch import Dispatcher

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("pyodide")]

ROOT = Path(__file__).parents[2]
PROJECT = {"project": "circus/game.rules"}
TEXT = (starters()["deck_builder"] / "game.rules").read_text(encoding="utf-8")
WORD = {
    "path": "circus/game.rules",
    "text": TEXT,
    "line": TEXT[: TEXT.index("\nsetting ")].count("\n") + 2,
    "column": 9,
}
CARDS = [["Name", "Text"], ["Žluťoučký kůň", "Příliš úpěl ďábelské ódy, když běžel přes řeku."]]
PRINT = {"type": "job/Print", **PROJECT, "exports": ["shop"], "maker": "gamecrafter"}


def requests_in(folder):
    write(folder / "cards.xlsx", CARDS)
    write(folder / "cards.csv", CARDS, encoding="cp1250")
    sheets = [upload(name, (folder / name).read_bytes()) for name in ("cards.xlsx", "cards.csv")]
    return [
        {"type": "files/Gallery"},
        *(
            {"type": f"rules/{name}", **PROJECT}
            for name in ("Check", "Rulebook", "Components", "RunExamples", "HouseRules", "OpenCardForm")
        ),
        *({"type": f"editor/{name}", **WORD} for name in ("Hover", "Complete", "FindDefinition")),
        *({"type": "files/StartFromSheet", "file": sheet, "title": "Sheet"} for sheet in sheets),
        *({"type": f"rules/{name}", **PROJECT} for name in ("HouseRules", "OpenCardForm")),
        {"type": "rules/SetNumber", **PROJECT, "source": {"type": "Slot", "owner": "tickets"}, "value": 8},
        {
            "type": "rules/WriteCells",
            **PROJECT,
            "deck": "Card",
            "seen": [],
            "cells": [{"row": 0, "column": 2, "text": "1"}],
        },
        {"type": "rules/Reference", **PROJECT},
        {"type": "rules/ViewCard", **PROJECT, "deck": "Card", "card": "Ticket"},
        PRINT,
    ]


@pytest.fixture(scope="module")
def work(workshop_site, tmp_path_factory):
    """A folder in which `under_pyodide.py` has run."""
    work = tmp_path_factory.mktemp("pyodide")
    shutil.copytree(workshop_site / "python", work / "python")
    shutil.copytree(starters()["deck_builder"], work / "projects/circus")
    for folder in ("projects/circus/art", "saves", "replayed"):
        (work / folder).mkdir()
    Image.new("RGB", (30, 20), "teal").save(work / "projects/circus/art/juggler.png")
    (work / "requests.json").write_text(json.dumps(requests_in(work)), encoding="utf-8")
    for name in bundled_games():
        play_bot_game(rulewright.load(name), 2**63 + 5, most_decisions=60).state.save(work / f"saves/{name}.json")
    script = Path(__file__).with_name("under_pyodide.py")
    ran = subprocess.run(["node", ROOT / "web/tools/pyodide.mjs", work, script], capture_output=True, text=True)
    assert (ran.returncode, ran.stderr) == (0, "")
    return work


@pytest.fixture(scope="module")
def answers(work):
    """By each request's place: the request, the answer there, and the reply here."""
    requests, there = (json.loads((work / name).read_bytes()) for name in ("requests.json", "answers.json"))
    dispatcher = Dispatcher(work / "projects", cores=1)
    here = [json.loads(dispatcher.answer(json.dumps(request)))["reply"] for request in requests]
    assert [answer["error"] for answer in there if "error" in answer] == []
    return [*zip(requests, there, here, strict=True)]


def test_previews_and_the_editor_give_the_same_answers(answers):
    for request, there, here in answers[1:]:
        assert request == PRINT or there["reply"] == here, request["type"]


def test_the_gallery_comes_with_its_covers(answers):
    assert [sample["name"] for sample in answers[0][1]["reply"] if not sample["cover"]] == []


def test_a_print_has_the_same_files_with_the_same_words(answers):
    def words(printed):
        pdfs = {file["name"]: file["name"].endswith(".pdf") and file["data"] for file in printed["files"]}
        pages = {name: PdfReader(BytesIO(base64.b64decode(data))).pages if data else () for name, data in pdfs.items()}
        return {name: [page.extract_text() for page in each] for name, each in pages.items()}

    [(there, here)] = [(there["reply"], here) for request, there, here in answers if request == PRINT]
    assert "Juggler" in "".join(words(there)["cards.pdf"])
    assert (words(there), there["warnings"]) == (words(here), here["warnings"])


def test_the_typesetter_is_fetched_only_for_card_faces(answers):
    first = next(request for request, there, _ in answers if "typst" not in there["absent"])
    assert first["type"] == "rules/Reference"


def test_every_game_replays_to_the_same_save(work):
    for name in bundled_games():
        assert (work / f"replayed/{name}.json").read_bytes() == (work / f"saves/{name}.json").read_bytes(), name


def test_a_trained_bot_makes_the_same_moves(work):
    lineup = Lineup({0: "trained:0", 1: "trained:0"}, 1)
    here = play_bot_game(rulewright.load(work / "projects/circus"), 1, 2, lineup, most_decisions=20)
    assert [*map(tuple, json.loads((work / "trained.json").read_bytes()))] == here.moves


def test_only_what_belongs_to_the_installed_program_cannot_be_imported(work):
    failures = json.loads((work / "failures.json").read_bytes())
    assert failures == {"rulewright.editor.lexer": "pygments", "rulewright.playtest.cluster": "distributed"}
