"""What each thing of a game is on the table. Print, the scene and the lab all ask here, and none guesses for itself.

hints      what the `look` blocks declare
fields     which of a kind's fields is its place, its owner, its facing and its design
usage      what the logic does with each field and kind
roles      what each kind, row and field is; `spelling` has the few guesses from names
counts     how many there are; `set_up` follows the set-up, to count what it makes
box        the list of components; `dice` adds those that the logic rolls, and `tracks` has the spaces of a track
gaps       the warnings for what play needs and no component shows
"""

from __future__ import annotations

from functools import cached_property
from typing import TYPE_CHECKING

from ..diagnostics import Diagnostic
from ..types import Field, Kind, Thing
from .box import Box
from .component import Component, Design, Role
from .counts import Counts
from .dice import declared_dice, rolled_dice
from .fields import Fields
from .gaps import gaps_of, written_down
from .hints import Hints
from .roles import Roles
from .tracks import spaces_of
from .usage import Usage

if TYPE_CHECKING:
    from ..check.figures import Figures
    from ..model import Model

__all__ = ["Component", "Components", "Design", "Role"]


class Components:
    """Each answer is worked out when it is first wanted, so a game that is only played pays nothing for them.

    A faulty hint is passed over, so that the game can still be played. Only asking for the box reports it.
    """

    def __init__(self, model: Model, figures: Figures) -> None:
        self._model, self.figures = model, figures

    def with_figures(self, figures: Figures) -> Components:
        """The same components, counted by other means."""
        other = Components(self._model, figures)
        other.hints, other.usage, other.fields, other._roles = self.hints, self.usage, self.fields, self._roles
        return other

    @cached_property
    def hints(self) -> Hints:
        return Hints(self._model)

    @cached_property
    def usage(self) -> Usage:
        return Usage(self._model)

    @cached_property
    def fields(self) -> Fields:
        return Fields(self._model, self.hints, self.usage)

    @cached_property
    def _roles(self) -> Roles:
        return Roles(self._model, self.hints, self.usage, self.fields)

    @cached_property
    def box(self) -> list[Component]:
        """Everything that any number of players need, with its count."""
        return self.box_for(range(self._model.fewest_players, self._model.most_players + 1))

    def box_for(self, players: range) -> list[Component]:
        model, hints, usage, fields = self._model, self.hints, self.usage, self.fields
        counts = Counts(model, hints, usage, fields, self.figures, players)
        found = [*Box(model, hints, usage, fields, self._roles, counts).components()]
        for track in (each.subject for each in found if each.form == "track" and isinstance(each.subject, Field)):
            self.spaces_of(track)
        with hints.report.recovering():
            if dice := hints.get(None, "dice"):
                found += declared_dice(dice, self.figures)
            elif not any(each.role == "die" for each in found):  # Dice of its own are what a game's rolls stand for.
                found += rolled_dice(usage, self.figures)
        hints.report.stop_on_errors()
        return found

    def role(self, subject: Kind | Thing | Field) -> Role | None:
        """None for what is no component, such as a table that is only looked up."""
        subjects = [subject]
        if isinstance(subject, Kind) and subject.sort != "board" and subject not in self.usage.made:
            subjects = [*subject.rows]
        return next((taken.role for each in subjects for taken in self._roles.of(each)), None)

    @cached_property
    def cards(self) -> list[Thing]:
        """The first copy of each row that is a card or a tile, or that is printed as a card."""
        return [
            row
            for kind in self._model.kinds
            for row in kind.rows
            if any(taken.role in ("card", "tile") or taken.form == "cards" for taken in self._roles.of(row))
        ]

    def spaces_of(self, track: Field) -> list[int | Thing]:
        return spaces_of(track, self.hints, self.figures)

    def made_as(self, table: Kind) -> list[Kind]:
        """The kinds whose things are copies of this table's cards, as in `new Card(design)`."""
        return self._roles.made_as(table)

    @cached_property
    def piles(self) -> list[Field]:
        """The fields that hold lists of cards or tiles: decks, hands, markets and so on."""
        return [
            column
            for column, kind in self.usage.lists.items()
            if any(self.role(each) in ("card", "tile") for each in kind.family())
        ]

    @property
    def gaps(self) -> list[Diagnostic]:
        return [*gaps_of(self._model, self)]

    @property
    def written_down(self) -> list[Field]:
        """The numbers of players and of their pieces that no component shows, and so need paper and pencil."""
        return written_down(self._model, self)
