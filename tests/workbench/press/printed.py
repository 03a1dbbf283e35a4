"""Prints small games, and reads back what is on the paper."""

import io
import struct
import zlib
from dataclasses import dataclass

from pypdf import PdfReader

from rulewright.compiler.diagnostics import Report
from rulewright.press.components import print_parts
from rulewright.press.components.parts import parts_of
from rulewright.press.options import Options
from rulewright.press.spreadsheet import print_spreadsheet
from rulewright.press.stamp import stamp_of
from rulewright.project import Rules

MM = 72 / 25.4
IN_NO_FONT = "\U00030005"  # a Chinese character so rare that even the Noto fonts lack it
EMPTY_GAME = """\
game "Harbour" for 2 players
language 1
phase play:
    for player in Player: player acts
action wait:
    say "{me} waits."
"""


@dataclass
class Printed:
    files: dict[str, bytes]
    warnings: list[str]
    code: str

    def pages(self, name="cards.pdf"):
        return PdfReader(io.BytesIO(self.files[name])).pages

    def text(self, name="cards.pdf"):
        return " ".join(word for page in self.pages(name) for word in page.extract_text().split())


def write_game(folder, rules):
    (folder / "game.rules").write_text(EMPTY_GAME + rules, encoding="utf-8")
    return folder


def looked_at(game, variants=(), settings=None):
    rules = Rules.find(game, variants, settings)
    return rules.model, rules.look, stamp_of(rules)


def printed(game, variants=(), settings=None, **options):
    model, look, stamp = looked_at(game, variants, settings)
    report = Report()
    files = print_parts(parts_of(model, look, stamp, Options(**options), report), Options(**options), report)
    return Printed(files, [*map(str, report.warnings)], stamp.code)


def printed_sheet(path, look_file=None, **options):
    files, _ = print_spreadsheet(path, Options(**options), report := Report(), look_file=look_file)
    return Printed(files, [*map(str, report.warnings)], "")


def placed(page):
    """Each run of text: its words, its start in millimetres from the bottom left, and the way that it reads."""
    runs = []

    def note(text, outer, inner, font, size):
        x = inner[4] * outer[0] + inner[5] * outer[2] + outer[4]
        y = inner[4] * outer[1] + inner[5] * outer[3] + outer[5]
        if text.strip():
            runs.append((text.strip(), x / MM, y / MM, (round(outer[0]), round(outer[1]))))

    page.extract_text(visitor_text=note)
    return runs


def png(red=200):
    """A picture of one pixel."""

    def chunk(name, data):
        return struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))

    header = struct.pack(">IIBBBBB", 1, 1, 8, 2, 0, 0, 0)
    pixels = zlib.compress(bytes([0, red, 90, 40]))
    return b"\x89PNG\r\n\x1a\n" + chunk(b"IHDR", header) + chunk(b"IDAT", pixels) + chunk(b"IEND", b"")
