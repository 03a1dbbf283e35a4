"""What a report calls a game's things: the names that are printed on them."""

from __future__ import annotations

from ..compiler.types import Kind, Thing, bare
from ..presentation.looks.reading import read_names
from ..project import Rules


class Names:
    def __init__(self, rules: Rules) -> None:
        self._model, self._look = rules.model, read_names(rules.model)
        self._kinds = {kind.name: kind for kind in self._model.kinds}
        self._rows = {(kind.name, row.title): row for kind in self._model.kinds for row in reversed(kind.declared)}

    def row(self, deck: str, title: str) -> Thing:
        return self._rows[deck, title]

    def card(self, deck: str, title: str) -> str:
        return self._look.title_of(self.row(deck, title))

    def deck(self, name: str) -> str:
        return self._look.title_of(self._kinds[name])

    def field(self, name: str, owner: str = "Player") -> str:
        """Of a kind, or else of the game."""
        column = self._kinds[owner].find_field(name) or next(own for own in self._model.state if own.name == name)
        return self._look.title_of(column)

    def start(self, field: str, value: str) -> str:
        """The thing that a player starts with, or the field that singles the player out."""
        if not (column := self._model.player.find_field(field)):
            return self.field(field)
        kind = bare(column.type)
        assert isinstance(kind, Kind)
        row = next((row for row in kind.root.numbered if row.title == value), None)
        return self._look.title_of(row) if row else f"No {self.field(field).lower()}"
