"""The installed workshop in Chromium, used as a designer would use it."""

import io
import re
import time
import zipfile

import pytest
from browsing import PATIENCE, accessibility_faults, expect
from compiler.sheets.sheet_files import write
from pypdf import PdfReader
from workbench.workshop.asking import RACE
from workbench.workshop.serving import Server

from rulewright.project.catalogue import starters


class Designer:
    def __init__(self, page, server):
        self.page = page
        self.editor = page.get_by_role("textbox", name=re.compile("^The text of"))
        self.book = page.frame_locator("iframe.is-shown").locator("main")
        page.goto(server.link)

    def press(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def show(self, pane):
        self.page.get_by_role("tab", name=pane, exact=True).click()

    def sees(self, words):
        expect(self.page.get_by_text(words).first).to_be_visible()

    def type_after(self, line, keys):
        self.editor.get_by_text(line).click()
        self.page.keyboard.press("End")
        self.page.keyboard.type(keys)

    def download(self, button):
        with self.page.expect_download() as started:
            self.press(button)
        return io.BytesIO(started.value.path().read_bytes())

    def finds_no_barrier(self):
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            assert accessibility_faults(self.page) == []


def until_saved(path, words):
    deadline = time.monotonic() + PATIENCE
    while words not in path.read_text(encoding="utf-8"):
        assert time.monotonic() < deadline, f"{words!r} never reached {path.name}"
        time.sleep(0.05)


@pytest.fixture
def race(tmp_path):
    (file := tmp_path / "game.rules").write_text(RACE, encoding="utf-8")
    return file


def test_from_an_empty_folder_to_a_downloaded_pdf(new_page, tmp_path):
    with Server(tmp_path / "games") as server:
        designer = Designer(page := new_page(), server)
        page.get_by_role("button", name="Deck builder").click()
        designer.finds_no_barrier()
        page.get_by_label("Name").fill("Night market")
        designer.press("Start")
        expect(designer.book).to_contain_text("draws 5 cards")
        designer.show("Rules")

        designer.type_after("setting hand_size = 5", " + tick")
        page.get_by_role("option", name="tickets").wait_for()
        designer.sees("This preview is old.")
        designer.sees("game.rules, line 18")
        expect(page.locator(".cm-lintRange-error")).to_have_text("tick")
        expect(designer.book).to_contain_text("draws")
        page.get_by_role("option", name="tickets").click()
        expect(designer.book).to_contain_text("draws 12 cards")
        designer.sees("No mistakes in the rules")
        designer.finds_no_barrier()

        page.keyboard.press("Control+End")
        page.keyboard.insert_text("\n# Dictated,\n# in two lines.\n")
        until_saved(rules := tmp_path / "games" / "night_market" / "game.rules", "two lines.")
        starter = (starters()["deck_builder"] / "game.rules").read_text(encoding="utf-8")
        assert rules.read_text(encoding="utf-8").count("\n") == starter.count("\n") + 3

        designer.show("Reference")
        page.frame_locator("iframe.is-shown").get_by_role("searchbox").fill("Heckler")
        expect(designer.book.get_by_text("Ringmaster").locator("visible=true")).to_have_count(0)
        designer.show("Components")
        expect(page.get_by_role("img", name="Strongman")).to_be_visible()
        designer.finds_no_barrier()
        designer.show("Examples")
        designer.sees("3 of 3 examples hold")
        designer.finds_no_barrier()

        designer.show("Print")
        page.get_by_label("Cards for a print shop").check()
        designer.press("Make the files")
        rulebook = " ".join(each.extract_text() for each in PdfReader(designer.download("Download rulebook.pdf")).pages)
        assert "Night market" in rulebook
        assert "draws 12 cards" in " ".join(rulebook.split())
        assert any(name.endswith(".pdf") for name in zipfile.ZipFile(designer.download("Download shop.zip")).namelist())
        designer.finds_no_barrier()
        earlier = designer.download("Download all")
        with page.expect_file_chooser() as chooser:
            designer.press("Reprint only changed cards…")
        chooser.value.set_files({"name": "earlier.zip", "mimeType": "application/zip", "buffer": earlier.read()})
        designer.sees("Only the cards that differ")
        designer.press("Make the files")
        designer.sees("card is new or different since the earlier print")
        designer.press("Undo")
        designer.sees("These files are old")

        designer.press("Gallery")
        designer.sees("Your games and variants")
        designer.finds_no_barrier()
    assert sorted(path.name for path in (tmp_path / "games").rglob("*")) == ["cards.csv", "game.rules", "night_market"]


def test_a_workbook_is_watched_and_never_rewritten(new_page, tmp_path):
    rows = [["Name", "Copies", "Text"], ["Squire", 9, "Draw a card."]]
    with Server(tmp_path / "games") as server:
        designer = Designer(page := new_page(), server)
        with page.expect_file_chooser() as chooser:
            designer.press("Choose a spreadsheet")
        chooser.value.set_files(write(tmp_path / "heroes.xlsx", rows))
        designer.press("Start")
        expect(designer.book).to_contain_text("Squire")
        copy = write(tmp_path / "games" / "heroes" / "heroes.xlsx", [*rows, ["Dragon", 1, "Breathe fire."]])
        saved = copy.read_bytes()
        expect(designer.book).to_contain_text("Breathe fire.")
        designer.show("Rules")
        page.get_by_role("combobox", name="File").select_option("heroes/heroes.xlsx")
        designer.sees("never rewrites it")
        designer.press("Undo")
        designer.sees("has been changed in the meantime")
    assert copy.read_bytes() == saved


def test_a_name_leads_to_its_rule_and_is_renamed_across_files(new_page, race):
    (short := race.with_name("short.rules")).write_text('variant "Short" of race\nset target = 2\n', encoding="utf-8")
    with Server(race.parent) as server:
        designer = Designer(page := new_page(), server)
        designer.press("Gallery")
        page.get_by_role("button", name="Short").click()
        designer.show("Rules")
        designer.editor.get_by_text("set target = 2").hover(position={"x": 60, "y": 10})
        designer.press("Go to its rule")
        expect(page.locator(".cm-activeLine")).to_have_text("setting target = 5")
        page.locator(".cm-activeLine").hover(position={"x": 90, "y": 10})
        designer.press("Rename")
        page.get_by_label("Name", exact=True).fill("finish")
        page.keyboard.press("Enter")
        until_saved(short, "set finish = 2")
        expect(designer.editor).to_contain_text("setting finish = 5")
        page.reload()
        designer.press("Undo")
        until_saved(short, "set target = 2")
        until_saved(race, RACE)


def test_a_change_is_tried_at_the_table_and_saved_as_an_example(new_page, race):
    with Server(race.parent) as server:
        designer = Designer(page := new_page(), server)
        designer.show("Rules")
        designer.show("Play")
        designer.press("New game…")
        page.get_by_label("Who plays the other seats?").select_option("I do")
        designer.press("Start")
        page.get_by_role("button", name="Walk").click(delay=600)
        expect(page.locator(".table")).to_have_attribute("data-at", "1")
        designer.finds_no_barrier()
        designer.press("Save as an example")
        designer.press("Save")
        designer.show("Examples")
        designer.sees("2 of 2 examples hold")
        designer.show("Play")
        designer.type_after("setting target = 5", " - 4")
        designer.sees("Red wins")
        designer.show("Examples")
        designer.sees("0 of 2 examples hold")


def test_a_playtest_shows_its_progress_and_reports_when_it_is_stopped(new_page, race):
    with Server(race.parent) as server:
        designer = Designer(page := new_page(), server)
        designer.show("Playtest")
        page.get_by_label("Bots").select_option(index=1)
        page.get_by_label("Games").select_option("100,000")
        designer.finds_no_barrier()
        designer.press("Playtest")
        designer.show("Examples")
        designer.sees("1 of 1 example holds")
        designer.show("Playtest")
        designer.sees(re.compile(r"Playing: [1-9][\d,]* of 100,000"))
        designer.press("Stop")
        designer.sees("It was stopped early")
        expect(page.frame_locator("iframe[title='The report']").locator("body")).to_contain_text("Red")
        assert "games.csv" in zipfile.ZipFile(designer.download("Download the report")).namelist()


def test_typing_outlives_a_reload_a_crash_and_another_program(new_page, race):
    page = new_page()
    with Server(race.parent) as server:
        designer = Designer(page, server)
        designer.show("Rules")
        designer.type_after("setting target = 5", "0")
        page.reload()
        expect(designer.editor).to_contain_text("setting target = 50")
        until_saved(race, "target = 50")

        race.write_text(RACE.replace("Go 1 step.", "Stroll."), encoding="utf-8")
        expect(designer.editor).to_contain_text("Stroll.")
        page.keyboard.press("Control+z")
        until_saved(race, "target = 50")

        server.process.kill()
        designer.sees("The workshop is not running.")
        designer.type_after("setting target = 50", "0")
        designer.sees("What you have typed is kept in this browser")
    race.write_text(RACE.replace("target = 5", "target = 9"), encoding="utf-8")
    with Server(race.parent, server.port) as again:
        designer.sees("This link does not open the workshop.")
        page.goto(again.link)
        designer.sees("Another program changed game.rules")
        assert "target = 9" in race.read_text(encoding="utf-8")
        designer.finds_no_barrier()
        designer.press("Keep mine")
        until_saved(race, "target = 500")
