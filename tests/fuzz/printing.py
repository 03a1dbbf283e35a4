"""The readers of what only a print uses: layouts, marks in text, pictures and fonts. Each typesets its result."""

import io
from collections.abc import Callable
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

from fontTools.fontBuilder import FontBuilder
from fontTools.pens.ttGlyphPen import TTGlyphPen
from PIL import Image
from workbench.press.printed import printed_sheet

from rulewright import RulesError
from rulewright.compiler.diagnostics import CompileError, Report
from rulewright.press.kit import print_game
from rulewright.press.options import Options
from rulewright.project import Rules

SHEET = b"Name,Cost,Attack,Text\nElk,2,3,An **elk** :gem:\nA,,1,\n"
LAYOUT = b"""\
look:
    layout = blank
    boxes = (
        ground: frame(fill: "#222222", glow: pale, opacity: 80, border: ink, border_width: 0.5),
        art: picture(picture, left: 3, top: 3, right: 3, height: 40, radius: 2, fit: contain),
        name: text(title, top: 44, width: 57, height: 8, size: 13, smallest: 7, align: centre, mirrored: yes),
        rules: text(text, left: 4, right: 4, top: 54, bottom: 13, padding: 1.5, takes_from: art),
        price: figure(cost, left: 2, top: 2, width: 11, height: 11, shape: hexagon, when: cost, turn: 90),
        rest: figures(left: 3, bottom: 2, width: 40, height: 10, each: 9, gap: 1, most: 3)
    )
"""
BOOK = """\
game "Book" for 2 players
board Sea = grid(columns: 2, rows: 2)
table Card:
    text: Text
    | name | text |
    | Elk  | **Run** <i>far</i><br>:gem: [coin] *and* \\n rest |
state deck: list of Card = Card
phase play: Red acts
action go:
    "Go." [cost]
{}
example "Off":
    play()
    "Here." [diagram, shade: a1, arrow: a1 b2, show: deck, under: go]
"""
PROSE = b"""\
    "Pay **before** you *look*, 2*3 [gem]." [aid, ours]
    "Berth: a space." [term]
    "A | {Card}" [row]
    "B | 2" [row, aid]
    "Name ___ | done [ ]" [form: Log, rows: 3]
    "Later." [optional, heading]
"""
SVG = b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9" width="9"><path d="M0 0h9v9z" fill="red"/></svg>'


def prints(files: dict[str, bytes], print_from: Callable[[Path], object]) -> bool:
    with TemporaryDirectory() as folder:
        for name, content in files.items():
            (path := Path(folder, name)).parent.mkdir(exist_ok=True)
            path.write_bytes(content)
        try:
            print_from(Path(folder))
        except (CompileError, RulesError) as failure:
            assert "cannot typeset" not in str(failure) or "your font files" in str(failure), "it names no cause"
            return False
    return True


def layout(data: bytes) -> bool:
    files = {"deck.csv": SHEET, "mine.rules": data}
    return prints(files, lambda folder: printed_sheet(folder / "deck.csv", folder / "mine.rules", backs=False))


def markup(data: bytes) -> bool:
    return prints(
        {"game.rules": data}, lambda folder: print_game(Rules.find(folder, examples=True), Options(), Report())
    )


def picture(suffix: str, data: bytes) -> bool:
    files = {"deck.csv": SHEET, f"art/elk.{suffix}": data}
    return prints(files, lambda folder: printed_sheet(folder / "deck.csv", backs=False))


def font(data: bytes) -> bool:
    files = {"deck.csv": SHEET, "mine.ttf": data}
    return prints(files, lambda folder: printed_sheet(folder / "deck.csv", fonts=(folder / "mine.ttf",), backs=False))


def sample_picture(form: str) -> bytes:
    Image.new("RGB", (12, 8), "teal").save(file := io.BytesIO(), form)
    return file.getvalue()


def sample_font() -> bytes:
    """It has one letter, a triangle."""
    pen = TTGlyphPen(None)
    pen.moveTo((0, 0))
    pen.lineTo((250, 700))
    pen.lineTo((500, 0))
    pen.closePath()
    triangle, names = pen.glyph(), [".notdef", "A"]
    builder = FontBuilder(1000)
    builder.setupGlyphOrder(names)
    builder.setupCharacterMap({ord("A"): "A"})
    builder.setupGlyf(dict.fromkeys(names, triangle))
    builder.setupHorizontalMetrics(dict.fromkeys(names, (600, 0)))
    builder.setupHorizontalHeader(ascent=800, descent=-200)
    builder.setupNameTable({"familyName": "Triangle", "styleName": "Regular", "psName": "Triangle"})
    builder.setupOS2()
    builder.setupPost()
    builder.updateHead(created=0, modified=0)
    builder.font.recalcTimestamp = False
    builder.save(file := io.BytesIO())
    return file.getvalue()


PRINTING = {
    "layout": (layout, lambda: [LAYOUT]),
    "markup": (markup, lambda: [BOOK.encode().replace(b"{}\n", PROSE)]),
    "png": (partial(picture, "png"), lambda: [sample_picture("PNG")]),
    "jpeg": (partial(picture, "jpg"), lambda: [sample_picture("JPEG")]),
    "svg": (partial(picture, "svg"), lambda: [SVG]),
    "font": (font, lambda: [sample_font()]),
}
