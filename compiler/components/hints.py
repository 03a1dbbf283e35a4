"""A game's `look` blocks, filed under what they describe, and the hints in them that say what a thing is."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import TYPE_CHECKING, NamedTuple, cast, get_args

from ..diagnostics import Report, did_you_mean, error, listing
from ..syntax import nodes
from ..types import Field, Kind, Thing
from .component import Role

if TYPE_CHECKING:
    from ..model import Model

Subject = Kind | Thing | Field | None  # None is the game

# The keys that are read here, and what each may describe. The others only say how something is drawn.
KEYS = {
    "role": "board kind row field",
    "print": "board kind row field",
    "count": "kind row field",
    "per_player": "board kind row field",
    "place": "kind",
    "owner": "kind",
    "facing": "kind",
    "spaces": "field",
    "dice": "game",
    "regions": "board",
    "laid_out": "board",
    "tiles": "board",
}
NOTHING = "nothing"
_ANSWERS = ("yes", "no")
_ROLES = {
    "board": ("board", "track", "mat"),
    "kind": ("card", "tile", "piece", "token", "die", "mat"),
    "row": ("card", "tile", "piece", "token", "mat"),
    "field": ("tile", "piece", "token", "die", "track"),
}
# The words that a key takes. A role may be narrower, by what it describes.
WORDS = {
    "role": (*get_args(Role), NOTHING),
    "print": ("cards", "tokens", NOTHING),
    "per_player": _ANSWERS,
    "laid_out": _ANSWERS,
    "tiles": _ANSWERS,
}


class Declared(NamedTuple):
    """What the hints say that a subject is. Either part may be missing."""

    role: Role | None = None
    printed_as: str | None = None

    @property
    def is_nothing(self) -> bool:
        return self.role is None and self.printed_as == NOTHING


class Hints:
    def __init__(self, model: Model) -> None:
        self.report = Report()
        self.written: defaultdict[Subject, list[nodes.Hint]] = defaultdict(list)
        self._read: defaultdict[Subject, dict[str, nodes.Expr]] = defaultdict(dict)
        has_variants = any(article.variant for article in model.manual)
        for article in model.manual:
            if isinstance(block := article.node, nodes.Look):
                with self.report.recovering():
                    # A variant may remove what the game's own look describes.
                    for subject in _subjects(model, block.subject, may_be_gone=has_variants and not article.variant):
                        self._file(subject, block)

    def _file(self, subject: Subject, block: nodes.Look) -> None:
        """A later hint replaces an earlier one, so a variant can restyle its game."""
        self.written[subject] += block.hints
        own, sort = self._read[subject], sort_of(subject)
        keys = {hint.name.text for hint in block.hints}
        if keys & {"role", "print"} == {"role"}:  # A new role is printed in its own way.
            own.pop("print", None)
        for hint in block.hints:
            if sort in KEYS.get(key := hint.name.text, "").split():
                with self.report.recovering():
                    if key == "role":
                        one_of(hint.value, f"{sort}'s role", (*_ROLES[sort], NOTHING))
                    elif key in WORDS:
                        one_of(hint.value, "way to print" if key == "print" else "answer", WORDS[key])
                    own[key] = hint.value

    def own_keys(self, subject: Subject) -> set[str]:
        return {hint.name.text for hint in self.written.get(subject, ())}

    def keys(self, subject: Kind | Thing | Field) -> set[str]:
        return {key for source in _sources(subject) for key in self.own_keys(source)}

    def get(self, subject: Subject, key: str) -> nodes.Expr | None:
        """Its own hint, or else that of its kind."""
        return next((self._read[each][key] for each in _sources(subject) if key in self._read.get(each, ())), None)

    def says(self, subject: Kind | Thing | Field, key: str) -> bool | None:
        return None if (answer := self.get(subject, key)) is None else _word(answer) == "yes"

    def declared(self, subject: Kind | Thing | Field) -> Declared:
        """The nearest `role` holds, with the nearest `print` that is no further off."""
        printed_as = None
        for source in _sources(subject):
            own = self._read.get(source, {})
            if printed_as == NOTHING:  # This one is left out of its kind.
                break
            printed_as = printed_as or ("print" in own and _word(own["print"])) or None
            if "role" in own:
                role = _word(own["role"])
                return Declared(None, NOTHING) if role == NOTHING else Declared(cast("Role", role), printed_as)
        return Declared(None, printed_as)

    def is_undrawn(self, column: Field) -> bool:
        return (way := self.get(column, "print")) is not None and _word(way) == NOTHING


def sort_of(subject: Subject) -> str:
    if isinstance(subject, Kind):
        return "board" if subject.sort == "board" else "kind"
    return "game" if subject is None else "row" if isinstance(subject, Thing) else "field"


def spelling(value: nodes.Expr) -> str:
    """A word may be written with or without quotation marks."""
    return value.plain if isinstance(value, nodes.Text) else value.span.text


def one_of(value: nodes.Expr, what: str, choices: Collection[str], also: str = "") -> str:
    if (word := _word(value)) not in choices:
        advice = f"choose {listing(choices, most=40)}{also}"
        raise error(f"there is no {what} `{spelling(value)}`", value.span, did_you_mean(word, choices, advice))
    return word


def _word(value: nodes.Expr) -> str:
    return spelling(value).casefold()


def _sources(subject: Subject) -> Iterator[Subject]:
    """Where its hints may come from, the nearest first."""
    if isinstance(subject, Thing):
        yield subject.copies[0] if subject.copies else subject
        subject = subject.kind
    yield from subject.lineage if isinstance(subject, Kind) else [subject]


def _subjects(model: Model, path: nodes.Path | None, *, may_be_gone: bool) -> list[Subject]:
    if path is None:
        return [None]
    known: list[Kind | Thing | Field] = [*model.kinds, *model.state]
    name, complaint = path.name, "nothing in these rules is called"
    owner = next((kind for kind in model.kinds if kind.name == name.text), None)
    if path.part and owner:
        known = [*owner.all_fields, *owner.declared]
        name, complaint = path.part, f"{owner} has no field or row"
    elif path.part:
        known, complaint = [*model.kinds], "there is no kind or table"
    elif not owner:
        known += [thing for kind in model.kinds for thing in kind.numbered]
    found: list[Subject] = [subject for subject in known if subject.name == name.text]
    if not found and not may_be_gone:
        raise error(f"{complaint} `{name.text}`", name.span, did_you_mean(name.text, [each.name for each in known]))
    return found
