"""What can go wrong, as the user of the API sees it."""

from __future__ import annotations

from typing import Literal, Self

from . import limits

Place = tuple[str, int]  # a file of the rules, and a line

FaultCode = Literal[
    "steps",  # one move used up the step budget
    "limit",  # a number, list, text or chain of calls grew too large
    "none",  # something that is none was used
    "dead_end",  # someone must decide, and cannot
    "invariant",
    "impossible",  # anything else that the rules ask for and cannot have, such as dividing by 0
]
# `rule` means that one of the game's own rules refused. docs/api.md describes the others.
RefusalCode = Literal["rule", "notation", "not_now", "not_your_decision", "hidden", "game_over", "nothing_to_undo"]


class RulesError(Exception):
    """The rules, or a file made with them, are at fault. The message says where and why."""

    @property
    def text(self) -> str:
        """The message without its label, to stand inside another."""
        return str(self).removeprefix("error: ")

    @property
    def title(self) -> str:
        return self.text.partition("\n")[0]


class Fault(RulesError):
    """The rules went wrong during play. The move that met the fault has changed nothing.

    `place` has the file as the designer calls it. Tools go by `code` and `place`, never by the message's words.
    """

    may_tell_secrets = False  # even which rule failed can tell what a player holds

    def __init__(self, message: str = "", code: FaultCode = "impossible", place: Place | None = None) -> None:
        super().__init__(message)
        self.code, self.place = code, place

    @property
    def for_players(self) -> str:
        """As much of the message as any seat may read."""
        return "The cause could give a secret away, so it is not shown here." if self.may_tell_secrets else str(self)


class SaveError(RulesError):
    """A saved game cannot be written or opened."""


class Refusal(str):
    """Why a move is not legal: a sentence for the player, and the name of the rule."""

    rule: str
    text: str
    code: RefusalCode = "rule"  # A game may have a rule of its own called `hidden`, so tools go by this.
    because: tuple[str, ...] = ()  # the names of the cards and rules without which it would not be refused so

    def __new__(cls, rule: str, text: str) -> Self:
        refusal = super().__new__(cls, f"{text} [{rule}]")
        refusal.rule, refusal.text = rule, text
        return refusal

    @classmethod
    def built_in(cls, code: RefusalCode, text: str) -> Self:
        """A refusal by the runtime, and not by one of the game's rules."""
        refusal = cls(code, text)
        refusal.code = code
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

    def __init__(
        self, title: str, hint: str = "", place: Place | None = None, *, code: FaultCode = "impossible"
    ) -> None:
        super().__init__(title)
        self.title, self.hint, self.place, self.code = title, hint, place, code


class TooMuchMemory(Failure):
    def __init__(self, move: str = "") -> None:
        who = f"`{move.partition(' ')[0]}`" if move else "this"
        title = f"{who} needs too much memory: a game's lists may hold {limits.ITEMS_HELD:,} items in all"
        super().__init__(title, "keep fewer or shorter lists", code="limit")
