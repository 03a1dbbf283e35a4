"""House rules and cards in Chromium."""

import base64

import pytest
from browsing import expect
from workbench.workshop.edits.fair import FAIR
from workbench.workshop.edits.test_cards import picture
from workbench.workshop.serving import Server
from workbench.workshop.test_browser import Designer, until_saved

from rulewright.starters.sheets import game_of_sheet

_DROP = """(row, data) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([Uint8Array.from(data)], "photo.png", { type: "image/png" }));
    row.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


@pytest.fixture
def fair(tmp_path):
    (tmp_path / "game.rules").write_text(FAIR, encoding="utf-8")
    return tmp_path


def test_house_rules_with_the_mouse_alone(new_page, fair):
    with Server(fair) as server:
        designer = Designer(page := new_page(), server)
        designer.press("Make a variant")
        designer.press("Start")
        designer.sees("None yet.")
        [variant], popover = fair.glob("variants/*/variant.rules"), page.locator(".popover")

        expect(designer.book.locator(".is-fixed").filter(has_text="4")).to_have_css("box-shadow", "none")
        designer.book.get_by_role("button", name="12", exact=True).click()
        popover.get_by_role("button", name="Raise Target").click()
        designer.finds_no_barrier()
        designer.press("Change")
        expect(designer.book).to_contain_text("hold 13 coins")
        designer.sees("Now 13, was 12")

        designer.book.get_by_role("button", name="+ Add a row").click()
        page.get_by_role("dialog").get_by_role("button", name="Add", exact=True).click()
        expect(designer.book).to_contain_text("there are 3 stalls")

        designer.press("New card or rule…")
        page.get_by_role("tab", name="This costs more").click()
        page.get_by_label("The action").select_option(label="Travel")
        expect(page.get_by_label("It says")).to_have_value("“Travel” costs you 1 more.")
        designer.finds_no_barrier()
        designer.press("Add the card")
        expect(designer.book).to_contain_text("costs you 1 more")

        designer.show("Reference")
        designer.book.get_by_role("button", name="You are not tired.").click()
        designer.press("Switch off this condition")
        until_saved(variant, "waive tired in rest")
        page.get_by_role("listitem").filter(has_text="Now 13").get_by_role("button", name="Take back").click()
        expect(designer.book).to_contain_text("hold 12 coins")

        designer.book.get_by_text("Take your wage.").click()
        expect(page.locator(".cm-activeLine")).to_contain_text("Take your wage.")
        assert "set target" not in variant.read_text(encoding="utf-8")
        assert (fair / "game.rules").read_text(encoding="utf-8") == FAIR


def test_a_bare_spreadsheet_is_typed_in_pasted_over_and_laid_out(new_page, tmp_path):
    (sheet := tmp_path / "cards.csv").write_text("Name,Cost,Text\nWell,1,Pay {cost}.\nMill,2,Rest.\n")
    (rules := tmp_path / "game.rules").write_text(
        game_of_sheet("Mine", sheet.name, sheet.read_bytes())[0], encoding="utf-8"
    )
    with Server(tmp_path) as server:
        designer = Designer(page := new_page(permissions=["clipboard-read", "clipboard-write"]), server)
        designer.show("Cards")
        cell, face = page.get_by_role("gridcell"), page.locator(".selected-card .card-picture").first

        cell.nth(1).click()
        page.keyboard.type("x\n")
        designer.sees("must be a whole number")
        expect(cell.nth(1)).to_have_text("x")
        cell.nth(1).click()
        page.keyboard.type("7\n")
        until_saved(sheet, "Well,7,")

        cell.filter(has_text="Type or paste").click()
        page.evaluate("navigator.clipboard.writeText('Text\\tName\\n\"Two\\nlines\"\\tForge\\n')")
        page.keyboard.press("Control+V")
        until_saved(sheet, 'Forge,,"Two\nlines"')
        designer.finds_no_barrier()

        cell.first.click()
        page.get_by_role("row", name="Well").evaluate(_DROP, [*base64.b64decode(picture("PNG"))])
        expect(face.locator("image[*|href^='data:image/png']")).to_have_count(1)
        face.locator("a[data-mark*=NumberMark]").last.click()
        designer.press("Raise Well: cost")
        designer.press("Change")
        until_saved(sheet, "Well,8,")

        designer.press("Change the layout…")
        title = page.get_by_role("button", name="Title box")
        place = title.bounding_box()
        title.hover()
        page.mouse.down()
        page.mouse.move(place["x"] + place["width"] / 2, place["y"] + 150, steps=3)
        page.mouse.up()
        until_saved(rules, "title: (left: 16.6")
        page.keyboard.press("Shift+ArrowLeft")
        until_saved(rules, "width: 42.9")
        designer.finds_no_barrier()
