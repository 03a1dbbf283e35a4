"""Files that are too large, or small and asking for too much, are refused with the limit."""

import random
import struct
from zipfile import ZipFile

import pytest
from compiler.sheets.sheet_files import ods, write, xlsx, zipped

from rulewright.compiler.diagnostics import CompileError
from rulewright.compiler.sheets.cards import read_cards

ODS_HEADING = '<table:table-cell office:value-type="string"><text:p>name</text:p></table:table-cell>'


def refused(path, words):
    with pytest.raises(CompileError, match=words):
        read_cards(path)


def ods_row(cells, repeats=1):
    return f'<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>'


def ods_cell(text, repeats=1):
    kind = f'office:value-type="string" table:number-columns-repeated="{repeats}"'
    return f"<table:table-cell {kind}><text:p>{text}</text:p></table:table-cell>"


def test_rows(tmp_path):
    rows = [["name"], *([f"Card {number}"] for number in range(10_000))]
    assert len(read_cards(write(tmp_path / "cards.csv", rows)).cards) == 10_000
    refused(write(tmp_path / "cards.csv", [*rows, ["One more"]]), "at most 10,000")
    refused(write(tmp_path / "cards.csv", rows * 3), "at most 10,000")


def test_copies(tmp_path):
    refused(write(tmp_path / "cards.csv", [["name", "qty"], ["Imp", 10**9]]), r"(?s)50,000.*cell B2 \(Imp\)")


def test_file_size(tmp_path):
    (path := tmp_path / "cards.csv").write_bytes(b"name\n" + b"x" * 10_000_000)
    refused(path, "limit of 10,000,000 bytes")


def test_a_zip_that_unpacks_too_far(tmp_path):
    refused(xlsx(tmp_path / "cards.xlsx", {"Cards": " " * 40_000_001}), "unpacks to more than the limit")


def test_a_zip_that_understates_its_size(tmp_path):
    path = zipped(tmp_path / "cards.ods", {"content.xml": " " * 1_000_000})
    path.write_bytes(path.read_bytes().replace(struct.pack("<I", 1_000_000), struct.pack("<I", 100)))
    refused(path, "damaged")


def test_a_stray_cell_in_the_far_corner(tmp_path):
    cells = '<row r="1"><c r="A1"><v>1</v></c></row><row r="1048576"><c r="XFD1048576"><v>1</v></c></row>'
    refused(xlsx(tmp_path / "cards.xlsx", {"Cards": cells}), 'tab "Cards" reaches as far as XFD1048576')


def test_one_long_string_in_many_cells(tmp_path):
    cells = "<row>" + '<c t="s"><v>0</v></c>' * 2000 + "</row>"
    refused(xlsx(tmp_path / "cards.xlsx", {"Cards": cells}, ["x" * 30_000]), "40,000,000 characters")


@pytest.mark.parametrize(
    ("rows", "words"),
    [
        (ods_row(ods_cell("x", 16_000), 1_000_000), "may span 5,000,000 cells"),
        (ods_row(ods_cell("x" * 1000, 1000), 1000), "40,000,000 characters"),
        (ods_row(ods_cell('<text:s text:c="2000000000"/>')), "40,000,000 characters"),
    ],
    ids=["cells", "text", "spaces"],
)
def test_repeats(tmp_path, rows, words):
    refused(ods(tmp_path / "cards.ods", {"Cards": rows}), words)


def test_formatting_that_runs_to_the_edge_of_the_sheet_is_not_content(tmp_path):
    rest = '<table:table-cell table:number-columns-repeated="16383"/>'
    rows = ods_row(ODS_HEADING + rest) + ods_row(ods_cell("Imp") + rest, 2) + ods_row(rest, 1_048_573)
    [card] = read_cards(ods(tmp_path / "cards.ods", {"Cards": rows})).cards
    assert (card.name, card.copies) == ("Imp", 2)


@pytest.mark.parametrize("suffix", ["xlsx", "ods"])
def test_damage_gives_a_message_and_never_a_traceback(tmp_path, suffix):
    path = write(tmp_path / f"cards.{suffix}", [["name", "qty"], ["Imp", 2], ["Wall", 1]])
    whole, chance, refusals = path.read_bytes(), random.Random(1), 0
    with ZipFile(path) as archive:
        parts = {name: archive.read(name).decode() for name in archive.namelist()}
    for trial in range(200):
        if trial % 2:
            at = chance.randrange(len(whole))
            path.write_bytes(whole[:at] + chance.randbytes(2) + whole[at + 2 :])
        else:
            name = chance.choice([*parts])
            at = chance.randrange(len(parts[name]))
            zipped(
                path, parts | {name: parts[name][:at] + chance.choice(["", "9999", "0", "-"]) + parts[name][at + 1 :]}
            )
        try:
            read_cards(path)
        except CompileError as failure:
            assert path.name in str(failure)
            refusals += 1
    assert refusals > 50


def test_tabs(tmp_path):
    refused(ods(tmp_path / "cards.ods", {f"Tab {number}": "" for number in range(201)}), "limit of 200 tabs")


def test_entities_that_multiply(tmp_path):
    entities = "".join(f'<!ENTITY e{level + 1} "{f"&e{level};" * 10}">' for level in range(9))
    (path := tmp_path / "cards.fods").write_text(f'<!DOCTYPE d [<!ENTITY e0 "x">{entities}]><d>&e9;</d>')
    refused(path, "declares an XML entity")
