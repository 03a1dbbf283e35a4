"""Breaks the long lines of generated Python at their brackets, commas and operators.

A statement's comment stays on its first line. A fault on any of its lines then finds the comment by reading upwards.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator

WIDTH = 120
_STEP = 4
_DEEPEST_INDENT = 80  # past it, breaking a line gains too little room
# Where a line may break, from the most readable place to the least. An operator starts the new line.
_BREAKS = {
    "comma": r"(?<=,) ",
    "conditional": r" (?=if |else )",
    "or": r" (?=or )",
    "and": r" (?=and )",
    "comparison": r" (?=[=!<>]= |[<>] )",
    "sum": r" (?=[+-] )",
}
_MARKS = {"assignment": " = ", "comment": "  # "}
_STRING = r"""'(?:[^'\\]++|\\.)*+'|"(?:[^"\\]++|\\.)*+\""""
_PLACES = "|".join(f"(?P<{sort}>{pattern})" for sort, pattern in (_MARKS | _BREAKS).items())
_OUTSIDE = re.compile(rf"""(?=[ '"(\[{{])(?:{_STRING}|(?P<open>[(\[{{])|{_PLACES})""")  # Looking ahead is for speed.
_NEXT_BRACKET = re.compile(rf"""(?:[^'"()\[\]{{}}]++|{_STRING})*+(.)""")
_KEYWORD = re.compile(r"(?:if|elif|return|for \w+ in) ")


def wrapped(module: str) -> str:
    """The same program. Only a single name or string, or very deep nesting, leaves a line over `WIDTH`."""
    return "\n".join(line if len(line) <= WIDTH else _statement(line) for line in module.split("\n"))


class _Outline:
    """What lies outside the brackets and strings of some code."""

    def __init__(self, code: str) -> None:
        self.places: defaultdict[str, list[int]] = defaultdict(list)  # of each sort of break and mark
        self.brackets: list[tuple[int, int]] = []  # where the contents of each pair start and end
        place = 0
        while found := _OUTSIDE.search(code, place):
            place = found.end()
            if found.lastgroup == "open":
                place = _after_closing(code, place)
                self.brackets.append((found.end(), place - 1))
            elif found.lastgroup:
                self.places[found.lastgroup].append(found.start())
                if found.lastgroup == "comment":
                    break

    def best_break(self) -> str | None:
        return next((sort for sort in _BREAKS if sort in self.places), None)

    def longest_brackets(self) -> tuple[int, int]:
        return max(self.brackets, key=lambda pair: pair[1] - pair[0], default=(0, 0))


def _after_closing(code: str, place: int) -> int:
    depth = 1
    while depth:
        found = _NEXT_BRACKET.match(code, place)
        assert found, "generated code closes each bracket on the line that opens it"
        place, depth = found.end(), depth + (1 if found[1] in "([{" else -1)
    return place


def _statement(line: str) -> str:
    code = line.lstrip(" ")
    indent, outline = len(line) - len(code), _Outline(code)
    end = min(outline.places["comment"], default=len(code))
    code, comment = code[:end], code[end:]
    keyword = _KEYWORD.match(code)
    start = keyword.end() if keyword else min((place + 3 for place in outline.places["assignment"]), default=0)
    if outline.best_break():  # Outside brackets, a line cannot break at an operator.
        end -= code.endswith(":")
        lines = _opened(f"{code[:start]}(", code[start:end], f"){code[end:]}", indent)
    else:
        lines = _at_brackets(code, outline, indent)
    first, *others = lines
    return "\n".join([first + comment, *others])


def _expression(code: str, indent: int) -> Iterator[str]:
    """The lines of code that stands inside brackets."""
    if indent + len(code) <= WIDTH or indent > _DEEPEST_INDENT:
        yield " " * indent + code
        return
    outline = _Outline(code)
    if (sort := outline.best_break()) is None:
        yield from _at_brackets(code, outline, indent)
        return
    start, cuts = 0, [*outline.places[sort], len(code)]
    for cut, following in zip(cuts, [*cuts[1:], None], strict=True):
        # Items fill their line, so that a table stays short. Each operand has a line to itself.
        if sort != "comma" or following is None or indent + following - start > WIDTH:
            yield from _expression(code[start:cut], indent)
            start = cut + 1


def _at_brackets(code: str, outline: _Outline, indent: int) -> Iterator[str]:
    start, end = outline.longest_brackets()
    if start == end:
        yield " " * indent + code
    else:
        yield from _opened(code[:start], code[start:end], code[end:], indent)


def _opened(head: str, inside: str, tail: str, indent: int) -> Iterator[str]:
    yield " " * indent + head
    yield from _expression(inside, indent + _STEP)
    yield " " * indent + tail
