"""The terminal. All text reaches rich as `Text`, so nothing that a designer wrote is read as markup."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Sequence
from importlib.util import find_spec

from rich.console import Console, RenderableType
from rich.text import Text

from ..output import printable

_COLOURS = ("red", "blue", "green", "yellow", "magenta", "cyan")
_OTHER_COLOURS = {"purple": "magenta", "orange": "dark_orange", "black": "reverse", "white": "default"}
_ERASE_ALL = "\x1b[H\x1b[2J\x1b[3J"  # the last of the three empties the scrollback


class Screen:
    def __init__(self, players: Sequence[str], *, stderr: bool = False, quiet: bool = False) -> None:
        self.console = Console(stderr=stderr, quiet=quiet, markup=False, emoji=False, highlight=False)
        self.names = players  # of every seat, filled or not
        self.styles = _styles(players)
        self.has_keyboard = sys.stdin.isatty()
        has_readline = sys.platform != "win32" and find_spec("readline") is not None
        self._edits_lines = self.has_keyboard and sys.stdout.isatty() and not stderr and has_readline

    def text(self, words: object, style: str = "") -> Text:
        text = Text(printable(words), style)
        if self.console.is_terminal:
            for player, own in self.styles.items():
                text.highlight_regex(rf"\b{re.escape(player)}\b", own)
        return text

    def say(self, words: object = "", style: str = "") -> None:
        # A file gets each sentence on one line; a terminal gets it broken between words.
        self.console.print(self.text(words, style), soft_wrap=not self.console.is_terminal)

    def quote(self, message: object) -> None:
        """A message with carets under a line of the rules, which wrapping would spoil."""
        self.console.print(Text(printable(message)), soft_wrap=True)

    def draw(self, picture: RenderableType) -> None:
        """Rich pads each line to the width of the picture, which would clutter a saved transcript."""
        for segments in self.console.render_lines(picture, pad=False):
            line = Text.assemble(*((segment.text, segment.style or "") for segment in segments))
            line.rstrip()
            self.console.print(line, soft_wrap=True)

    def ask(self, prompt: str, completions: Sequence[str] = ()) -> str:
        """Raises `EOFError` at the end of the input."""
        if self._edits_lines:
            _complete_from(completions)
            return input(prompt).strip()
        self.console.print(Text(prompt), end="")
        answer = input().strip()
        if not self.has_keyboard:
            self.say(answer)
        return answer

    def erase(self) -> None:
        """Leaves nothing to scroll back to, and no typed line to recall."""
        if self.console.is_terminal and self.console.legacy_windows:  # It would print the codes, and erase nothing.
            os.system("cls")
        elif self.console.is_terminal:
            self.console.file.write(_ERASE_ALL)
            self.console.file.flush()
        if self._edits_lines:
            import readline

            readline.clear_history()


def _styles(players: Sequence[str]) -> dict[str, str]:
    """A player who is named after a colour gets it."""
    named = {colour: colour for colour in _COLOURS} | _OTHER_COLOURS
    chosen = {player: named.get(player.casefold()) for player in players}
    spare = (colour for colour in _COLOURS if colour not in chosen.values())
    return {player: f"bold {colour or next(spare, 'default')}" for player, colour in chosen.items()}


def _complete_from(lines: Sequence[str]) -> None:
    import readline

    def completion(typed: str, place: int) -> str | None:
        matches = [line for line in lines if line.casefold().startswith(typed.casefold())]
        return matches[place] if place < len(matches) else None

    readline.set_completer_delims("")
    readline.set_completer(completion)
    # On macOS the module is usually built on libedit, which has a syntax of its own.
    readline.parse_and_bind("bind ^I rl_complete" if "libedit" in (readline.__doc__ or "") else "tab: complete")
