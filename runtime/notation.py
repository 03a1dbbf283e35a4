"""Reads a move as a person types it. Letter case, commas and underscores do not matter."""

from __future__ import annotations

import re
from collections.abc import Iterable
from difflib import get_close_matches

from .program import Action, Move, Site
from .shapes import Misspelt, Words
from .world import World


def named_actions(world: World, text: str) -> list[tuple[Action, Words]]:
    """Each action whose name could start the text, with the words after it: `build mine` may be `build_mine`."""
    words = Words(text, world.may_exist)
    first = "".join(words.peek())
    named = []
    for action in world.program.actions:
        if action.name.casefold().startswith(first.casefold()):
            rest = words.copy()
            if rest.skip(action.name) or rest.skip(*action.name.split("_")):
                named.append((action, rest))
    # The spelling that `moves()` uses comes first, and then the longest name.
    return sorted(named, key=lambda each: (each[0].name != first, -len(each[0].name)))


def read_arguments(action: Action, words: Words) -> Move:
    try:
        arguments = tuple(shape.read(words) for shape in action.parameters.values())
        _expect_end(words)
    except Misspelt as mistake:
        raise Misspelt(f"{mistake} Write: {action.usage}") from None
    return action.move(arguments)


def read_answer(world: World, site: Site, text: str) -> Move:
    words = Words(text, world.may_exist)
    words.skip(site.verb)
    declines = site.is_optional and site.answer.skip_keyword(words, "done", "none")
    answer = None if declines else site.answer.read(words)
    _expect_end(words)
    return site[answer]


def _expect_end(words: Words) -> None:
    if words.left:
        raise Misspelt(f"“{words.peek()[0]}” is one word too many.")


def abbreviated(text: str, listed: Iterable[Move]) -> Move | None:
    """The one listed move that reads the same without spaces, or without its first word: `e4`, `g7-h6`."""
    wanted = _squeezed(text)
    found = [move for move in listed if wanted in (_squeezed(move), _squeezed(move.partition(" ")[2]))]
    return found[0] if wanted and len(found) == 1 else None


def _squeezed(text: str) -> str:
    # The gap between two numbers and the sign of one are kept: `1 12` is not `11 2`.
    return re.sub(r"(?<=\w)-(?=[^\W\d])|(?<!\d)[\s,_]+|[\s,_]+(?![\d\s,_])", "", text.casefold().strip())


def unknown_action(text: str, offered: Iterable[Action]) -> str:
    names = [action.name for action in offered]
    word = next(iter(text.split()), "")
    close = get_close_matches(word.casefold(), names, n=1)
    advice = f"Did you mean “{close[0]}”?" if close else f"The actions now are: {', '.join(names)}."
    return f"There is no action “{word[:40]}”. {advice}"
