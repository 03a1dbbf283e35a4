"""`rulewright fmt`"""

from __future__ import annotations

from collections.abc import Iterator
from pathlib import Path
from typing import Annotated

import typer

from ...compiler.diagnostics import CompileError, error
from ...compiler.sources import SourceFiles
from ...runtime.files import write_atomically
from ..output import counted, remark, show

NAME = "fmt"


def command(
    paths: Annotated[list[Path], typer.Argument(metavar="PATH", help="A .rules file, or a folder of them.")],
    check: Annotated[bool, typer.Option("--check", help="Change nothing, and fail if a file would change.")] = False,
) -> None:
    """Lay out rules files in the standard style. Comments stay, and so does the meaning."""
    files = {file.resolve(): file for path in paths for file in _files_at(path)}
    changed = faulty = 0
    for target, file in files.items():
        try:
            if _format(target, write=not check):
                show(f"{'would reformat' if check else 'reformatted'} {file}")
                changed += 1
        except CompileError as failure:
            remark(f"{failure}\n")
            faulty += 1
    counts = [f"{counted(changed, 'file')} {'would change' if check else 'changed'}"]
    counts += [f"{len(files) - changed - faulty:,} already formatted", *[f"{faulty:,} left with errors"] * bool(faulty)]
    show(", ".join(counts))
    if faulty or (check and changed):
        raise typer.Exit(1)


def _files_at(path: Path) -> Iterator[Path]:
    try:
        if path.is_dir():
            # Hidden folders hold other people's files, and a link may lead anywhere.
            found = [file for file in sorted(path.rglob("*.rules")) if file.is_file() and not file.is_symlink()]
            found = [file for file in found if not any(part[0] == "." for part in file.relative_to(path).parts)]
            if not found:
                raise error(f"there are no .rules files in {path}", None)
            yield from found
        elif not path.exists():
            raise error(f"there is no file or folder {path}", None)
        elif path.suffix.casefold() != ".rules":
            raise error(f"{path} is not a .rules file", None)
        else:
            yield path
    except OSError as failure:
        raise error(f"cannot read {path}: {failure.strerror}", None) from None


def _format(file: Path, *, write: bool) -> bool:
    """Whether the file's layout was not the standard one."""
    from ...editor.formatter import formatted, saved_like

    sources = SourceFiles({"": file.parent})
    result = saved_like(original := sources.read(file.name), formatted(sources.source(file.name)))
    if write and result != original:
        try:
            mode = file.stat().st_mode
            file.open("ab").close()  # Renaming would replace even a file that may not be written to.
            write_atomically(file, result)
            file.chmod(mode)
        except OSError as failure:
            raise error(f"cannot write to {sources.shown_as(file.name)}: {failure.strerror}", None) from None
    return result != original
