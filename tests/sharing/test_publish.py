"""`rulewright publish`, and its site in Chromium, from a plain host and under a path."""

import json
import re
import shutil
import subprocess
import sys
from io import BytesIO
from zipfile import ZipFile

import pytest
from browsing import accessibility_faults, expect
from pypdf import PdfReader

from rulewright import pages
from rulewright.compiler.diagnostics import CompileError, Report
from rulewright.project.catalogue import starters
from rulewright.sharing import publishing

TITLE = 'Tents </script> & "Co"'
VARIANT = 'variant "Short run" of circus\n\n"Bow before you start."\n'


def rulewright(*arguments):
    ran = subprocess.run([sys.executable, "-m", "rulewright", *arguments], capture_output=True, encoding="utf-8")
    assert ran.returncode == 0, ran.stderr
    return ran


@pytest.fixture(scope="module")
def published(built_pages, tmp_path_factory):
    """The site of a game that is not bundled, whose own folder is then gone, and what the command printed."""
    if not pages.are_built("python"):
        pytest.skip("needs the browser's Python, which `make pages` builds")
    home = tmp_path_factory.mktemp("private-name")
    game = shutil.copytree(starters()["deck_builder"], home / "designs" / "circus")
    lines = (game / "game.rules").read_text(encoding="utf-8").splitlines()
    lines = [f"game {json.dumps(TITLE)} for 2 to 4 players" if line.startswith("game ") else line for line in lines]
    (game / "game.rules").write_text("\n".join(lines), encoding="utf-8")
    (variant := home / "designs" / "short.rules").write_text(VARIANT, encoding="utf-8")
    ran = rulewright("publish", game, "--variant", variant, "--set", "hand_size=6", "-o", home / "site", "--json")
    shutil.rmtree(home / "designs")
    return home / "site", ran


@pytest.fixture
def site(published):
    return published[0]


@pytest.mark.slow
@pytest.mark.xdist_group("browser")
def test_a_site_is_small_and_tells_nothing_of_the_designers_computer(published):
    site, ran = published
    told = json.loads(ran.stdout)
    files = {name: (site / name).read_bytes() for name in told["files"]}
    assert (told["index"], told["bytes"], ran.stderr) == (str(site / "index.html"), sum(map(len, files.values())), "")
    assert told["bytes"] < 25_000_000
    for name in [name for name in files if name.startswith("game/")]:
        with ZipFile(BytesIO(files[name])) as archive:
            files |= {inner: archive.read(inner) for inner in archive.namelist()}
    assert [name for name, content in files.items() if b"private-name" in content] == []
    assert b"Mozilla" in files["python/licenses.txt"] or b"MPL-2.0" in files["python/licenses.txt"]
    assert b"preact" in files["assets/licenses.txt"]


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def moves_made(page):
    return int(page.locator(".table[data-at]").get_attribute("data-at"))


def test_a_tester_plays_comments_and_sends_the_record(host, visit, tmp_path):
    page = visit(host)
    expect(page.get_by_role("heading", name=TITLE)).to_be_visible()
    expect(page.get_by_text("With Short run")).to_be_visible()
    assert accessibility_faults(page) == []
    with page.expect_download() as download:
        page.get_by_role("link", name="Cards").click()
    assert "Juggler" in "".join(each.extract_text() for each in PdfReader(download.value.path()).pages)
    with page.expect_popup() as book:
        page.get_by_role("link", name="Read the rulebook").click()
    expect(book.value.locator("main")).to_contain_text("Bow before you start.")
    book.value.close()

    press(page, "Play")
    expect(page.locator(".table img[src^='blob:']").first).to_be_visible()  # a card's face
    press(page, "Comments")
    page.get_by_role("textbox").fill("Six cards is a lot.")
    press(page, "Keep and go back")
    press(page, "Finish")
    press(page, "Confirm")
    expect(page.locator(".table[data-at]")).not_to_have_attribute("data-at", re.compile("^[01]$"))
    expect(page.get_by_role("heading", name="your move")).to_be_visible()
    after_the_bot = moves_made(page)

    page.reload()
    press(page, "Continue")
    assert moves_made(page) == after_the_bot
    press(page, "Comments (1)")
    page.get_by_role("textbox").fill("The bot is “quick”.")
    assert accessibility_faults(page) == []
    with page.expect_download() as download:
        press(page, "Download the record")
    download.value.save_as(record := tmp_path / download.value.suggested_filename)
    assert host.missing == []

    shown = rulewright("replay", record).stdout
    assert "> Comment before the first move: Six cards is a lot." in shown
    assert f"> Comment after {after_the_bot} moves: The bot is “quick”." in shown
    saved = json.loads(record.read_bytes())
    assert (saved["settings"], [*saved["variants"]]) == ({"hand_size": "6"}, ["short"])


def test_publishing_again_replaces_our_site_and_no_other(tmp_path):
    (tmp_path / "CNAME").write_text("mine")
    publishing.deliver_site(tmp_path, {"index.html": b"1", "game/old.zip": b""})
    publishing.deliver_site(tmp_path, {"index.html": b"2", "game/new.zip": b""})
    assert sorted(path.name for path in tmp_path.rglob("[!.]*")) == ["CNAME", "game", "index.html", "new.zip"]
    (tmp_path / "index.html").write_text("my own page")
    with pytest.raises(CompileError, match="of your own"):
        publishing.deliver_site(tmp_path, {"index.html": b"3"})
    assert (tmp_path / "index.html").read_text() == "my own page"


def test_a_large_site_gets_a_warning_that_names_its_largest_files():
    files = {"python/a.zip": bytes(14_000_000), "kit/cards.pdf": bytes(11_000_000)}
    publishing._warn_if_large(files, report := Report(), True)
    assert not report.warnings
    publishing._warn_if_large(files | {"index.html": b"."}, report, True)
    assert "kit/cards.pdf (11.0 MB)" in str(CompileError(*report.warnings))


def test_a_checkout_with_no_pages_says_how_to_build_them(tmp_path, monkeypatch):
    monkeypatch.setattr(pages, "BUILT", tmp_path)
    with pytest.raises(pages.PagesNotBuilt, match="make pages"):
        publishing.built_runtime()
