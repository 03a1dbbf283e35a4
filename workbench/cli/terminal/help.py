"""What `help` says: the commands, and the rules' own words for an action or a card."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ...compiler.diagnostics import did_you_mean
from ...compiler.markup import unmarked
from ...compiler.syntax import nodes
from ...presentation.scene.words import heading
from ...project import Rules
from ...runtime.edition import Edition
from ...words import loosely

if TYPE_CHECKING:
    from ...compiler.manual import Article, Paragraph

COMMANDS = {
    "moves [WORDS]": "list every legal move, or those with these words in them",
    "why MOVE": "tell what a move would cost, or which rule forbids it",
    "help [NAME]": "this page, or what the rules say of an action, a card or any other name",
    "look": "show the whole position",
    "log": "show all that has happened",
    "undo": "go back to the last decision that a person made",
    "wait": "where several may move, let another go first",
    "save [FILE]": "save the game, and keep that file up to date",
    "quit": "stop; an unfinished game is saved",
}


class Help:
    def __init__(self, edition: Edition) -> None:
        self._edition = edition
        self._actions = {action.name: action for action in edition.program.actions}

    def overview(self, offered: Sequence[str]) -> Iterator[str]:
        yield "Type a move, or its number in the list. The first words of a move list the ways to finish it."
        yield from (f"  {usage:14}  {meaning}" for usage, meaning in COMMANDS.items())
        if clashes := [usage.split()[0] for usage in COMMANDS if usage.split()[0] in self._actions]:
            yield f"This game has an action `{clashes[0]}`. For the command, type `/{clashes[0]}`."
        goals = [unmarked(each.text) for rule in self._articles for each in _paragraphs(rule) if "goal" in each.tags]
        if goals:
            yield "\n" + " ".join(dict.fromkeys(goals))
        if offered:
            yield "\nThe actions now; `help NAME` tells more:"
        for name in offered:
            words = next((_texts(article) for article in self._articles if article.name == name and article.words), [])
            opening = re.split(r"(?<=[.!?]) ", words[0])[0] if words else ""
            yield f"  {self._actions[name].usage}  {opening}".rstrip()

    def about(self, name: str) -> Iterator[str]:
        described = [article for article in self._articles if article.words or _columns(article)]
        found = [article for article in described if loosely(article.name) == loosely(name)]
        action = next((action for action in self._actions.values() if loosely(action.name) == loosely(name)), None)
        if not found and action is None:
            names = {*self._actions, *(article.name for article in described)}
            advice = did_you_mean(name, sorted(names), "`help` lists the actions.")
            yield f"The rules have no words on “{name}”; {advice}"
            return
        yield found[0].name if action is None else action.usage
        texts = (text for article in found for part in (article, *article.parts) for text in _texts(part))
        yield from (f"  {text}" for text in dict.fromkeys(texts))
        yield from (f"  {column}" for article in found for column in _columns(article))

    @cached_property
    def _articles(self) -> list[Article]:
        """From the copy of the rules that the game was started with, which a resumed game has too."""
        manual = Rules.of(self._edition.origin).model.manual
        return [part for article in manual for part in (article, *article.parts)]


def _paragraphs(article: Article) -> list[Paragraph]:
    return [*filter(None, [article.introduction]), *article.paragraphs]


def _texts(article: Article) -> list[str]:
    """Without notes, or the lines for the player aid, which say the same in short."""
    printed = [words for words in article.words if "note" not in words.tags]
    return [unmarked(words.text) for words in [each for each in printed if "aid" not in each.tags] or printed]


def _columns(article: Article) -> list[str]:
    """What a row of a table holds besides its words. It never changes, so no position shows it."""
    cells = article.node.cells if isinstance(article.node, nodes.Entry) else {}
    typed = {name: getattr(cell, "text", "") for name, cell in cells.items() if name not in ("name", "text", "logic")}
    return [f"{heading(name)}: {text}" for name, text in typed.items() if text]
