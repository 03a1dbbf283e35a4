"""The workshop that `make site` builds, in Chromium, from a plain host. Each test is long, as starting is slow."""

import re
from io import BytesIO
from zipfile import ZipFile

import pytest
from browsing import accessibility_faults, expect
from pypdf import PdfReader

SLOW_EXAMPLE = """game "Spinner" for 2 players
players Red, Blue
state spins: Number
phase play:
    repeat:
        Red acts "Spin."
action spin in play:
    "Spin the top."
    repeat 100000 times:
        spins += 1
example "It spins on":
    play()
    repeat 9000 times:
        Red: spin
    expect spins > 0
"""


@pytest.fixture
def site(workshop_site):
    return workshop_site


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def show(page, pane):
    page.get_by_role("tab", name=pane, exact=True).click()


def downloaded(page, button):
    with page.expect_download() as download:
        press(page, button)
    return download.value.path().read_bytes()


def rulebook(page):
    return page.frame_locator("iframe.is-shown").locator("body")


def append(page, text):
    show(page, "Rules")
    page.locator(".cm-content").click()
    page.keyboard.press("Control+End")
    page.keyboard.insert_text(text)


def test_from_nothing_to_a_pdf_and_on_to_a_stranger(host, visit):
    page = visit(host)
    page.get_by_role("button", name="Pig").click()
    press(page, "Start")
    expect(rulebook(page)).to_contain_text("bank 100 points")
    append(page, '\nset target = 37\n"Say <img src=oink> — “loudly”."\n')
    expect(rulebook(page)).to_contain_text("bank 37 points")
    expect(rulebook(page)).to_contain_text("<img src=oink>")

    page.reload()
    expect(rulebook(page)).to_contain_text("bank 37 points")

    show(page, "Play")
    press(page, "Roll")
    press(page, "Confirm")
    expect(page.get_by_role("log")).to_contain_text("Red rolls")
    assert not host.has_sent("typst")

    show(page, "Print")
    host.withheld = ("typst",)
    press(page, "Make the files")
    expect(page.get_by_text("This needs the typesetter.")).to_be_visible()
    host.withheld = ()
    press(page, "Make the files")
    pdf = PdfReader(BytesIO(downloaded(page, "Download rulebook.pdf")))
    assert "37" in "".join(each.extract_text() for each in pdf.pages)
    assert accessibility_faults(page) == []

    with ZipFile(BytesIO(downloaded(page, "Download as a ZIP"))) as archive:
        assert archive.namelist() == ["house_rules/variant.rules"]
        assert "set target = 37" in archive.read("house_rules/variant.rules").decode()
    link = page.get_by_label("A link that holds all of it").input_value()
    page.close()

    stranger = visit(host, link.removeprefix(host.address))
    expect(stranger.get_by_role("dialog")).to_contain_text('"Say <img src=oink>')
    expect(stranger.get_by_text("Your games and variants")).to_have_count(0)
    press(stranger, "Open my copy")
    expect(rulebook(stranger)).to_contain_text("bank 37 points")
    assert stranger.url == host.address
    assert [path for path in host.missing if "typst" not in path] == []


def test_a_zip_comes_in_and_a_slow_rule_is_stopped(host, visit, tmp_path):
    with ZipFile(tmp_path / "spinner.zip", "w") as archive:
        archive.writestr("game.rules", SLOW_EXAMPLE)
        archive.writestr("lark.py", "raise SystemExit")
    page = visit(host)
    with page.expect_file_chooser() as chooser:
        press(page, "Open a ZIP")
    chooser.value.set_files(tmp_path / "spinner.zip")
    expect(page.get_by_text("without what no game can use: lark.py")).to_be_visible()
    expect(rulebook(page)).to_contain_text("Spin the top.")

    show(page, "Examples")
    expect(page.get_by_text("Still working…")).to_be_visible()
    append(page, '\naction rest in play:\n    "Let it fall."\n    nobody wins\n')
    expect(page.get_by_text("Saved", exact=True)).to_be_visible()  # The slow rule does not hold up saving.
    show(page, "Rulebook")
    press(page, "Stop")
    retry = page.get_by_role("button", name="Try again")
    expect(retry.or_(page.locator(".live-preview[aria-busy=false]")).first).to_be_visible()
    if retry.count():
        retry.click()
    expect(rulebook(page)).to_contain_text("Let it fall.")

    show(page, "Playtest")
    page.get_by_label("Games").select_option(index=2)
    press(page, "Playtest")
    expect(page.get_by_text(re.compile(r"Playing: [1-9]"))).to_be_visible()
    press(page.locator(".job-progress"), "Stop")
    expect(page.get_by_text("It was stopped early")).to_be_visible()
