"""`rulewright check`"""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING

from ...catalogue import locate
from ...compiler.diagnostics import CompileError, Diagnostic, Span
from ...compiler.sources import Request, Shelf
from ...engines import InvalidRules, assemble, compiling
from ...runtime.errors import RulesError
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import counted, remark, show, show_json
from ..watching import Watch, run_or_watch

if TYPE_CHECKING:
    from ...compiler.manual import Article
    from ...compiler.model import Model

NAME = "check"


@dataclass
class Findings:
    title: str | None = None  # None if the rules do not compile
    errors: Sequence[Diagnostic] = ()
    warnings: Sequence[Diagnostic] = ()
    unenforced: list[Article] = field(default_factory=list)
    sheets: Sequence[str] = ()  # which heading of each spreadsheet was taken for which column


def command(
    game: GameArgument,
    variants: Variants = None,
    settings: Settings = None,
    watch: Watch = False,
    as_json: AsJson = False,
) -> None:
    """Find errors and warnings in a game and its examples, and list what is not enforced."""

    def check(request: Request, shelf: Shelf) -> bool:
        findings = _examine(request, shelf)
        (_report_json if as_json else _report)(findings)
        return not findings.errors

    run_or_watch(partial(locate, game, variants or (), parse_settings(settings), examples=True), check, watch=watch)


def _examine(request: Request, shelf: Shelf) -> Findings:
    from ...compiler.pipeline import compile_game
    from ...press.proof import check_look
    from ...reference.unenforced import unenforced

    try:
        with compiling():
            compiled = compile_game(request, shelf)
            check_look(compiled.model, shelf)
        assemble(compiled.files, request, shelf)
    except RulesError as failure:
        located = failure.diagnostics if isinstance(failure, InvalidRules) else ()
        return Findings(errors=located or [Diagnostic(str(failure).removeprefix("error: "))])
    model = compiled.model
    errors, outdated = _problems_of_examples(model, request, shelf)
    warnings = [*dict.fromkeys([*model.warnings, *outdated])]
    return Findings(model.title, errors, warnings, unenforced(model.manual), [*dict.fromkeys(shelf.mappings)])


def _problems_of_examples(model: Model, request: Request, shelf: Shelf) -> tuple[list[Diagnostic], list[Diagnostic]]:
    """Errors and warnings. A base example that compiles only without the variants is no error of theirs."""
    from ...compiler.pipeline import analyse

    broken = [example for example in model.examples if example.problems and not example.superseded_by]
    sound_in_base: set[str] = set()
    if broken and request.variants:
        base = analyse(replace(request, variants={}, settings={}), shelf)
        sound_in_base = {example.title for example in base.examples if not example.problems}
    errors: list[Diagnostic] = []
    warnings: list[Diagnostic] = []
    for example in broken:
        if example.variant is None and example.title in sound_in_base:
            title = f"the example “{example.title}” no longer fits: {example.problems[0].title}"
            hint = f'if that is meant, write `supersedes "{example.title}"` in the variant'
            warnings.append(Diagnostic(title, example.problems[0].span, hint, severity="warning"))
        else:
            errors += example.problems
    return errors, warnings


def _report(findings: Findings) -> None:
    for diagnostics in filter(None, (findings.warnings, findings.errors)):
        remark(f"{CompileError(*diagnostics)}\n")
    for sheet in findings.sheets:
        show(sheet)
    if findings.unenforced:
        show("Not enforced (words and no logic):")
        for article in findings.unenforced:
            show(f"  {article.name}: {shorten(_words(article), 90, placeholder=' ...')}")
    counts = [counted(len(findings.errors), "error"), counted(len(findings.warnings), "warning")]
    counts += [f"{len(findings.unenforced):,} not enforced"] * bool(findings.unenforced)
    show(f"{findings.title + ': ' if findings.title else ''}{', '.join(counts)}")


def _report_json(findings: Findings) -> None:
    def described(diagnostic: Diagnostic) -> dict[str, object]:
        return {"title": diagnostic.title, "hint": diagnostic.hint, **_place(diagnostic.span), "text": str(diagnostic)}

    show_json(
        {
            "game": findings.title,
            "errors": [*map(described, findings.errors)],
            "warnings": [*map(described, findings.warnings)],
            "sheets": findings.sheets,
            "not_enforced": [
                {"name": article.name, "words": _words(article), **_place(article.node.span)}
                for article in findings.unenforced
            ],
        }
    )


def _words(article: Article) -> str:
    return " ".join(paragraph.text for paragraph in article.words)


def _place(span: Span | None) -> dict[str, object]:
    return {"file": span and span.source.shown_as, "line": span and span.line, "column": span and span.column}
