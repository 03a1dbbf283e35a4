"""The one way in which the table says no."""

from __future__ import annotations

from http import HTTPStatus

from ..runtime.errors import Refusal
from .replies import Reason


class Declined(Exception):
    """A request was not carried out, and has changed nothing."""

    def __init__(self, why: str | Reason, status: int = HTTPStatus.UNPROCESSABLE_ENTITY) -> None:
        self.reason: Reason = {"text": why, "rule": None} if isinstance(why, str) else why
        self.text, self.status = self.reason["text"], status
        super().__init__(self.text)


def reason_for(refusal: Refusal) -> Reason:
    reason: Reason = {"text": refusal.text, "rule": refusal.rule}
    return reason | {"because": refusal.because} if refusal.because else reason


def forbidden(text: str) -> Declined:
    return Declined(text, HTTPStatus.FORBIDDEN)


def not_found() -> Declined:
    return Declined("There is no such thing here.", HTTPStatus.NOT_FOUND)


def unknown_link() -> Declined:
    return Declined("This link does not work, or no longer does. Ask the host for a new one.", HTTPStatus.UNAUTHORIZED)
