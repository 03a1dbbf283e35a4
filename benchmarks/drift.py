"""How many wrong numbers `check` finds, when they are planted one at a time in the cards and amendments of our games.

A place is any number in the words, typed or quoted, or a number in the logic that the words mention. It is made 2
larger, and counts as found if there is a new warning.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import NamedTuple

from rulewright.compiler.diagnostics import CompileError, Span
from rulewright.compiler.manual import Article
from rulewright.compiler.syntax import nodes
from rulewright.compiler.syntax.outline import walk
from rulewright.project import Rules
from rulewright.project.catalogue import BUNDLED

PLANTED, SEED = 50, 2


class Place(NamedTuple):
    rules: Rules
    side: str
    span: Span  # of the line or cell
    old: str
    new: str


def places(rules: Rules, variant: str | None) -> Iterator[Place]:
    model = rules.model
    rows = {part.name: part for table in model.manual for part in table.parts if part.sort == "row"}
    for article in model.manual:
        if isinstance(article.node, nodes.Card | nodes.Rule | nodes.Amendment) and bool(article.variant) == bool(
            variant
        ):
            yield from _in_article(rules, article, rows.get(article.name) if article.sort == "card" else None)


def _in_article(rules: Rules, article: Article, row: Article | None) -> Iterator[Place]:
    words = {*article.words, *(p for part in [*article.parts, *filter(None, [row])] for p in part.paragraphs)}
    for paragraph in sorted(words, key=lambda each: each.text):
        line = paragraph.span.whole_line
        for found in re.finditer(r"(?<![\w{])\d+\b|\{(\w+)\}", paragraph.span.text):
            value = rules.model.settings.get(found[1]) if found[1] else int(found[0])
            if type(value) is int and (start := paragraph.span.column - 1 + found.start()) < len(line):
                wrong = f"{line[:start]}{value + 2}{line[start + len(found[0]) :]}"
                yield Place(rules, "words", paragraph.span, line, wrong)
    said = {number for paragraph in words for number in re.findall(r"\b\d+\b", paragraph.text)}
    for number in (node for node in walk(article.node) if isinstance(node, nodes.Number) and str(node.value) in said):
        line, start = number.span.whole_line, number.span.column - 1
        yield Place(
            rules, "logic", number.span, line, f"{line[:start]}{number.value + 2}{line[start + number.span.width :]}"
        )


def is_found(place: Place) -> bool | None:
    """None if the wrong number cannot be planted there."""
    snapshot, file = place.rules.snapshot, place.span.source.name.partition(", cell ")[0]
    text = snapshot.files[file].decode()
    if text.count(place.old) != 1:
        return None
    planted = replace(snapshot, files={**snapshot.files, file: text.replace(place.old, place.new).encode()})
    try:
        return len(Rules.restore(planted).model.warnings) > len(place.rules.model.warnings)
    except CompileError:
        return None


def main() -> None:
    editions = [
        (game.parent, variant)
        for game in sorted(BUNDLED.glob("*/game.rules"))
        for variant in [None, *sorted(game.parent.glob("variants/*"))]
    ]
    loaded = [(Rules.find(game, [variant] if variant else []), variant) for game, variant in editions]
    false_alarms = sum(len(rules.model.warnings) for rules, _ in loaded)
    candidates = [place for rules, variant in loaded for place in places(rules, variant and variant.name)]
    Random(SEED).shuffle(candidates)
    planted, found = Counter[str](), Counter[str]()
    for place in candidates:
        if planted.total() < PLANTED and (result := is_found(place)) is not None:
            planted[place.side] += 1
            found[place.side] += result
            if not result:
                print(f"missed: {place.new.strip()}")
    for side in planted:
        print(f"in the {side}: {found[side]} of {planted[side]}")
    print(f"found {found.total()} of {planted.total()}, chosen from {len(candidates)} places")
    print(f"warnings on the {len(loaded)} games and variants as they stand: {false_alarms}")


if __name__ == "__main__":
    main()
