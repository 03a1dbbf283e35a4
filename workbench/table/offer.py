"""What a host puts in its lobby, and the lobby's requests as jobs for a referee."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from hashlib import sha256
from http import HTTPStatus

from ..project import Address
from . import messages, replies
from .errors import Declined, not_found
from .reading import read_message
from .tables import TableStore


@dataclass(frozen=True)
class Offer:
    addresses: Sequence[Address]
    is_first_chosen: bool = False
    players: int | None = None
    seed: int | None = None
    url: str | None = None  # where other people reach the server

    def job(self, name: str, body: bytes) -> messages.Job:
        """For any of the lobby's routes but `tables`."""
        match name:
            case "games":
                return messages.ListGames([each.encode() for each in self.addresses])
            case "options":
                return messages.ListOptions(self._chosen(read_message(body, messages.GameChoice)))
            case "open":
                choice = read_message(body, messages.TableChoice)
                return messages.Open(self._chosen(choice), choice.seats, self.seed)
            case "upload":
                return messages.Upload(body)
        raise not_found()

    def tables(self, store: TableStore) -> replies.Tables:
        with store.reading():
            summaries: list[replies.TableSummary] = [
                {
                    "key": next(link.key for link in store.links(table.id) if link.role == "host"),
                    "title": table.title,
                    "seats": [{"name": name, "player": player} for name, player in table.seats],
                    "is_finished": table.is_finished,
                    "changed_at": table.changed_at,
                }
                for table in map(store.table, store.table_ids())
            ]
        return {"tables": summaries, "is_first_chosen": self.is_first_chosen, "players": self.players}

    def _chosen(self, choice: messages.GameChoice) -> str:
        if choice.id is not None:
            if not (same := [address for address in self.addresses if id_of(address) == choice.id]):
                raise Declined("That game is no longer on offer. Reload this page.", HTTPStatus.CONFLICT)
            address = same[0]
        elif choice.game in range(len(self.addresses)):
            address = self.addresses[choice.game]
        else:
            raise Declined("There is no such game.")
        variants, on_offer = sorted({*choice.variants}), address.variants_on_offer()
        if unknown := [name for name in variants if name not in on_offer]:
            raise Declined(f"There is no variant “{unknown[0][:40]}”.")
        return Address(address.game, [on_offer[name] for name in variants], choice.settings, address.model).encode()


def id_of(address: Address) -> str:
    """It names a game across restarts, which its place in the list does not, and it tells no path."""
    return sha256(address.game.encode(errors="replace")).hexdigest()[:16]
