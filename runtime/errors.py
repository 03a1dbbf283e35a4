"""What can go wrong, as the user of the API sees it."""

from __future__ import annotations

from typing import Self


class RulesError(Exception):
    """The rules, or a file made with them, are at fault. The message says where and why."""


class Fault(RulesError):
    """The rules went wrong during play. The move that met the fault has changed nothing."""


class SaveError(RulesError):
    """A saved game cannot be written or opened."""


class Refusal(str):
    """Why a move is not legal: a sentence for the player, and the name of the rule."""

    rule: str
    text: str

    def __new__(cls, rule: str, text: str) -> Self:
        refusal = super().__new__(cls, f"{text} [{rule}]")
        refusal.rule, refusal.text = rule, text
        return refusal

    def __getnewargs__(self) -> tuple[str, str]:  # type: ignore[override]
        return self.rule, self.text

    def __repr__(self) -> str:
        return f"Refusal(rule={self.rule!r}, text={self.text!r})"


class IllegalMove(ValueError):
    """The move was refused, and has changed nothing."""

    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal
        self.rule = refusal.rule


class Failure(Exception):
    """Raised inside a generated engine. `Edition.blame` finds its line of the rules and makes it a `Fault`."""

    def __init__(self, title: str, hint: str = "", place: tuple[str, int] | None = None) -> None:
        super().__init__(title)
        self.title, self.hint, self.place = title, hint, place
