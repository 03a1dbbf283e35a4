"""The printed kit and its exports, as downloads."""

from __future__ import annotations

from pathlib import Path, PurePosixPath, PureWindowsPath
from tempfile import TemporaryDirectory
from typing import Literal
from urllib.parse import quote

from msgspec import Struct, field

from ..compiler.diagnostics import CompileError, Report
from .context import Context
from .previews import Problem, problem_of
from .protocol import JobMessage
from .values import Declined, Download


class Printed(Struct):
    files: list[Download]
    warnings: list[Problem]


class Print(JobMessage):
    """Makes the kit. Its fields are the options of `rulewright print`."""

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
    changed_since: dict[Literal["cards.json", "reference.json"], bytes] | None = None  # the records of that print

    def answer(self, context: Context) -> Printed:
        context.progress(0, 0, "Setting the type")
        if self.changed_since is None:
            return self._printed(context, None)
        if self.only_changes:
            raise Declined("Choose one of the two: what this variant adds, or what has changed since an earlier print.")
        with TemporaryDirectory(prefix="rulewright-") as folder:
            for name, record in self.changed_since.items():
                Path(folder, name).write_bytes(record)
            try:
                printed = self._printed(context, Path(folder))
            except CompileError as failure:
                if folder not in str(failure):
                    raise
                raise Declined(
                    "That is not an earlier print of cards. Choose a ZIP that “Download all” gave."
                ) from None
        for warning in printed.warnings:
            warning.title = warning.title.replace(folder, "the earlier print")
        return printed

    def _printed(self, context: Context, earlier: Path | None) -> Printed:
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
            changed_since=earlier,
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
