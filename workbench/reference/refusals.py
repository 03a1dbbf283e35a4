"""A refusal's sentence away from any game, with general words where play would put a piece or a number."""

from __future__ import annotations

import re
from collections.abc import Callable, Hashable

from ..compiler import tree
from ..compiler.constants import in_words
from ..compiler.model import Model
from ..compiler.types import NUMBER, ODDS, TEXT, Kind, ListOf, Record, Thing, Type, Value, Veiled, bare
from ..presentation.looks import Look
from ..words import capitalised, title_of

_HAS_ARTICLE = re.compile(r"\b(?:an?|the|no|your|their|its|each|every|any|that|this|another|one|\w+['’]s) $", re.I)
_IS_COUNTED = re.compile(r"\b(?:\d+|[XYZW]) $")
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
    return fill_in(refusal, model.components.figures.settled, _GeneralWords(look).of)


class _GeneralWords:
    """For the holes of one sentence. A hole that comes twice gets the same words."""

    def __init__(self, look: Look) -> None:
        self._look = look
        self._seen: dict[str, list[Hashable]] = {}

    def of(self, hole: tree.Expr, before: str) -> str:
        words = self._words(hole, before) if self._look.language.startswith("en") else self._bare(hole)
        return capitalised(words) if _STARTS_SENTENCE.search(before) else words

    def _bare(self, hole: tree.Expr) -> str:
        """For a language whose articles we do not know: the title of its kind, in brackets."""
        type_ = _plain_type(hole.type)
        kind = bare(type_.item) if isinstance(type_, ListOf) else type_
        return f"‹{self._look.title_of(kind)}›" if isinstance(kind, Kind) else self._words(hole, "")

    def _words(self, hole: tree.Expr, before: str) -> str:
        match _plain_type(hole.type):
            case Kind() as kind if _HAS_ARTICLE.search(before) or _IS_COUNTED.search(before):
                return self._noun(kind)
            case Kind() as kind:
                return self._thing(hole, kind)
            case ListOf(item=item) if isinstance(kind_ := bare(item), Kind):
                return f"certain {_plural(self._name(kind_))}"
            case type_ if type_ in (NUMBER, ODDS) or isinstance(type_, Record):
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
        options: list[Kind] | list[Thing] = []
        if kind.children and not kind.rows and not kind.is_created:
            options = kind.children
        elif kind.sort in ("table", "enum") and not kind.children:
            options = kind.rows
        if 1 < len(options) <= _MOST_ALTERNATIVES:
            *others, last = (self._name(option) for option in options)
            return f"{', '.join(others)} or {last}"
        return self._name(kind)

    def _name(self, subject: Kind | Thing) -> str:
        """The title of a board or of a shared mat names the whole of it, and not one of its parts."""
        style, title = self._look.style(subject), self._look.title_of(subject)
        if isinstance(subject, Kind) and style.title and (subject.sort == "board" or style.shared_mat):
            title = "space" if subject.sort == "board" else title_of(subject.name)
        return title.lower() if title[1:].islower() and isinstance(subject, Kind) else title

    def _place(self, sort: str, hole: tree.Expr) -> int:
        seen, key = self._seen.setdefault(sort, []), tuple(map(_identity, tree.walk(hole)))
        if key not in seen:
            seen.append(key)
        return seen.index(key)


def _plural(noun: str) -> str:
    return re.sub(r"(?<=[^aeiou])y$", "ie", noun) + ("es" if noun.endswith(("s", "x", "ch", "sh")) else "s")


def _plain_type(type_: Type) -> Type:
    return bare(type_.inner if isinstance(type_, Veiled) else type_)


def _identity(node: tree.Node) -> Hashable:
    return tuple(getattr(node, part, None) for part in ("name", "field", "function", "value"))
