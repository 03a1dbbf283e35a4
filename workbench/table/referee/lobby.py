"""What there is to choose before a game starts."""

from __future__ import annotations

import re
from collections.abc import Sequence
from pathlib import Path

from ...compiler.diagnostics import CompileError
from ...compiler.manual import Article
from ...compiler.markup import unmarked
from ...compiler.model import Model
from ...compiler.sources import SourceFiles
from ...compiler.syntax import nodes
from ...compiler.syntax.outline import names_in, walk
from ...compiler.syntax.parser import parse_file
from ...compiler.types import NUMBER, TRUTH, Kind
from ...project import Address
from ...project.catalogue import variants_in
from ...reference.facts import Fact, facts_of
from ...reference.literals import as_literal
from ...words import spoken, title_of
from ..offer import id_of
from ..replies import GameOptions, GameSummary
from .descriptions import bots_for, players_of
from .rules import rules_on_disk

_MOST_USERS = 3
_COMMENT = re.compile(r'\s#([^"]+)$')
_NOT_RUNNING_TEXT = {"aid", "cost", "heading", "note", "row", "term"}


def games_on_offer(addresses: Sequence[Address]) -> list[GameSummary]:
    """It only parses each game's first file, so it is quick, and a game with mistakes is still listed."""
    return [_summary(address) for address in addresses]


def _summary(address: Address) -> GameSummary:
    path, on_offer = address.file, address.variants_on_offer()
    game = next((node for node in _parsed(path) if isinstance(node, nodes.Game)), None)
    files = variants_in(path.parent) | {name: Path(given) for name, given in on_offer.items() if given != name}
    return {
        "id": id_of(address),
        "title": game.title.plain if game else title_of(path.parent.name),
        "players": [game.fewest.value, (game.most or game.fewest).value] if game else None,
        "variants": {name: title_of(name) for name in on_offer},
        "about_variants": {name: _about(files[name]) for name in on_offer},
        "chosen": [name for name, given in on_offer.items() if given in address.variants],
        "settings": dict(address.settings),
    }


def _parsed(path: Path) -> Sequence[nodes.Node]:
    try:
        return parse_file(SourceFiles({"": path.parent}).source(path.name))
    except CompileError:
        return ()


def _about(variant: Path) -> str:
    """What it sets, and its first paragraph. It is not compiled, so a sentence that needs working out is left out."""
    declarations = _parsed(variant)
    numbers = {each.name.text: each.value.span.text for each in declarations if isinstance(each, nodes.Setting)}
    prose = (node for declaration in declarations for node in walk(declaration) if isinstance(node, nodes.Prose))
    first = next((each for each in prose if not _NOT_RUNNING_TEXT & {*each.tags}), None)
    parts = (
        (each if isinstance(each, str) else numbers.get(each.span.text, "{") for each in first.text.parts)
        if first
        else ()
    )
    sentences = [each for each in re.split(r"(?<=\.) ", " ".join("".join(parts).split())) if "{" not in each]
    before = declarations[: declarations.index(first)] if first in declarations else declarations
    if changes := [f"{each.path.span.text} {each.value.span.text}" for each in before if isinstance(each, nodes.Set)]:
        sentences.insert(0, f"{spoken(', '.join(changes))}.")
    return unmarked(" ".join(sentences).strip())


def options_of(address: Address) -> GameOptions:
    """The seats and settings of a game with these variants."""
    rules = rules_on_disk(address)
    model = rules.model
    facts = [*facts_of(model).values()]
    types = {routine.name: routine.function.result for routine in model.routines if routine.role == "setting"}
    articles = [article for article in model.manual if article.name in model.settings and article.sort == "setting"]
    goals = [
        unmarked(paragraph.text)
        for article in model.manual
        for paragraph in article.paragraphs
        if {"intro", "goal"} & {*paragraph.tags}
    ]
    return {
        "blurb": goals[0] if goals else "",
        "bots": bots_for(rules, address),
        "fewest": model.fewest_players,
        "players": players_of(model, rules.look)[: model.most_players],
        "settings": [
            {
                "name": article.name,
                "label": title_of(article.name),
                "value": as_literal(model.settings[article.name], type_ := types[article.name]),
                "is_number": type_ == NUMBER,
                "choices": _choices(type_),
                "words": unmarked(_help(article, model, facts)),
                "section": article.section,
            }
            for article in articles
        ],
    }


def _help(own: Article, model: Model, facts: list[Fact]) -> str:
    """The comment on a setting's line, its words, a paragraph that quotes it, or else the rules that depend on it."""
    setting, span = own.name, own.node.span
    if comment := _COMMENT.search(span.whole_line):
        return comment[1].strip()
    if own.words:
        return own.words[0].text
    quoting = re.compile(rf"{{[^}}]*\b{re.escape(setting)}\b")
    for article in model.manual:
        for paragraph in (each for part in [article, *article.parts] for each in part.words):
            if quoting.search(paragraph.span.text):
                return paragraph.text
    users = (fact.title for fact in facts if fact.name != setting and fact.node and setting in names_in(fact.node))
    titles = [*dict.fromkeys(filter(None, users))][:_MOST_USERS]
    return f"It bears on: {', '.join(titles)}." if titles else ""


def _choices(type_: object) -> list[str] | None:
    return (
        ["yes", "no"] if type_ == TRUTH else [thing.name for thing in type_.things] if isinstance(type_, Kind) else None
    )
