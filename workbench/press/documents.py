"""What every printed document of a game starts from."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from itertools import groupby
from typing import Any

from ..compiler.diagnostics import Report
from ..compiler.sources import Request
from ..project import Rules
from .book.aid import write_aid
from .book.illustrations import Illustrations
from .book.outline import outline_of
from .book.rulebook import write_rulebook
from .book.wording import Wording
from .fonts import advice_for
from .options import Options
from .stamp import Stamp
from .typesetting import missing_characters

Pages = dict[str, Any]  # what a template reads
_ONLY_FOR_EXAMPLES = {"example", "exampledefaults", "procedure", "value", "prose", "section"}


def title_data(rules: Rules) -> Pages:
    variants = [article.name for article in rules.model.manual if article.sort == "variant"]
    edition = [*dict.fromkeys(variants), *[rules.look.standing("House rules")] * bool(rules.request.settings)]
    return {
        "title": rules.model.title,
        "edition": edition,
        "accent": rules.look.accent,
        "dark": rules.look.dark,
    } | rules.look.in_its_language


def paper_data(stamp: Stamp, options: Options) -> Pages:
    return {"stamp": str(stamp), "paper": options.page, "low_ink": options.low_ink}


def for_players(rules: Rules) -> Rules:
    """Without the files in `examples/`, if they add anything that would print: a row, a field, a card or a look."""
    model, files = rules.model, rules.request.examples or ()
    spans = [article.node.span for article in model.manual if article.sort not in _ONLY_FOR_EXAMPLES]
    spans += [edit.node.span for article in model.manual for edit in article.edits]
    spans += [thing.span for kind in model.kinds for thing in kind.numbered]
    spans += [column.span for column in model.fields if not column.is_internal]
    adds = any(span.source.name in files for span in spans)
    return rules.asking(replace(rules.request, examples=None)) if adds else rules


@lru_cache(maxsize=2)  # While a variant is being edited, its base stays the same.
def as_worded(base: Rules) -> Wording:
    """Writes the base game's documents only to learn what they say, and where."""
    wording, outline = Wording(base.look), outline_of(base.model.manual, ())
    write_rulebook(base.model, outline, wording, Illustrations())
    write_aid(base.model, outline, wording)
    return wording


def base_of(rules: Rules) -> Rules | None:
    """The game without its variants and settings, if it has any."""
    request = rules.request
    return rules.asking(Request(request.game)) if request.variants or request.settings else None


def warn_of_missing_characters(texts: list[str], report: Report) -> None:
    missing = sorted(missing_characters(texts))
    for advice, characters in groupby(sorted(missing, key=advice_for), advice_for):
        shown = " ".join([*characters][:20])
        report.warn(f"no font has these characters, so the PDF files show empty boxes: {shown}", None, advice)
