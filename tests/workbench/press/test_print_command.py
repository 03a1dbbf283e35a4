"""`rulewright print`, and what it leaves in the folder."""

import json
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest
from pypdf import PdfReader
from workbench.press.printed import write_game

from rulewright.compiler.diagnostics import CompileError
from rulewright.press.delivery import RECEIPT, deliver
from rulewright.project.catalogue import BUNDLED

RULEWRIGHT = Path(sys.executable).with_name("rulewright")


def run(*arguments):
    return subprocess.run([RULEWRIGHT, "print", *arguments], capture_output=True, text=True, check=False)


def contents(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and path.name != RECEIPT)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


@pytest.fixture
def pig(tmp_path):
    return Path(shutil.copytree(BUNDLED / "pig", tmp_path / "pig")) / "game.rules"


def test_meridian_with_a_house_rule_makes_every_file(tmp_path):
    result = run("meridian", "-o", tmp_path, "--set", "steps=3")
    assert result.returncode == 0, result.stderr
    documents = ["rulebook", "aid", "cards", "tokens", "board", "changes"]
    assert {*(f"{name}.pdf" for name in documents), "rulebook.html", "board.svg"} <= contents(tmp_path).keys()
    assert sorted(result.stdout.splitlines()) == sorted(str(tmp_path / name) for name in contents(tmp_path))
    (sheet,) = PdfReader(tmp_path / "changes.pdf").pages
    said = " ".join(sheet.extract_text().split())
    assert "Your fighters move up to 4 steps." in said
    assert "out of the way" not in said, "the words of the examples' helpers are not rules"


def test_a_failed_print_leaves_the_last_one(pig, tmp_path):
    folder = tmp_path / "out"
    assert run(pig, "-o", folder).returncode == 0
    before = contents(folder)
    assert before.keys() == {
        "rulebook.pdf",
        "rulebook.html",
        "aid.pdf",
        "reference.pdf",
        "reference.html",
        "reference.json",
    }
    pig.write_text(pig.read_text().replace("{target} points", "{targte} points"))
    result = run(pig, "-o", folder)
    assert (result.returncode, result.stdout) == (1, "")
    assert "did you mean `target`?" in result.stderr
    assert contents(folder) == before


def test_a_spreadsheet_gives_cards_and_no_rulebook(tmp_path):
    sheet = tmp_path / "Deck.CSV"
    sheet.write_text("Name,Remarks\nSquall,Lose a crate.\n")
    result = run(sheet, "-o", tmp_path / "out", "--column", "text=Remarks")
    assert result.returncode == 0, result.stderr
    assert [name for name in contents(tmp_path / "out") if name.endswith(".pdf")] == ["cards.pdf"]
    assert "Lose a crate." in PdfReader(tmp_path / "out/cards.pdf").pages[0].extract_text()


@pytest.mark.parametrize(
    "arguments", [["pig", "--tab", "Cards"], ["deck.csv", "--set", "a=1"], ["pig", "--paper", "a9"]]
)
def test_an_option_that_does_not_apply_is_wrong_usage(arguments, tmp_path):
    assert run(*arguments, "-o", tmp_path).returncode == 2
    assert contents(tmp_path) == {}


def test_watching_reprints_on_save(pig, tmp_path):
    command = [RULEWRIGHT, "print", pig, "-o", tmp_path / "out", "--watch"]
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True) as watcher:
        try:
            printed = (line for line in watcher.stderr if line.startswith("Watching"))
            with closing(printed):
                next(printed)
                assert "bank 100 points" in (tmp_path / "out/rulebook.html").read_text(encoding="utf-8")
                pig.write_text(pig.read_text().replace("target = 100", "target = 50"))
                next(printed)
                assert "bank 50 points" in (tmp_path / "out/rulebook.html").read_text(encoding="utf-8")
        finally:
            watcher.terminate()


def test_watching_a_sheet_follows_a_layout_in_another_folder(tmp_path):
    for name, text in {"cards/deck.csv": "Name\nSpark\n", "looks/plain.rules": 'look:\n    title = "Before"\n'}.items():
        (tmp_path / name).parent.mkdir()
        (tmp_path / name).write_text(text, encoding="utf-8")
    command = [RULEWRIGHT, "print", "cards/deck.csv", "--layout", "looks/plain.rules", "-o", "out", "--watch"]
    with subprocess.Popen(
        command, cwd=tmp_path, stdout=subprocess.DEVNULL, stderr=subprocess.PIPE, text=True
    ) as watcher:
        try:
            assert any(line.startswith("Watching") for line in watcher.stderr)
            (tmp_path / "looks/plain.rules").write_text("look:\n    tilte = 1\n", encoding="utf-8")
            assert any("tilte" in line for line in watcher.stderr)
        finally:
            watcher.terminate()


def test_leftovers_go_but_the_designers_own_files_stay(tmp_path):
    deliver(tmp_path, {"rulebook.pdf": b"1", "changes.pdf": b"1", "board.svg": b"1", "tabletop/a.png": b"1"})
    (tmp_path / "board.svg").write_bytes(b"retouched")
    (tmp_path / "tokens.pdf").write_bytes(b"mine")
    deliver(tmp_path, {"rulebook.pdf": b"2"})
    assert contents(tmp_path) == {"rulebook.pdf": b"2", "board.svg": b"retouched", "tokens.pdf": b"mine"}


def test_cards_alone_replace_only_cards(tmp_path):
    deliver(tmp_path, {"rulebook.pdf": b"1", "cards.pdf": b"1"})
    deliver(tmp_path, {"cards.json": b"2"}, replacing=("cards.",))
    assert contents(tmp_path) == {"rulebook.pdf": b"1", "cards.json": b"2"}


def test_one_file_that_cannot_be_written_stops_them_all(tmp_path):
    deliver(tmp_path, {"rulebook.pdf": b"1"})
    (tmp_path / "aid.pdf").mkdir()
    with pytest.raises(CompileError, match="it is a folder"):
        deliver(tmp_path, {"rulebook.pdf": b"2", "aid.pdf": b"2"})
    with pytest.raises(CompileError, match=r"rulebook\.pdf is a file"):
        deliver(tmp_path / "rulebook.pdf", {"aid.pdf": b"2"})
    assert contents(tmp_path) == {"rulebook.pdf": b"1"}


@pytest.mark.parametrize("receipt", ["", "7", "[1]", '{"a\\u0000": 1}', "[[1, 2]]"])
def test_a_damaged_receipt_is_ignored(receipt, tmp_path):
    (tmp_path / RECEIPT).write_text(receipt)
    deliver(tmp_path, {"aid.pdf": b"1"})
    assert contents(tmp_path) == {"aid.pdf": b"1"}


def test_a_receipt_removes_nothing_outside_its_folder(tmp_path):
    deliver(tmp_path, {"notes.txt": b"1"})
    digest = json.loads((tmp_path / RECEIPT).read_text())["notes.txt"]
    (tmp_path / "out").mkdir()
    (tmp_path / "out" / RECEIPT).write_text(json.dumps({"../notes.txt": digest}))
    deliver(tmp_path / "out", {})
    assert contents(tmp_path) == {"notes.txt": b"1"}


def test_a_file_that_a_viewer_holds_open_stops_them_all(tmp_path, monkeypatch):
    """As on Windows, where such a file can be neither moved nor replaced."""
    deliver(tmp_path, before := {"rulebook.pdf": b"1", "changes.pdf": b"1", "cards.pdf": b"1"})
    move = Path.replace

    def replace(source, target):
        if "cards.pdf" in (source.name, target.name):
            raise PermissionError(13, "Access is denied")
        return move(source, target)

    monkeypatch.setattr(Path, "replace", replace)
    with pytest.raises(CompileError, match=r"(?s)cannot replace .*cards\.pdf.*close it"):
        deliver(tmp_path, {"rulebook.pdf": b"2", "aid.pdf": b"2", "cards.pdf": b"2"})
    assert contents(tmp_path) == before


def test_a_new_name_for_the_same_file_is_not_taken_for_a_leftover(tmp_path):
    """The link stands in for a disk that ignores capitals, on which a card has gone from "fire" to "Fire"."""
    deliver(tmp_path, {"fire/1.png": b"1"})
    (tmp_path / "flame").symlink_to("fire")
    deliver(tmp_path, {"flame/1.png": b"2"})
    assert (tmp_path / "flame/1.png").read_bytes() == b"2"


def test_a_print_into_the_games_folder_spares_the_games_own_picture(tmp_path):
    drawing = '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'
    (tmp_path / "board.svg").write_text(drawing)
    write_game(tmp_path, 'board Sea = grid(columns: 2, rows: 2)\nlook Sea:\n    picture = "board.svg"\n')
    result = run(tmp_path, "-o", tmp_path)
    assert (result.returncode, "board.svg is part of the game" in result.stderr) == (1, True)
    assert contents(tmp_path).keys() == {"game.rules", "board.svg"}
    assert (tmp_path / "board.svg").read_text() == drawing
