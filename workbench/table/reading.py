"""Reads what a page has sent."""

from __future__ import annotations

from http import HTTPStatus
from typing import TypeVar

import msgspec

from .errors import Declined

_Message = TypeVar("_Message", bound=msgspec.Struct)


def read_message(text: str | bytes, type_: type[_Message]) -> _Message:
    try:
        return msgspec.json.decode(text or "{}", type=type_)
    except msgspec.ValidationError as mistake:
        raise malformed(str(mistake)) from None
    except (msgspec.DecodeError, UnicodeError, RecursionError):
        raise malformed("it is not JSON") from None


def malformed(cause: str) -> Declined:
    return Declined(f"The request is malformed: {cause}.", HTTPStatus.BAD_REQUEST)
