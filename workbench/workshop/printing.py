"""The printed kit and its exports, as downloads."""

from __future__ import annotations

from pathlib import PurePosixPath, PureWindowsPath
from typing import Literal
from urllib.parse import quote

from msgspec import Struct, field

from ..compiler.diagnostics import Report
from .context import Context
from .previews import Problem, problem_of
from .protocol import JobMessage
from .values import Declined, Download


class Printed(Struct):
    files: list[Download]
    warnings: list[Problem]


class Print(JobMessage):
    """Its fields are the options of `rulewright print`."""

    project: str
    players: int | None = None
    paper: Literal["a4", "letter"] = "a4"
    low_ink: bool = False
    only_changes: bool = False
    backs: Literal["next_page", "folded", "none"] = "next_page"
    card_size: str | None = None
    bleed: float = 0
    exports: list[Literal["images", "shop", "tts", "vtt"]] = field(default_factory=list)
    maker: Literal["gamecrafter", "makeplayingcards"] | None = None
    hosted_at: str = ""

    def answer(self, context: Context) -> Printed:
        context.progress(0, 0, "Setting the type")
        from ..press.expansion import print_expansion
        from ..press.kit import print_game
        from ..press.options import Options

        if self.only_changes and {"tts", "vtt"} & {*self.exports}:
            raise Declined("A virtual table needs the whole game, and not only what a variant changes.")
        options = Options(
            paper=self.paper,
            card_size=self.card_size,
            bleed=self.bleed,
            backs=self.backs != "none",
            fold=self.backs == "folded",
            low_ink=self.low_ink,
            exports=tuple(self.exports),
            maker=self.maker,
            hosted_at=_address_of(self.hosted_at) if "tts" in self.exports else "",
        )
        rules, report = context.rules(self.project), Report()
        files = (print_expansion if self.only_changes else print_game)(rules, options, report, self.players)
        warnings = [problem_of(warning, rules.sources, context) for warning in report.warnings]
        return Printed([Download(name, data) for name, data in files.items()], warnings)


def _address_of(folder: str) -> str:
    """A download may be unpacked anywhere, and on any system."""
    if (folder := folder.strip().strip('"')).casefold().startswith(("https://", "http://")):
        return folder
    for path in (PureWindowsPath(folder), PurePosixPath(folder)):
        if path.is_absolute():
            return "file:///" + quote(path.as_posix().lstrip("/"), safe="/:")
    raise Declined("For Tabletop Simulator, say where its folder will be: a web address, or a whole path.")
