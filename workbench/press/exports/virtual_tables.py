"""The files for the virtual tables that a print asks for."""

from __future__ import annotations

from collections.abc import Callable

from ...compiler.diagnostics import Report
from ..options import Options
from .arrangement import Arrangement
from .tts import saved_game
from .vtt import room_file


def virtual_tables(arrange: Callable[[], Arrangement], options: Options, report: Report) -> dict[str, bytes]:
    if not {"tts", "vtt"} & {*options.exports}:
        return {}
    arrangement = arrange()
    files = saved_game(arrangement, options.hosted_at, report) if "tts" in options.exports else {}
    return files | ({"game.vtt": room_file(arrangement)} if "vtt" in options.exports else {})
