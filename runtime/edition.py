"""A compiled game together with everything that it was compiled from."""

from __future__ import annotations

import ast
import json
import linecache
import re
import traceback
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from fnmatch import fnmatchcase
from hashlib import sha256
from types import FrameType
from typing import TYPE_CHECKING, Any

from .errors import Failure, Fault, TooMuchMemory
from .program import Place, Program
from .sizes import ENGINE_LINES
from .support import NONE_WAS_USED

if TYPE_CHECKING:
    import networkx as nx

_WIDEST_EXCERPT = 160
_ORIGIN_COMMENT = re.compile(r"  # ([^'#]*):(\d+)$")


@dataclass(frozen=True)
class Origin:
    """All that is needed to compile the same game again."""

    game: str
    variants: Mapping[str, str]
    settings: Mapping[str, str]
    files: Mapping[str, bytes]


@dataclass(frozen=True)
class Edition:
    program: Program
    origin: Origin
    boards: Mapping[str, str]  # node-link JSON
    shown_as: Mapping[str, str]  # what the designer calls each file
    scene_plan: str = ""  # JSON, for the workbench

    def board(self, name: str) -> nx.Graph[str]:
        import networkx as nx

        graph: nx.Graph[str] = nx.node_link_graph(json.loads(self.boards[name]), edges="edges")
        return graph

    def as_shown(self, place: Place) -> Place:
        return self.shown_as.get(place[0], place[0]), place[1]

    def quote(self, place: Place, note: str = "") -> str:
        """A line of the rules, laid out like the compiler's messages."""
        file, number = place
        lines = re.split(r"\r\n?|\n", self.origin.files.get(file, b"").decode("utf-8-sig", "replace"))
        is_quotable = file.endswith(".rules") and number <= len(lines)
        line = lines[number - 1].expandtabs(4).rstrip()[:_WIDEST_EXCERPT] if is_quotable else ""
        carets = " " * (len(line) - len(line.lstrip())) + "^" * len(line.lstrip())
        excerpt = f"\n{number} | {line}\n{' ' * len(str(number))} | {carets} {note}" if line else f"\n  {note}"
        return f"  {self.as_shown(place)[0]}:{number}{excerpt}".rstrip()

    def blame(self, error: BaseException, move: str = "") -> BaseException:
        """An error from inside the engine as a fault at a line of the rules. Any other error is left as it is."""
        if not isinstance(error, Exception):  # Ctrl-C
            return error
        places = [place for call in traceback.walk_tb(error.__traceback__) if (place := self._place(*call))]
        match error:
            case MemoryError() if places:
                failure = Failure("this needs more memory than there is", "make fewer or shorter lists", code="limit")
            case TooMuchMemory():
                traceback.clear_frames(error.__traceback__)  # They hold all that memory.
                failure = TooMuchMemory(move)
            case Failure():
                failure = error
            case ZeroDivisionError():
                failure = Failure("this divides by 0")
            case RecursionError():
                title = "these rules keep calling one another without end"
                failure = Failure(title, "make sure that they can stop", code="limit")
            case TypeError() if places and "NoneType" in str(error):  # Python gives no other sign of the cause.
                failure = Failure(*NONE_WAS_USED, code="none")
            case _:
                return error
        own = [place for place in places if not place[0].startswith("<library>")]
        place = failure.place or next(reversed(own or places), None)
        if own and place and place[0].startswith("<library>"):
            place = own[-1]
        excerpt = f"\n{self.quote(place, failure.hint)}" if place else ""
        fault = Fault(f"error: {failure.title}{excerpt}", failure.code, place and self.as_shown(place))
        fault.may_tell_secrets = bool(self.program.secrets)
        return fault

    def _place(self, frame: FrameType, number: int) -> Place | None:
        return place_of(frame.f_globals.get(ENGINE_LINES, ()), number, self.origin.files)


def place_of(engine_lines: Sequence[str], number: int, files: Iterable[str]) -> Place | None:
    """The line of the rules that a line of an engine came from."""
    for index in reversed(range(min(number, len(engine_lines)))):
        if found := _ORIGIN_COMMENT.search(engine_lines[index]):
            # The comment has `?` for each unusual character of the file's name.
            return next((name for name in files if fnmatchcase(name, found[1])), found[1]), int(found[2])
    return None


def source_digests(code: str) -> dict[str, str]:
    """The files that a generated module came from. It is not run, since after an edit it is of no further use."""
    start = code.index("{", code.index("\nSOURCES = "))
    digests: dict[str, str] = ast.literal_eval(code[start : code.index("\n}", start) + 2])
    return digests


def load_engine(code: str) -> Program:
    """Runs a generated module."""
    name = f"rulewright-engine-{sha256(code.encode()).hexdigest()[:12]}.py"
    lines = [f"{line}\n" for line in code.split("\n")]
    linecache.cache[name] = (len(code), None, lines, name)  # for debuggers and profilers
    module: dict[str, Any] = {"__name__": name, ENGINE_LINES: lines}
    exec(compile(code, name, "exec"), module)
    program: Program = module["PROGRAM"]
    return program
