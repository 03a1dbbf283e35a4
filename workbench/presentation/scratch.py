"""A temporary folder, for the typesetter, which reads only from files."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from ..compiler.diagnostics import error


@contextmanager
def folder_holding(files: Iterable[tuple[str, bytes]]) -> Iterator[Path]:
    with ExitStack() as cleanup:
        where = "a temporary folder"
        try:
            # Windows will not delete a file while another program, such as a virus scanner, reads it.
            folder = Path(cleanup.enter_context(TemporaryDirectory(prefix="rulewright-", ignore_cleanup_errors=True)))
            where = f"the temporary folder {folder.parent}"
            for name, content in files:
                (folder / name).write_bytes(content)
        except OSError as failure:
            hint = "make room there, or set TMPDIR to another folder"
            raise error(f"cannot write to {where}: {failure.strerror}", None, hint) from None
        yield folder
