"""`rulewright check`"""

from __future__ import annotations

from functools import partial
from textwrap import shorten
from typing import TYPE_CHECKING

from ...compiler.diagnostics import CompileError, Diagnostic, Span
from ...project import Rules
from ..options import AsJson, GameArgument, Settings, Variants, parse_settings
from ..output import counted, remark, show, show_json
from ..watching import Watch, run_or_watch

if TYPE_CHECKING:
    from ...compiler.manual import Article
    from ...findings import Findings

NAME = "check"


def command(
    game: GameArgument,
    variants: Variants = None,
    settings: Settings = None,
    watch: Watch = False,
    as_json: AsJson = False,
) -> None:
    """Find errors and warnings in a game and its examples, and list what is not enforced."""

    from ...findings import examine

    def check(rules: Rules) -> bool:
        findings = examine(rules)
        (_report_json if as_json else _report)(findings)
        return not findings.errors

    run_or_watch(partial(Rules.find, game, variants or (), parse_settings(settings), examples=True), check, watch=watch)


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
