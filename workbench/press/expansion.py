"""What `rulewright print --only-changes` makes: a booklet, and the components that an owner of the base game lacks."""

from __future__ import annotations

from dataclasses import asdict

from ..compiler.diagnostics import Report, error
from ..in_browser import thread_pool
from ..project import Rules
from .book.booklet import Expansion, legend_of, write_booklet
from .book.changes_sheet import write_changes
from .book.forms import forms_of
from .book.illustrations import Illustrator
from .book.outline import outline_of
from .book.wording import Wording
from .components import print_parts
from .components.parts import parts_of
from .documents import as_worded, base_of, for_players, paper_data, title_data, warn_of_missing_characters
from .options import Options, seated
from .reference.writing import new_remarks, write_reference
from .stamp import stamp_of
from .typesetting import typeset


def print_expansion(rules: Rules, options: Options, report: Report, players: int | None = None) -> dict[str, bytes]:
    """`rules` must hold their examples."""
    with_examples, rules = rules, for_players(rules)
    if not (base := base_of(rules)):
        raise error(
            "`--only-changes` prints what differs from the base game, and nothing does", None, "add `--variant`"
        )
    model, look, example_files = rules.model, rules.look, rules.request.examples or ()
    players = seated(model, players)
    report.warnings.update(dict.fromkeys(with_examples.model.warnings))
    stamp = stamp_of(with_examples)
    illustrator = Illustrator(with_examples, players, report, low_ink=options.low_ink)
    seats = min(max(players, base.model.fewest_players), base.model.most_players)
    old_set_ups = Illustrator(base, seats, Report(), low_ink=options.low_ink).laid_out_boards
    old = parts_of(base.model, base.look, stamp, options, Report(), old_set_ups)
    new = parts_of(model, look, stamp, options, report, illustrator.laid_out_boards)
    added = new.beyond(old)
    with thread_pool() as pool:
        components = pool.submit(print_parts, added, options, report)
        wording, outline = Wording(look, as_worded(base).said), outline_of(model.manual, example_files)
        shared, drawn = title_data(rules) | paper_data(stamp, options), illustrator.illustrate(only_variants=True)
        changes = write_changes(base.model, model, example_files, wording, name_variants=False)
        remarks = new_remarks(write_reference(rules, report, with_examples=with_examples))
        sizes = {deck.name: deck.count for deck in old.decks}
        enlarges = any(deck.count > sizes.get(deck.name, deck.count) for deck in new.decks)
        expansion = Expansion(added, old.beyond(new), changes, remarks, enlarges)
        book = write_booklet(expansion, " · ".join(shared["edition"]), outline, wording, drawn)
        pages = shared | {"book": asdict(book), "has_changes": False, "legend": legend_of(book, wording)}
        pages["edition"] = [look.standing("An expansion for #", model.title)]
        warn_of_missing_characters([model.title, *shared["edition"], *outline.sections, *wording.said.values()], report)
        files = {"expansion.pdf": typeset("rulebook.typ", pages, look.files | drawn.files)}
        old_forms = forms_of(outline_of(base.model.manual, ()).paragraphs, Wording(base.look))
        if forms := [form for form in forms_of(outline.paragraphs, Wording(look)) if form not in old_forms]:
            files["forms.pdf"] = typeset("forms.typ", shared | {"forms": [*map(asdict, forms)]}, look.files)
        files |= components.result()
    return files
