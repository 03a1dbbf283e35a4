"""The legal moves, grouped by action and numbered."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from rich.console import Group, RenderableType
from rich.padding import Padding
from rich.table import Column, Table
from rich.text import Text

from ...presentation.scene import Scene
from ...runtime.previews import Previewer
from ...runtime.program import Move
from .screen import Screen
from .tables import Tables

# Past this many moves, the actions with the most of them are folded to one line each.
_MOST_UNFOLDED = 70
_LONGEST_UNSPLIT = 6
_MOST_IN_WORDS = 20  # moves that were asked for, each on a line of its own
_NUMBER = re.compile(r"-?[0-9]{1,18}")


class Menu:
    def __init__(self, moves: Sequence[Move], scene: Scene | None = None, previewer: Previewer | None = None) -> None:
        self._previewer = previewer
        items = dict(scene.offered) if scene else {}
        self._named = {
            choice.move: [items[ref] for ref in choice.targets] for choice in (scene.choices if scene else ())
        }
        groups = sorted(_grouped(moves).values(), key=lambda group: " " not in group[0])
        self.moves = [move for group in groups for _, row in _split(group) for move in row]
        # If `3` could mean either `drop 3` or the third move, a slip would play the wrong one.
        takes_number = [bool(_NUMBER.fullmatch(move.partition(" ")[2])) for move in moves]
        is_numeric = all(takes_number) or any(n and m.action is None for n, m in zip(takes_number, moves, strict=True))
        self._numbers = {} if is_numeric else {move: number for number, move in enumerate(self.moves, 1)}

    def is_number(self, typed: str) -> bool:
        return bool(self._numbers and _NUMBER.fullmatch(typed))

    def numbered(self, typed: str) -> Move | None:
        return self.moves[int(typed) - 1] if 1 <= int(typed) <= len(self.moves) else None

    def starting(self, typed: str) -> list[Move]:
        """The moves whose first words are these."""
        wanted = _words(typed)
        return [move for move in self.moves if _words(move)[: len(wanted)] == wanted]

    def containing(self, typed: str) -> list[Move]:
        wanted = {*_words(typed)}
        return [move for move in self.moves if wanted <= {*_words(move)}]

    def reordered(self, typed: str) -> Move | None:
        """The one move with a list in it that has the same words, such as the squares of a shape in another order."""
        wanted = sorted(_words(typed))
        found = [move for move in self.moves if "[" in move and sorted(_words(move)) == wanted]
        return found[0] if len(found) == 1 else None

    def picture(self, screen: Screen, only: Sequence[Move] | None = None) -> RenderableType:
        """Given `only`, it shows those moves and folds nothing."""
        if only is not None and len(only) <= _MOST_IN_WORDS and self._previewer:
            return self._in_words(screen, only)
        groups = _grouped(self.moves if only is None else only)
        folded = _folded(groups) if only is None else set()
        rows: list[tuple[str, list[Text]]] = []
        for verb, moves in groups.items():
            if run := _run_of_numbers(moves) if not self._numbers else None:
                price = self._price(moves[0])
                rows.append((verb, [Text(run), *[screen.text(f"{moves[0]} {price}", "dim")] * bool(price)]))
            elif verb in folded:
                rows.append(
                    (
                        verb,
                        [screen.text(f"{len(moves):,} moves, such as `{moves[0]}`; type `{verb}` to list them", "dim")],
                    )
                )
            else:
                rows += [(start, self._priced(screen, own, start)) for start, own in _split(moves)]
        # The moves of one word share the last row.
        bare = [entry for start, entries in rows if not start for entry in entries]
        rows = [row for row in rows if row[0]] + [("", bare)] * bool(bare)
        table = Table(box=None, show_header=False, padding=(0, 2, 0, 0), pad_edge=False)
        table.add_column(overflow="fold")
        table.add_column(overflow="fold")
        room = screen.console.width - 4 - max((len(start) for start, _ in rows), default=0)
        for start, entries in rows:
            table.add_row(screen.text(start, "bold"), Text("\n").join(_flowed(entries, room)))
        listed = (move for verb, moves in groups.items() if verb not in folded for move in moves)
        examples = (moves[0] for verb, moves in groups.items() if moves[0].action and moves[0].action.label)
        notes = [*self._meanings(screen, examples), *self._figures(screen, listed)]
        return Padding(Group(table, *Tables(screen, False).labelled(notes)), (0, 0, 0, 2), expand=False)

    def _in_words(self, screen: Screen, moves: Sequence[Move]) -> RenderableType:
        """A line for each move, with its label and its price."""
        assert self._previewer is not None
        table = Table.grid(Column(overflow="fold"), Column(overflow="fold"), padding=(0, 2))
        for move in moves:
            label, price = self._previewer.label(move), self._price(move)
            is_telling = _words(label) != _words(move) and move.action is not None
            words = [screen.text(label)] * is_telling + [screen.text(price, "dim")] * bool(price)
            # Rich wraps the first column if the second has no width at all.
            table.add_row(self._entry(screen, move, ""), Text(" ").join(words or [Text(" ")]))
        notes = Tables(screen, False).labelled(self._figures(screen, moves))
        return Padding(Group(table, *notes), (0, 0, 0, 2), expand=False)

    def _meanings(self, screen: Screen, moves: Iterable[Move]) -> list[tuple[str, Text]]:
        """What the arguments stand for, where there are several."""
        if (previewer := self._previewer) is None:
            return []
        return [(f"{move}:", screen.text(previewer.label(move), "dim")) for move in moves if len(move.arguments) > 1]

    def _price(self, move: Move) -> str:
        words = self._previewer.price(move).words if self._previewer else ""
        return words and f"[{words}]"

    def _priced(self, screen: Screen, moves: Sequence[Move], start: str) -> list[Text]:
        """A price that a whole row shares stands once, at its end."""
        entries, prices = [self._entry(screen, move, start) for move in moves], [*map(self._price, moves)]
        if len({*prices}) == 1 and len(moves) > 1 and prices[0]:
            return [*entries, screen.text(f"each {prices[0]}", "dim")]
        return [
            Text.assemble(entry, " ", screen.text(price, "dim")) if price else entry
            for entry, price in zip(entries, prices, strict=True)
        ]

    def _figures(self, screen: Screen, moves: Iterable[Move]) -> list[tuple[str, Text]]:
        """A line for each card that the moves name. Copies of a card share one."""
        faces = dict.fromkeys(item.face for move in moves for item in self._named.get(move, ()) if item.face)
        return [(f"{face.title}:", screen.text(", ".join(map(" ".join, face.figures)), "dim")) for face in faces]

    def _entry(self, screen: Screen, move: Move, start: str) -> Text:
        rest = screen.text(move.removeprefix(f"{start} ") if start else move)
        return Text.assemble((f"{self._numbers[move]}) ", "cyan"), rest) if self._numbers else rest


def _words(text: str) -> list[str]:
    return re.findall(r"[^\W_]+", text.casefold())


def _grouped(moves: Iterable[Move], words: int = 1) -> dict[str, list[Move]]:
    groups: dict[str, list[Move]] = {}
    for move in moves:
        groups.setdefault(" ".join(move.split(" ")[:words]), []).append(move)
    return groups


def _split(moves: list[Move]) -> Iterable[tuple[str, list[Move]]]:
    """An action's moves under the words that they share: a row for each first argument, if there are many."""
    action = moves[0].action
    if " " not in moves[0]:
        return [("", moves)]
    is_long = action is not None and len(action.parameters) > 1 and len(moves) > _LONGEST_UNSPLIT
    splits_cleanly = not any(move.partition(" ")[2].startswith(("(", "[")) for move in moves)
    by_first = _grouped(moves, 2)
    return (by_first if is_long and splits_cleanly and len(by_first) < len(moves) else _grouped(moves)).items()


def _folded(groups: dict[str, list[Move]]) -> set[str]:
    folded, shown = set(), 0
    for verb, moves in sorted(groups.items(), key=lambda group: len(group[1])):
        shown += len(moves)
        if shown > _MOST_UNFOLDED and len(moves) > _LONGEST_UNSPLIT:
            folded.add(verb)
    return folded


def _run_of_numbers(moves: Sequence[Move]) -> str | None:
    tails = [move.partition(" ")[2] for move in moves]
    if len(tails) < 3 or not _NUMBER.fullmatch(tails[0]):
        return None
    is_run = all(tail == str(number) for number, tail in enumerate(tails, int(tails[0])))
    return f"{tails[0]} to {tails[-1]}" if is_run else None


def _flowed(entries: Sequence[Text], room: int) -> Iterator[Text]:
    """Lines that break between entries, never inside one."""
    line = entries[0]
    for entry in entries[1:]:
        if line.cell_len + 2 + entry.cell_len > room:
            yield line
            line = entry
        else:
            line = Text.assemble(line, "  ", entry)
    yield line
