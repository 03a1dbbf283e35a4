"""The plain data that several messages share."""

from __future__ import annotations

from typing import Literal

from msgspec import Struct

Code = Literal["declined", "conflict", "rules", "stopped", "needs_install", "unreachable", "bug"]


class Failure(Struct):
    """Why a request was not carried out."""

    text: str
    code: Code = "declined"


class Declined(Exception):
    """A request was not carried out, and has changed nothing. Its text is for the designer."""

    def __init__(self, text: str, code: Code = "declined") -> None:
        super().__init__(text)
        self.failure = Failure(text, code)


class Edit(Struct, omit_defaults=True):
    """The new content of one file. With neither `text` nor `data`, the file is deleted."""

    path: str
    was: str | None  # the digest of the content that it replaces; None for a new file
    text: str | None = None  # It is saved with the file's own line ends.
    data: bytes | None = None
    is_upload: bool = False  # The designer has brought this very file, so it may take the place of a workbook.


class Change(Struct):
    """Edits that are made together, and undone together."""

    label: str
    edits: list[Edit]


class Started(Struct):
    """A project that will exist once the change is made."""

    project: str
    change: Change
    remark: str = ""  # what the designer should know about it


class Place(Struct):
    """Lines count from 1. Columns count from 0, as the page's editor does."""

    path: str
    line: int = 1
    column: int = 0
    end_column: int = 0


class Progress(Struct):
    done: int
    total: int  # 0 if there is no telling
    text: str


class Download(Struct):
    name: str
    data: bytes
