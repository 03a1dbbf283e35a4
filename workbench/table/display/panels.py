"""Sorts a scene into the players' panels and the shared parts of the table, and gives the details of one thing."""

from __future__ import annotations

from collections import Counter as Tally
from collections.abc import Container, Iterable, Iterator

from msgspec.structs import replace

from ...compiler.types import Kind
from ...presentation.scene import Item, Ref, Scene
from ...runtime import shapes
from ...runtime.schema import View
from ...runtime.shapes import HIDDEN
from ...words import spoken
from . import Counter, Counters, Details, Display, Entry, Lines, PlayerPanel, Prominence, Thing, Things
from .captions import Captions, key_of
from .entries import Entries
from .figures import Figures
from .tracks import Tracks

_MOST_ON_TOP = 6  # of the game's own values, where the look does not choose
_MOST_MARKS = 3


def display_of(scene: Scene, view: View, captions: Captions, figures: Figures) -> Display:
    panels = _Panels(scene, captions, figures)
    players, shared = [*map(panels.of_player, scene.players)], panels.shared()
    phase = " › ".join(map(spoken, view["phases"][1:]))
    return Display(phase, players, shared, panels.tracks.shared(), dict(panels.things()), figures.highlight())


def details_of(ref: Ref, captions: Captions, figures: Figures) -> Details:
    words, fields = captions.vocabulary, captions.fields(ref)
    kind, design, entries = captions.kind(ref), captions.design(ref), Entries(captions)
    plan, status = words.plan.kinds[kind.name], [*figures.status(ref, kind)]
    told = {plan.design, plan.owner, plan.place}
    columns = (words.column(kind, name) for name in fields if name not in told or fields[name] == HIDDEN)
    shown = (each for each in columns if words.style(each).screen != "nowhere" and each.name != "adjacent")
    own = filter(None, (entries.of(column, fields[column.name], keeps_zero=False) for column in shown))
    where = captions.named_by(ref, plan.place)
    return Details(
        captions.title(ref),
        words.look.title_of(kind),
        face=key_of(design) if design else None,
        owner=captions.owner(ref),
        where=captions.title(where) if where else None,
        entries=[*status, *(_in_words(each, captions) for each in _without_repeats(own, status))],
    )


def _in_words(entry: Entry, captions: Captions) -> Entry:
    """Details stand alone, so they give the titles of things where a panel gives their keys."""
    if not isinstance(entry, Things):
        return entry
    titled = ((captions.title(Ref(*key.split(":"))), copies) for key, copies in entry.things)
    names = [title if copies == 1 else f"{title} ×{copies}" for title, copies in titled]
    return Lines(entry.label, "panel", [", ".join([*names, *[f"{entry.face_down} face down"] * bool(entry.face_down)])])


def _without_repeats(entries: Iterable[Entry], status: list[Entry]) -> Iterator[Entry]:
    """A figure of a look's `status` takes the place of a field with its label."""
    labels = {*map(_label, status)}
    return (entry for entry in entries if _label(entry) not in labels)


def _label(entry: Entry) -> str:
    return entry.counters[0].label if isinstance(entry, Counters) and not entry.label else entry.label


class _Panels:
    def __init__(self, scene: Scene, captions: Captions, figures: Figures) -> None:
        self._scene, self._captions, self._figures, self._words = scene, captions, figures, captions.vocabulary
        self._entries, self.tracks = Entries(captions), Tracks(scene, captions)
        self._places = [place for board in scene.boards for place in board.places]
        self._standing = [(item, place) for place in self._places for item in place.items]
        self._on_boards = {self._ref(item) for item, _ in self._standing if item.kind and item.sort == "piece"}
        self._listed: set[Ref] = {*self.tracks.rows}  # shown somewhere already

    def of_player(self, player: Item) -> PlayerPanel:
        ref, kind = self._ref(player), self._words.model.player
        on_tracks = (track.field for track in self._scene.tracks if track.markers[0].owner)
        names = dict.fromkeys([*on_tracks, *(value.name for value in player.values)])
        status = [*self._figures.status(ref, kind)]
        own = [*self._of_fields(ref, kind, [name for name in names if name not in self.tracks.marked])]
        sites = [Item(each.kind, each.name, owner=each.owner) for each in self._places if each.sort == "site"]
        held = [item for item in (*sites, *self._scene.items) if item.owner == player.name]
        self._listed -= {self._ref(site) for site in sites}  # To name a site, as one's home, is not to hold it.
        owned = self._by_kind(held)
        entries = [*status, *self._stones(player.name), *_without_repeats(own, status), *owned]
        return PlayerPanel(key_of(ref), entries, self.tracks.of_player(player.name))

    def shared(self) -> list[Entry]:
        """Unless the look says what goes on top, that is the first few single values."""
        words, status = self._words, [*self._figures.status(None, None)]
        names = [*(each.name for each in self._scene.shared), *self.tracks.too_long]
        columns = [words.column(None, name) for name in names]
        is_chosen = status or any(words.style(column).screen == "top" for column in columns)
        singles = [] if is_chosen else [column.name for column in columns if _is_single(words.stored[column].shape)]
        own = [*_without_repeats(self._of_fields(None, None, names, singles[:_MOST_ON_TOP]), status)]
        asked_for = (kind for kind in words.model.kinds if words.style(kind).screen in ("top", "panel"))
        rows = [Item(kind.name, row.name) for kind in asked_for if kind.sort == "table" for row in kind.rows]
        items = {self._ref(item): item for item in (*rows, *filter(self._is_worth_showing, self._scene.items))}
        return [*status, *own, *self._by_kind([*items.values()])]

    def things(self) -> Iterator[tuple[str, Thing]]:
        """Call it last, as it describes those that the panels have named."""
        captions, offered = self._captions, (ref for ref, _ in self._scene.offered)
        for ref in sorted({*self._entries.named, *self.tracks.named, *offered}, key=key_of):
            kind, design = captions.kind(ref), captions.design(ref)
            if kind.sort not in ("players", "board"):
                thing = Thing(
                    captions.title(ref), key_of(design) if design else None, captions.owner(ref), self._marks(ref, kind)
                )
                if ref not in self._words.rows or thing.marks or thing.owner is not None:
                    yield key_of(ref), thing

    def _marks(self, ref: Ref, kind: Kind) -> list[Entry]:
        """Its `status`, or else its first few numbers that are not 0."""
        if self._words.style(kind).status:
            return [*self._figures.status(ref, kind)]
        plans, fields = self._words.plan.kinds[kind.name].fields, self._captions.fields(ref)
        columns = (self._words.column(kind, name) for name in fields if plans[name].sort == "counter" and fields[name])
        shown = [each for each in columns if self._words.style(each).screen not in ("details", "nowhere")]
        return [Counters("", "top", [self._entries.counter(each, fields[each.name])]) for each in shown[:_MOST_MARKS]]

    def _ref(self, item: Item) -> Ref:
        return self._words.ref(item.kind, item.name)

    def _of_fields(
        self, ref: Ref | None, kind: Kind | None, names: Iterable[str], on_top: Container[str] = ()
    ) -> Iterator[Entry]:
        words, fields = self._words, self._captions.fields(ref)
        for name in names:
            column, value = words.column(kind, name), fields.get(name)
            hint, held = words.style(column).screen, words.stored[column].holds
            refs = [*self._captions.named(value, words.stored[column].shape)] if held else []
            self._listed.update(ref for ref in refs if ref not in words.rows or hint != "nowhere")
            if hint == "nowhere" or not (entry := self._entries.of(column, value, keeps_zero=True)):
                continue
            is_drawn = refs and (words.kinds[refs[0].kind].sort == "board" or self._on_boards.issuperset(refs))
            usual: Prominence = "top" if name in on_top else "details" if is_drawn and refs[1:] else "panel"
            yield replace(entry, prominence=hint or usual)

    def _stones(self, player: str) -> Iterator[Entry]:
        """How many of a player's stones are on the board, which nobody should have to count."""
        stones = ((item, place) for item, place in self._standing if item.sort == "stone" and item.owner)
        tally = Tally((place.kind, item.held_in or "", item.owner) for item, place in stones)
        for kind, name in dict.fromkeys(each[:2] for each in tally):
            column, count = self._words.kinds[kind].find_field(name), tally[kind, name, player]
            if column and (prominence := self._words.style(column).screen or "panel") != "nowhere":
                yield Counters("", prominence, [Counter("On the board", str(count), count)])

    def _by_kind(self, items: list[Item]) -> Iterator[Entry]:
        """Those that no field has shown. Of declared things that nobody owns, there is seldom much to say."""
        by_kind: dict[str, list[Item]] = {}
        for item in items:
            if self._ref(item) not in self._listed:
                by_kind.setdefault(item.kind, []).append(item)
        for name, group in by_kind.items():
            kind, refs = self._words.kinds[name], [*map(self._ref, group)]
            usual: Prominence = "panel" if group[0].owner or kind.grows else "details"
            if (prominence := self._words.style(kind).screen or usual) != "nowhere":
                yield self._entries.things(self._words.look.title_of(kind), prominence, refs)
            self._listed.update(refs)

    def _is_worth_showing(self, item: Item) -> bool:
        plan = self._words.plan.kinds[item.kind]
        is_made = self._ref(item) not in self._words.rows
        is_changed = any(not value.is_empty and value.name not in (plan.owner, plan.design) for value in item.values)
        is_a_copy = is_made and item.role == "card" and not is_changed  # It lies in a pile, perhaps a hidden one.
        return not is_a_copy and (is_made or is_changed or bool(plan.owner and item.role == "card"))


def _is_single(shape: shapes.Shape) -> bool:
    return not isinstance(shape.inner if isinstance(shape, shapes.Maybe) else shape, shapes.ListOf | shapes.Record)
