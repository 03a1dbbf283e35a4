"""The part of a generated C file that tells the runtime what the game is made of. See `runtime/native/world.h`."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from itertools import accumulate

from ..lower import Lowered
from ..tree import QUESTION, Function, Message, Op, Site, Var, walk
from ..types import NUMBER, ODDS, TEXT, TRUTH, Field, Kind, ListOf, Record, Type, Veiled, bare
from .data import Unsupported, is_nested, nesting
from .indexes import Index
from .names import Names, cells, is_grown
from .reuse import Reuse

_MOST_VERDICTS = 63
Case = tuple[int, str]


class Shapes:
    """Numbers each type, as far as sampling and the collector must know it."""

    def __init__(self, kinds: Sequence[Kind]) -> None:
        self.rows: dict[str, int] = {}
        self.parts: list[int] = []
        self._kinds = {kind: number for number, kind in enumerate(kinds)}
        self._starts: dict[tuple[int, ...], int] = {}

    def of(self, type_: Type) -> int:
        match type_ := bare(type_):
            case Kind():
                return self._row("THING", self._kinds[type_])
            case ListOf():
                return self._row("LIST", self.of(type_.item))
            case Record():
                return self.of_record(type_.parts.values())
            case Veiled():
                return self.of_record([type_.inner, NUMBER])
        if type_ == TEXT:
            return self._row("TEXT")
        if is_nested(type_):
            return self._row("LIST", self.of(NUMBER)) if type_ == ODDS else self._row("OPAQUE")
        return self._row("TRUTH" if type_ == TRUTH else "PLAIN")

    def of_record(self, types: Iterable[Type]) -> int:
        parts = tuple(map(self.of, types))
        if parts not in self._starts:
            self._starts[parts] = len(self.parts)
            self.parts += parts
        return self._row("PARTS", self._starts[parts])

    def _row(self, sort: str, of: int = 0) -> int:
        return self.rows.setdefault(f"{{{sort}, {of}}}", len(self.rows))


class Description:
    """Build it after the functions: only then is it known which tables, constants and allowances they use."""

    def __init__(self, lowered: Lowered, names: Names, indexes: Sequence[Index], reuse: Reuse) -> None:
        model = lowered.model
        self._lowered, self._names = lowered, names
        self.shapes = Shapes(model.kinds)
        if len(model.verdicts) > _MOST_VERDICTS:
            raise Unsupported(f"there are more than {_MOST_VERDICTS} `bots stop` and `bots note` lines")

        self.members = [*map(self._member, (field for field in lowered.state if not is_grown(field)))]
        self.members += [f"uint64_t {index.name(names)}[{index.values + 1}][{index.words}];" for index in indexes]
        self.indexes = [(names.storage(index.field), index.name(names)) for index in indexes]
        self.grown = [*map(names.field, names.grown)]
        self.roster = names.storage(lowered.rosters[model.player])
        self.main = names.function(lowered.main)
        self.calls = {"score": self._call(model.score, "seat"), "closing": self._call(model.closing)}
        self.invariants = [*map(self._call, model.invariants)]
        self.verdicts = [(verdict.stops, self._call(verdict.test)) for verdict in model.verdicts]
        self.tables = [(name, self._words(field.start_values())) for field, name in names.tables.items()]
        self.descriptions = self._descriptions()
        self.switches = self._switches()
        self.readers = [(names.field(field), reuse.readers[field]) for field in lowered.state if field in reuse.readers]
        self.sizes = self._sizes() | {"REUSED_VALUES": len(reuse.functions)}

    def _member(self, field: Field) -> str:
        return f"V {self._names.field(field)}{f'[{cells(field)}]' if field.owner or field.key else ''};"

    def _words(self, values: Iterable[object]) -> list[str]:
        return [*map(self._names.constants.word, values)]

    def _call(self, function: Function | None, *arguments: str) -> str:
        return f"{self._names.function(function)}({', '.join(['s', *arguments])})" if function else "0"

    def _sizes(self) -> dict[str, int]:
        """They are constants so that the C compiler drops whatever this game does not use."""
        lowered, model, names = self._lowered, self._lowered.model, self._names
        asking = [node for function in lowered.functions for node in walk(*function.body) if isinstance(node, Op)]
        return {
            "CONSTANT_WORDS": len(names.constants.words),
            "KINDS": len(model.kinds),
            "FAMILIES": len(names.families),
            "STEMS": sum(len(family.stems) for family in names.families),
            "FIELDS": len(lowered.state),
            "GROWN_FIELDS": len(names.grown),
            "SECRETS": sum(field.viewers is not None for field in lowered.state),
            "MESSAGES": len(lowered.messages),
            "PHASES": len(lowered.phases),
            "FRAMES": len(lowered.frames),
            "ALLOWANCES": max(names.allowances, default=-1) + 1,
            "COUNTERS": model.counters,
            "INVARIANTS": len(model.invariants),
            "SCORED": int(model.score is not None),
            "ACTIONS": len(lowered.actions),
            "MOST_ARGUMENTS": max([1, *(len(action.effect.params) - 1 for action in lowered.actions)]),
            "ADVICE": sum(action.leaning is not None for action in lowered.actions),
            "PICKS": any(action.pick for action in model.actions) + any(site.pick for site in lowered.sites),
            "INTERRUPTIONS": sum(action.routine.timing != "ordinary" for action in lowered.actions),
            "CHOICES": sum(site.sort == "choice" for site in lowered.sites),
            "SEALED": sum(site.is_at_once for site in lowered.sites),
            "CROWDS": sum(node.name == "ask_all" or (node.name == "ask" and _asks_several(node)) for node in asking),
        }

    def _descriptions(self) -> dict[str, list[str]]:
        lowered, names, shapes = self._lowered, self._names, self.shapes
        stems = [len(family.stems) for family in names.families]
        own_frames: list[list[Type]] = [[NUMBER], [], [NUMBER, ODDS]]  # A sealed move is nested, as odds are.
        frames = [*own_frames, *([_sampled(var) for var in part.params] for part in lowered.frames)]
        saved_piles: list[Field | None] = [None for saved in own_frames for _ in saved]
        saved_piles += [var.pile for part in lowered.frames for var in part.params]
        parameters = [[var.type for var in action.effect.params[1:]] for action in lowered.actions]
        return {
            "Field FIELD_TABLE": [*map(self._field, lowered.state)],
            "Family FAMILY_TABLE": [
                _row(len(family.numbered), first, count)
                for family, first, count in zip(names.families, accumulate([0, *stems]), stems, strict=False)
            ],
            "Frame FRAME_TABLE": [
                _row(len(saved), shapes.of_record(saved), first)
                for saved, first in zip(frames, accumulate([0, *map(len, frames)]), strict=False)
            ],
            "Site SITE_TABLE": [*map(self._site, lowered.sites)],
            "Action ACTION_TABLE": [
                _row(len(types), nesting(map(is_nested, [NUMBER, *types])), action.routine.timing != "ordinary")
                for action, types in zip(lowered.actions, parameters, strict=True)
            ],
            "const int SAVED_PILES": [str(self._pile(pile)) for pile in [*saved_piles, None]],
            "const int FAMILY_OF_KIND": [str(names.number(kind)) for kind in lowered.model.kinds],
            "const int PHASE_OF_ALLOWANCE": [
                names.allowances.get(number, "-1") for number in range(max(names.allowances, default=-1) + 2)
            ],
            "const int MESSAGE_SHAPES": [str(shapes.of_record([NUMBER, *_holes(text)])) for text in lowered.messages],
            "Shape SHAPE_TABLE": [*shapes.rows],
            "const int PART_SHAPES": [*map(str, shapes.parts)],
        }

    def _pile(self, pile: Field | None) -> int:
        return self._lowered.state.index(pile) if pile else -1

    def _site(self, site: Site) -> str:
        return _row(
            self.shapes.of(site.answer), self._pile(site.pile), site.is_optional, site.has_otherwise, site.holds_names
        )

    def _field(self, field: Field) -> str:
        names, start = self._names, tuple(field.start_values())
        gives_name = any(kind.named_after is field for kind in self._lowered.model.kinds)
        return _row(
            0 if is_grown(field) else f"offsetof(World, {names.field(field)})",
            names.field(field) if is_grown(field) else -1,
            self.shapes.of(field.type),
            self._lowered.model.kinds.index(field.owner) if field.owner else -1,
            field.width,
            cells(field),
            *self._words([start, field.default]),
            field.is_internal,
            field.viewers is not None,
            isinstance(field.type, ListOf),
            field.is_pile,
            field.is_pointer,
            field.is_made_up,
            field.is_personal,
            field.owner is not None and not gives_name and len(set(start)) <= 1,
        )

    def _switches(self) -> dict[str, list[Case]]:
        """Each function by which the runtime calls the game, with its cases."""
        lowered, names = self._lowered, self._names

        def on_moves(functions: Iterable[Function | None]) -> list[Case]:
            return [
                (number, self._call(own, "seat", *(f"move->arguments[{n}]" for n in range(len(own.params) - 1))))
                for number, own in enumerate(functions)
                if own
            ]

        def resumed(part: Function) -> str:
            saved = [f"s->stack_top[{place}]" for place in range(len(part.params))]
            return f"s->stack_top -= {len(saved) + 1}, {self._call(part, 'result', *saved)}"

        def members(kind: Kind) -> str:
            roster = lowered.rosters.get(kind)
            return names.storage(roster) if roster else names.constants.word(tuple(t.index for t in kind.things))

        return {
            "effect": on_moves(action.effect for action in lowered.actions),
            "refusal": on_moves(action.routine.refusal for action in lowered.actions),
            "leaning": on_moves(action.leaning for action in lowered.actions),
            "pick_by_action": on_moves(action.routine.pick for action in lowered.actions),
            "pick_by_answer": [
                (names.number(site), self._call(site.pick, "seat", "answer")) for site in lowered.sites if site.pick
            ],
            "menu": [(names.number(site), self._call(site.menu, "seat")) for site in lowered.sites if site.menu],
            "resume": [*enumerate(map(resumed, lowered.frames))],
            "members": [*enumerate(map(members, lowered.model.kinds))],
            "viewers": [
                (number, self._call(field.viewers, *["owner"] * bool(field.owner)))
                for number, field in enumerate(lowered.state)
                if field.viewers
            ],
        }


def _row(*parts: object) -> str:
    return "{" + ", ".join(str(part).lower() if isinstance(part, bool) else str(part) for part in parts) + "}"


def _asks_several(ask: Op) -> bool:
    return not (isinstance(questions := ask.operands[0], Op) and questions.name == "list")


def _sampled(var: Var) -> Type:
    return _unchanging(var.type) if var.holds_names else var.type


def _holes(text: Message) -> list[Type]:
    return [_unchanging(hole) if place in text.names else hole for place, hole in enumerate(text.holes)]


def _unchanging(type_: Type) -> Type:
    """A type that the collector takes for the same, and in which a sample finds nothing to deal afresh."""
    return QUESTION if is_nested(type_) else NUMBER
