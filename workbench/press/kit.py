"""Everything that `rulewright print` makes of a game, as files in memory."""

from __future__ import annotations

from dataclasses import asdict

from ..compiler.diagnostics import Report
from ..in_browser import thread_pool
from ..project import Rules
from .book.aid import write_aid
from .book.changes_sheet import write_changes
from .book.forms import forms_of
from .book.illustrations import Illustrations, Illustrator
from .book.outline import outline_of
from .book.rulebook import write_rulebook
from .book.wording import Wording
from .components import print_parts
from .components.parts import parts_of
from .documents import Pages, as_worded, base_of, for_players, paper_data, title_data, warn_of_missing_characters
from .exports.set_up import arrange_game
from .exports.virtual_tables import virtual_tables
from .faces import CardFaces
from .options import Options, seated
from .reference.editions import RECORD, read_edition, record_of, write_errata
from .reference.pages import pages_of
from .reference.rendering import reference_html, reference_pdf
from .reference.writing import write_reference
from .stamp import Stamp, stamp_of
from .typesetting import page_count, typeset
from .web_page import web_page


def print_game(rules: Rules, options: Options, report: Report, players: int | None = None) -> dict[str, bytes]:
    """`rules` must hold their examples. The set-up picture and the aids are for `players`; by default, the most."""
    players = seated(rules.model, players)
    report.warnings.update(dict.fromkeys(rules.model.warnings))
    stamp = stamp_of(rules)
    illustrator = Illustrator(rules, players, report, low_ink=options.low_ink)
    with_examples, rules = rules, for_players(rules)
    # typst works outside Python's lock, so the other files are typeset while the rulebook is still being written.
    with thread_pool() as pool:
        parts = parts_of(rules.model, rules.look, stamp, options, report, illustrator.laid_out_boards)
        components = pool.submit(print_parts, parts, options, report)
        reference, errata, record = _reference(rules, with_examples, stamp, options, report)
        later = {
            "reference.pdf": pool.submit(reference_pdf, reference, parts.faces, report),
            "reference.html": pool.submit(reference_html, reference, parts.faces),
        }
        later |= {"errata.pdf": pool.submit(typeset, "changes.typ", errata, rules.look.files)} if errata else {}
        documents, pictures = _documents(rules, illustrator.illustrate(), stamp, options, players, report)
        pdfs = {name: pool.submit(typeset, f"{name}.typ", pages, pictures, report) for name, pages in documents.items()}
        page = web_page("rulebook", documents["rulebook"], pictures)
        files = {f"{name}.pdf": pdf.result() for name, pdf in pdfs.items()} | {"rulebook.html": page}
        files |= {name: file.result() for name, file in later.items()} | {RECORD: record} | components.result()
    if (length := page_count(files["aid.pdf"]) // players) > 1:
        hint = "shorten or remove some of the paragraphs tagged [aid]"
        report.warn(f"the player aid does not fit one page, and runs to {length}", None, hint)
    return files | virtual_tables(
        lambda: arrange_game(parts, rules.scene_plan, illustrator.after_set_up(players), files, options.page, report),
        options,
        report,
    )


def illustrations_of(rules: Rules) -> Illustrations:
    return Illustrator(rules, rules.model.most_players, Report(), low_ink=False).illustrate()


def web_rulebook(rules: Rules, drawn: Illustrations | None = None, *, marked: bool = False) -> bytes:
    """The `rulebook.html` of `print_game`, with nothing typeset. Given its illustrations, it needs no engine.

    `marked` adds the attributes that lead from its words and numbers to their source.
    """
    players, stamp, drawn = rules.model.most_players, stamp_of(rules), drawn or illustrations_of(rules)
    printed = for_players(rules).marked if marked else for_players(rules)
    documents, pictures = _documents(printed, drawn, stamp, Options(), players, None)
    return web_page("rulebook", documents["rulebook"], pictures)


def web_reference(rules: Rules, *, marked: bool = False) -> bytes:
    """The `reference.html` of `print_game`. It has the questions of the examples in `rules`."""
    stamp = stamp_of(rules)
    printed = for_players(rules).marked if marked else for_players(rules)
    pages, _, _ = _reference(printed, rules, stamp, Options(), Report())
    return reference_html(pages, CardFaces.of(printed.model, printed.look))


def _reference(
    rules: Rules, with_examples: Rules, stamp: Stamp, options: Options, report: Report
) -> tuple[Pages, Pages | None, bytes]:
    """The data of the reference and of any errata sheet, and the record for the next edition."""
    earlier = read_edition(options.changed_since, report) if options.changed_since else []
    reference = write_reference(rules, report, earlier, with_examples)
    records, shared = [*reference.records(), *reference.retired], title_data(rules) | paper_data(stamp, options)
    pages = pages_of(reference, is_new_edition=bool(earlier)) | shared
    if not earlier:
        return pages, None, record_of(records)
    groups = [*map(asdict, write_errata(earlier, records, reference.contents.wording))]
    words = {
        "subtitle": rules.look.standing("Errata for the Rules Reference"),
        "if_none": rules.look.standing("No rule has changed since the earlier edition."),
    }
    return pages, {"groups": groups, "legend": {}} | words | shared, record_of(records)


def _documents(
    rules: Rules, drawn: Illustrations, stamp: Stamp, options: Options, players: int, report: Report | None
) -> tuple[dict[str, Pages], dict[str, bytes]]:
    """The data of each text document, and the pictures that they show.

    With no `report` it is for a screen, so it needs no typesetter, and leaves out the sheet of changes.
    """
    model, look, request = rules.model, rules.look, rules.request
    base = base_of(rules)
    wording = Wording(look, as_worded(base).said if base else None)
    outline = outline_of(model.manual, request.examples or ())
    shared = title_data(rules)
    edition = shared["edition"]
    seats = [{"name": seat.title, "colour": look.colour_of(seat.name)} for seat in model.player.numbered[:players]]
    documents: dict[str, Pages] = {
        "rulebook": {"book": asdict(write_rulebook(model, outline, wording, drawn)), "has_changes": bool(base)},
        "aid": {"panels": [*map(asdict, write_aid(model, outline, wording))], "seats": seats},
    }
    if forms := forms_of(outline.paragraphs, wording):
        documents["forms"] = {"forms": [*map(asdict, forms)]}
    documents["rulebook"]["icons"] = {name: number for number, name in enumerate(sorted(wording.icons_used))}
    if base and report is not None:
        groups = write_changes(base.model, model, request.examples or (), wording, name_variants=len(edition) > 1)
        documents["changes"] = {"groups": [*map(asdict, groups)]}
    if report is not None:
        warn_of_missing_characters([model.title, *edition, *outline.sections, *wording.said.values()], report)
    shared |= paper_data(stamp, options) | {"legend": wording.legend}
    return {name: pages | shared for name, pages in documents.items()}, look.files | drawn.files
