"""A refusal's sentence away from any game, with general words where play would put a piece or a number."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable

from ..compiler import tree
from ..compiler.constants import in_words
from ..compiler.marked import substituted
from ..compiler.model import Model
from ..compiler.types import NUMBER, ODDS, TEXT, Kind, ListOf, Record, Thing, Type, Value, Veiled, bare
from ..presentation.looks import Look
from ..words import capitalised, title_of

# An article or a count, perhaps with an adjective after it.
_HAS_ARTICLE = re.compile(
    r"\b(?:(?:an?|the|no|your|their|its|each|every|any|another)(?: (?!of )\w+)?|that|this|one|\w+['’]s|\d+|[XYZW]) $",
    re.I,
)
_AFTER_AN_AMOUNT = re.compile(r"\b[XYZW] $")
_DOUBLED_WORD = re.compile(r"\b([a-z]{3,}) (certain )?\1((?:e?s)?)\b")
_STARTS_SENTENCE = re.compile(r"(?:^|[.!?] )$")
_LETTERS = "XYZW"
_MOST_ALTERNATIVES = 3


def fill_in(
    text: tree.Expr, known: Callable[[tree.Expr], Value], unknown: Callable[[tree.Expr, str], str], before: str = ""
) -> str:
    """`known` gives a hole's value, or None. `unknown` is then given the hole and the words before it."""
    match text:
        case tree.Op(name="record", operands=(tree.Const(value=tree.Message() as message), *holes)):
            words = message.pieces[0]
            for hole, piece in zip(holes, message.pieces[1:], strict=True):
                words += fill_in(hole, known, unknown, before + words) + piece
            return words
        case tree.Cond() if text.type == TEXT:  # In doubt, it is the plural.
            return fill_in(text.then if known(text.test) else text.otherwise, known, unknown, before)
    value = known(text)
    return unknown(text, before) if value is None else in_words(value, text.type)


def in_general(refusal: tree.Expr, model: Model, look: Look) -> str:
    """`{ship} is {n} steps from {to}.` as "The ship is X steps from the port."."""
    words = fill_in(refusal, model.components.figures.settled, _GeneralWords(look).of)
    if not look.language.startswith("en"):
        return words
    return substituted(_DOUBLED_WORD, lambda found: found.expand(r"\2\1\3"), words)  # as in "no {slot} slot"


class _GeneralWords:
    """For the holes of one sentence. A hole that comes twice gets the same words."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self._seen: dict[str, list[Hashable]] = {}

    def of(self, hole: tree.Expr, before: str) -> str:
        hole = _what_it_shows(hole)
        words = self._words(hole, before) if self._look.language.startswith("en") else self._bare(hole)
        return capitalised(words) if _STARTS_SENTENCE.search(before) else words

    def _bare(self, hole: tree.Expr) -> str:
        """For a language whose articles we do not know: the title of its kind, in brackets."""
        type_ = _plain_type(hole.type)
        kind = bare(type_.item) if isinstance(type_, ListOf) else type_
        return f"‹{self._look.title_of(kind)}›" if isinstance(kind, Kind) else self._words(hole, "")

    def _words(self, hole: tree.Expr, before: str) -> str:
        match _plain_type(hole.type):
            case Kind() as kind if _AFTER_AN_AMOUNT.search(before) and not _few_rows(kind):
                return f"of the {self._noun(kind)}"
            case Kind() as kind if _HAS_ARTICLE.search(before) or _few_rows(kind):
                return self._noun(kind)
            case Kind() as kind:
                return self._thing(hole, kind)
            case ListOf(item=item) if isinstance(kind_ := bare(item), Kind):
                return "certain " * (not _HAS_ARTICLE.search(before)) + _plural(self._name(kind_))
            case type_ if type_ in (NUMBER, ODDS, ListOf(NUMBER)) or isinstance(type_, Record):
                return _LETTERS[self._place("number", hole) % len(_LETTERS)]
        return "…"

    def _thing(self, hole: tree.Expr, kind: Kind) -> str:
        noun = self._noun(kind)
        if isinstance(hole, tree.Var):
            return f"the other {noun}" if self._place(noun, hole) else f"the {noun}"
        if kind.sort == "players":
            return "a player"
        match hole:
            case tree.Read(keys=(tree.Var(type=Kind() as owner) as var,)) if self._noun(owner) != noun:
                return f"{'your' if var.name == 'me' else f'{self._thing(var, owner)}’s'} {noun}"
        return f"the other {noun}" if self._place(noun, hole) else f"the {noun}"

    def _noun(self, kind: Kind) -> str:
        """A kind that only gathers others, or a very short table, is better known by what it holds."""
        options: list[Kind] | list[Thing] = _few_rows(kind)
        if kind.children and not kind.rows and not kind.is_created:
            options = kind.children
        if 1 < len(options) <= _MOST_ALTERNATIVES:
            *others, last = (self._name(option) for option in options)
            return f"{', '.join(others)} or {last}"
        return self._name(kind)

    def _name(self, subject: Kind | Thing) -> str:
        """A kind's title may name the whole of it, as on the back of a deck. It is used if it names one of them too."""
        title = self._look.title_of(subject)
        if isinstance(subject, Kind) and {*title.lower().split()}.isdisjoint(title_of(subject.name).lower().split()):
            title = title_of(subject.name)
        return title.lower() if title[1:].islower() and isinstance(subject, Kind) else title

    def _place(self, sort: str, hole: tree.Expr) -> int:
        seen, key = self._seen.setdefault(sort, []), tuple(map(_identity, tree.walk(hole)))
        if key not in seen:
            seen.append(key)
        return seen.index(key)


def _few_rows(kind: Kind) -> list[Thing]:
    rows = kind.rows if kind.sort in ("table", "enum") and not kind.children else []
    return rows if 1 < len(rows) <= _MOST_ALTERNATIVES else []


def _what_it_shows(hole: tree.Expr) -> tree.Expr:
    """A value that puts one amount into words, or that names one thing, stands for that amount or thing."""
    if not (isinstance(hole, tree.Call) and hole.type == TEXT and len(hole.arguments) == 1):
        return hole
    [shown] = hole.arguments
    messages = [node.value for node in tree.walk(*hole.function.body) if isinstance(node, tree.Const)]
    inner = [type_ for each in messages if isinstance(each, tree.Message) for type_ in each.holes]
    is_name = bool(inner) and all(isinstance(_plain_type(type_), Kind) for type_ in inner)
    return shown if is_name or not isinstance(bare(shown.type), Kind) else hole


def _plural(noun: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def _plain_type(type_: Type) -> Type:
    return bare(type_.inner if isinstance(type_, Veiled) else type_)


def _identity(node: tree.Node) -> Hashable:
    return tuple(getattr(node, part, None) for part in ("name", "field", "function", "value"))
