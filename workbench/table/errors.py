"""The one way in which the table says no."""

from __future__ import annotations

from http import HTTPStatus

from .messages import Reason


class Declined(Exception):
    """A request was not carried out, and has changed nothing. `rule` names the rule of the game that forbids it."""

    def __init__(self, text: str, status: int = HTTPStatus.UNPROCESSABLE_ENTITY, rule: str | None = None) -> None:
        super().__init__(text)
        self.text, self.status, self.rule = text, status, rule

    @property
    def reason(self) -> Reason:
        return {"text": self.text, "rule": self.rule}


def forbidden(text: str) -> Declined:
    return Declined(text, HTTPStatus.FORBIDDEN)


def unknown_link() -> Declined:
    return Declined("This link does not work, or no longer does. Ask the host for a new one.", HTTPStatus.UNAUTHORIZED)
