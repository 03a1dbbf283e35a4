"""Everything that `rulewright print` makes of a game, as files in memory."""

from __future__ import annotations

from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict, replace
from typing import Any

from ..compiler.diagnostics import Report
from ..compiler.sources import Request
from ..project import Rules
from .book.aid import write_aid
from .book.changes_sheet import write_changes
from .book.forms import forms_of
from .book.illustrations import Illustrations, Illustrator
from .book.outline import outline_of
from .book.rulebook import write_rulebook
from .book.wording import Wording
from .components import print_components
from .options import Options, seated
from .reference.editions import RECORD, read_edition, record_of, write_errata
from .reference.pages import pages_of
from .reference.writing import write_reference
from .stamp import Stamp, stamp_of
from .typesetting import missing_characters, page_count, typeset
from .web_page import web_page

Pages = dict[str, Any]  # what a template reads
_ONLY_FOR_EXAMPLES = {"example", "exampledefaults", "procedure", "value", "prose", "section"}


def print_game(rules: Rules, options: Options, report: Report, players: int | None = None) -> dict[str, bytes]:
    """`rules` must hold their examples. The set-up picture and the aids are for `players`; by default, the most."""
    players = seated(rules.model, players)
    report.warnings.update(dict.fromkeys(rules.model.warnings))
    stamp = stamp_of(rules.model.title, rules.request, rules.sources, rules.look.files)
    illustrator = Illustrator(rules, players, report, low_ink=options.low_ink)
    with_examples, rules = rules, _for_players(rules)
    # typst works outside Python's lock, so the components are typeset while the rulebook is still being written.
    with ThreadPoolExecutor() as pool:
        set_ups = illustrator.laid_out_boards
        components = pool.submit(print_components, rules.model, rules.look, stamp, options, report, set_ups)
        documents, pictures = _documents(rules, illustrator.illustrate(), stamp, options, players, report)
        pdfs = {name: pool.submit(typeset, f"{name}.typ", pages, pictures) for name, pages in documents.items()}
        reference, errata, record = _reference(rules, with_examples, stamp, options, report)
        pdfs["reference"] = pool.submit(typeset, "reference.typ", reference, rules.look.files)
        pdfs |= {"errata": pool.submit(typeset, "changes.typ", errata, rules.look.files)} if errata else {}
        texts = {
            "rulebook.html": web_page("rulebook", documents["rulebook"], pictures),
            "reference.html": web_page("reference", reference, rules.look.files),
            RECORD: record,
        }
        files = {f"{name}.pdf": pdf.result() for name, pdf in pdfs.items()} | texts | components.result()
    if (length := page_count(files["aid.pdf"]) // players) > 1:
        hint = "shorten or remove some of the paragraphs tagged [aid]"
        report.warn(f"the player aid does not fit one page, and runs to {length}", None, hint)
    # For whoever watches the source files. Any earlier, and the engines would count pictures among their sources.
    rules.sources.files.update(rules.look.picture_sources)
    return files


def web_rulebook(rules: Rules) -> bytes:
    """The `rulebook.html` of `print_game`, with nothing typeset."""
    players, report = rules.model.most_players, Report()
    stamp = stamp_of(rules.model.title, rules.request, rules.sources, rules.look.files)
    drawn = Illustrator(rules, players, report, low_ink=False).illustrate()
    documents, pictures = _documents(_for_players(rules), drawn, stamp, Options(), players, report)
    return web_page("rulebook", documents["rulebook"], pictures)


def web_reference(rules: Rules) -> bytes:
    """The `reference.html` of `print_game`, with nothing typeset. It has the questions of the examples in `rules`."""
    stamp = stamp_of(rules.model.title, rules.request, rules.sources, rules.look.files)
    for_players = _for_players(rules)
    pages, _, _ = _reference(for_players, rules, stamp, Options(), Report())
    return web_page("reference", pages, for_players.look.files)


def _reference(
    rules: Rules, with_examples: Rules, stamp: Stamp, options: Options, report: Report
) -> tuple[Pages, Pages | None, bytes]:
    """The data of the reference and of any errata sheet, and the record for the next edition."""
    earlier = read_edition(options.changed_since, report) if options.changed_since else []
    reference = write_reference(rules, report, earlier, with_examples)
    records, shared = [*reference.records(), *reference.retired], _title_data(rules) | _paper_data(stamp, options)
    pages = pages_of(reference, is_new_edition=bool(earlier)) | shared
    if not earlier:
        return pages, None, record_of(records)
    groups = [*map(asdict, write_errata(earlier, records, reference.contents.wording))]
    words = {"subtitle": "Errata for the Rules Reference", "if_none": "No rule has changed since the earlier edition."}
    return pages, {"groups": groups, "legend": {}} | words | shared, record_of(records)


def _title_data(rules: Rules) -> Pages:
    variants = [article.name for article in rules.model.manual if article.sort == "variant"]
    edition = [*dict.fromkeys(variants), *[rules.look.standing("House rules")] * bool(rules.request.settings)]
    return {
        "title": rules.model.title,
        "edition": edition,
        "accent": rules.look.accent,
        "dark": rules.look.dark,
    } | rules.look.in_its_language


def _paper_data(stamp: Stamp, options: Options) -> Pages:
    return {"stamp": str(stamp), "paper": options.page, "low_ink": options.low_ink}


def _for_players(rules: Rules) -> Rules:
    """Without the files in `examples/`, if they add anything that would print: a row, a field, a card or a look."""
    model, files = rules.model, rules.request.examples or ()
    spans = [article.node.span for article in model.manual if article.sort not in _ONLY_FOR_EXAMPLES]
    spans += [edit.node.span for article in model.manual for edit in article.edits]
    spans += [thing.span for kind in model.kinds for thing in kind.numbered] + [column.span for column in model.fields]
    adds = any(span.source.name in files for span in spans)
    return rules.asking(replace(rules.request, examples=None)) if adds else rules


def _documents(
    rules: Rules, drawn: Illustrations, stamp: Stamp, options: Options, players: int, report: Report
) -> tuple[dict[str, Pages], dict[str, bytes]]:
    """The data of each text document, and the pictures that they show."""
    documents = _write(rules, drawn, players, report)
    paper = _paper_data(stamp, options)
    return {name: pages | paper for name, pages in documents.items()}, rules.look.files | drawn.files


def _write(rules: Rules, drawn: Illustrations, players: int, report: Report) -> dict[str, Pages]:
    model, look, request = rules.model, rules.look, rules.request
    base = rules.asking(Request(request.game)) if request.variants or request.settings else None
    wording = Wording(look, _as_worded(base).said if base else None)
    outline = outline_of(model.manual, request.examples or ())
    shared = _title_data(rules)
    edition = shared["edition"]
    seats = [{"name": seat.title, "colour": look.colour_of(seat.name)} for seat in model.player.numbered[:players]]
    documents: dict[str, Pages] = {
        "rulebook": {"book": asdict(write_rulebook(model, outline, wording, drawn)), "has_changes": bool(base)},
        "aid": {"panels": [*map(asdict, write_aid(model, outline, wording))], "seats": seats},
    }
    if forms := forms_of(outline.paragraphs, wording):
        documents["forms"] = {"forms": [*map(asdict, forms)]}
    documents["rulebook"]["icons"] = {name: number for number, name in enumerate(sorted(wording.icons_used))}
    if base:
        groups = write_changes(base.model, model, request.examples or (), wording, name_variants=len(edition) > 1)
        documents["changes"] = {"groups": [*map(asdict, groups)]}
    if missing := missing_characters([model.title, *edition, *outline.sections, *wording.said.values()]):
        hint = "rulebook.html shows them; the PDF files have empty boxes in their place"
        report.warn(f"the printing fonts lack these characters: {' '.join(sorted(missing)[:20])}", None, hint)
    return {name: pages | shared | {"legend": wording.legend} for name, pages in documents.items()}


def _as_worded(base: Rules) -> Wording:
    """Writes the base game's documents only to learn what they say, and where."""
    wording, outline = Wording(base.look), outline_of(base.model.manual, ())
    write_rulebook(base.model, outline, wording, Illustrations())
    write_aid(base.model, outline, wording)
    return wording
