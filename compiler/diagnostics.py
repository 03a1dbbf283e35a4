"""Errors and warnings as values, and the one place that renders them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from difflib import SequenceMatcher, get_close_matches
from functools import cached_property
from itertools import accumulate
from typing import Literal

from . import limits

_WIDEST_EXCERPT = 160
_CLOSE, _SLIP = 0.65, 0.8  # how alike two names are, from 0 to 1
_LONGEST_COMPARED = 100  # characters; comparing two words takes quadratic time


@dataclass(frozen=True, eq=False)
class Source:
    """A text that rules were read from."""

    name: str  # the same on every machine, so it may go into generated code and saves
    text: str = field(repr=False)
    shown_as: str  # what the designer calls it

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    @cached_property
    def line_starts(self) -> list[int]:
        return [0, *accumulate(len(line) + 1 for line in self.lines)]

    @property
    def file(self) -> str:
        """The name of the file that it is, or is a part of."""
        return self.name

    def place(self, line: int, column: int) -> str:
        return f"{self.shown_as}:{line}:{column}"


@dataclass(frozen=True, slots=True)
class Span:
    source: Source
    line: int = 1
    column: int = 1
    width: int = 1

    def __str__(self) -> str:
        return self.source.place(self.line, self.column)

    @property
    def whole_line(self) -> str:
        return self.source.lines[min(self.line, len(self.source.lines)) - 1]

    @property
    def text(self) -> str:
        """The spanned words, as far as the end of their first line."""
        return self.whole_line[self.column - 1 : self.column - 1 + self.width]

    @property
    def offset(self) -> int:
        """Of its start, in the text of its source."""
        return self.source.line_starts[min(self.line, len(self.source.lines)) - 1] + self.column - 1

    @property
    def whole_text(self) -> str:
        return self.source.text[self.offset : self.offset + self.width]

    @property
    def unwrapped(self) -> str:
        """All the spanned words, on one line."""
        lines, left = [self.text], self.width - len(self.text) - 1
        while left > 0 and self.line + len(lines) <= len(self.source.lines):
            lines.append(self.source.lines[self.line + len(lines) - 1][:left])
            left -= len(lines[-1]) + 1
        return " ".join(map(str.strip, lines)) if len(lines) > 1 else self.text


@dataclass(frozen=True)
class Diagnostic:
    title: str
    span: Span | None = None
    hint: str = ""
    related: tuple[tuple[Span, str], ...] = ()
    severity: Literal["error", "warning"] = "error"

    def __str__(self) -> str:
        lines = [f"{self.severity}: {self.title}"]
        if self.span:
            lines += _excerpt(self.span, self.hint)
        elif self.hint:
            lines.append(f"  {self.hint}")
        for span, label in self.related:
            lines += _excerpt(span, label)
        # Messages quote the rules, which must not get to control a terminal.
        return "".join(c if c.isprintable() or c == "\n" else "?" for c in "\n".join(lines))


def _excerpt(span: Span, label: str) -> list[str]:
    start = max(0, span.column - _WIDEST_EXCERPT // 2) if len(span.whole_line) > _WIDEST_EXCERPT else 0
    shown = span.whole_line[start : start + _WIDEST_EXCERPT].replace("\n", " ")
    indent = span.column - 1 - start
    carets = "^" * max(1, min(span.width, len(shown.rstrip()) - indent))
    gutter = " " * len(str(span.line))
    return [
        f"  {span}",
        f"{span.line} | {shown}".rstrip(),
        f"{gutter} | {' ' * indent}{carets} {label}".rstrip(),
    ]


class CompileError(Exception):
    """The rules cannot be compiled, for the reasons in `diagnostics`."""

    def __init__(self, *diagnostics: Diagnostic) -> None:
        super().__init__(*diagnostics)
        self.diagnostics = diagnostics

    def __str__(self) -> str:
        shown = [str(diagnostic) for diagnostic in self.diagnostics[: limits.ERRORS_SHOWN]]
        if hidden := len(self.diagnostics) - len(shown):
            shown.append(f"... and {'at least ' * isinstance(self, Abandoned)}{hidden} more")
        return "\n\n".join(shown)


class Abandoned(CompileError):
    """Nothing recovers from this: the rules are past a limit, so looking for further errors could take too long."""


def error(title: str, span: Span | None, hint: str = "", *related: tuple[Span, str]) -> CompileError:
    """An error to raise. The nearest `Report.recovering` notes it and carries on."""
    return CompileError(Diagnostic(title, span, hint, related))


def past_limit(title: str, span: Span | None, hint: str = "") -> Abandoned:
    return Abandoned(Diagnostic(title, span, hint))


class Report:
    """Collects diagnostics, so that one run shows several.

    One that `carries_on` lets every pass run whatever the errors. That fills an editor's index of names, but its later
    errors may only follow from earlier ones, so they are not for showing.
    """

    def __init__(self, *, carries_on: bool = False) -> None:
        self.carries_on = carries_on
        # Dictionaries, because text that is checked once for each use must be reported once.
        self.errors: dict[Diagnostic, None] = {}
        self.warnings: dict[Diagnostic, None] = {}

    def add(self, failure: CompileError) -> None:
        self.errors.update(dict.fromkeys(failure.diagnostics))
        if isinstance(failure, Abandoned) or (len(self.errors) >= limits.ERRORS and not self.carries_on):
            raise Abandoned(*sorted(self.errors, key=_reading_order)) from None

    def warn(self, title: str, span: Span | None, hint: str = "", *related: tuple[Span, str]) -> None:
        self.warnings[Diagnostic(title, span, hint, related, "warning")] = None

    @contextmanager
    def recovering(self) -> Iterator[None]:
        try:
            yield
        except CompileError as failure:
            self.add(failure)

    def stop_on_errors(self) -> None:
        if self.errors and not self.carries_on:
            raise CompileError(*sorted(self.errors, key=_reading_order))


def _reading_order(diagnostic: Diagnostic) -> tuple[str, int]:
    # Each cell of a spreadsheet is a source of its own, and their faults already come row by row.
    span = diagnostic.span
    return (span.source.file, span.line) if span else ("", 0)


def did_you_mean(word: str, candidates: Iterable[str], otherwise: str = "") -> str:
    by_folded = {candidate.casefold(): candidate for candidate in candidates if len(candidate) <= _LONGEST_COMPARED}
    close = get_close_matches(word.casefold(), by_folded, n=1, cutoff=_CLOSE)
    return f"did you mean `{by_folded[close[0]]}`?" if close else otherwise


def nearest_names(name: str, candidates: Iterable[str], otherwise: str = "") -> str:
    """For a name that was guessed more than mistyped: up to three that look like it, or share a word with it."""

    def stems(each: str) -> set[str]:
        return {word[:4] for word in each.casefold().split("_") if len(word) > 2}

    def likeness(candidate: str) -> float:
        return SequenceMatcher(None, name.casefold(), candidate.casefold()).ratio()

    short = [each for each in dict.fromkeys(candidates) if max(len(each), len(name)) <= _LONGEST_COMPARED]
    if slips := [each for each in short if likeness(each) >= _SLIP]:
        return did_you_mean(name, slips)
    near = [each for each in short if stems(each) & stems(name) or likeness(each) >= _CLOSE]
    near.sort(key=lambda each: -len(stems(each) & stems(name)) - likeness(each))
    return f"did you mean {listing(near[:3])}?" if near else otherwise


def listing(words: Iterable[str], last: str = "or", most: int = 12) -> str:
    """`a`, `b` or `c`"""
    quoted = [f"`{word}`" for word in words]
    if len(quoted) > most:
        return ", ".join(quoted[:most]) + ", ..."
    return f" {last} ".join(filter(None, [", ".join(quoted[:-1]), *quoted[-1:]]))
