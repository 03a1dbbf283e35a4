"""Runs under Pyodide, and turns /mounted/wheels and /mounted/rulewright into the archives in /mounted/out.

A browser would spend most of its first minute compiling source, and only Pyodide's own Python can write its bytecode.
"""

import marshal
import os
import shutil
import sys
import sysconfig
from collections.abc import Iterator, Mapping
from importlib import import_module, invalidate_caches
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

WORK = Path("/mounted")
OUT = WORK / "out"
INSTALLED = Path(sysconfig.get_path("purelib"))
CACHE = Path("/cache")
# The flags in a bytecode file's header (PEP 552): it is used as it is, or only if its source has the same hash.
UNCHECKED, CHECKED = 0b01, 0b11


def bytecode(name: str, source: bytes, flags: int, optimize: int = 0) -> bytes:
    code = compile(source, name, "exec", dont_inherit=True, optimize=optimize)
    return MAGIC_NUMBER + flags.to_bytes(4, "little") + source_hash(source) + marshal.dumps(code)


def read(archive: Path) -> dict[str, bytes]:
    with ZipFile(archive) as opened:
        return {name: opened.read(name) for name in opened.namelist()}


def write(archive: Path, files: Mapping[str, bytes]) -> None:
    with ZipFile(draft := archive.with_suffix(".draft"), "w") as opened:
        for name, content in sorted(files.items()):
            opened.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    draft.replace(archive)


def library(wheel: Path) -> Iterator[tuple[str, bytes]]:
    """Without its source, docstrings, tests and stubs, or any compiled part that is for another machine."""
    for name, content in read(wheel).items():
        is_foreign = name.endswith(".so") and "wasm32" not in wheel.name
        if is_foreign or "/tests/" in name or name.endswith(("/", ".pyi", ".c", ".h", ".a", "/RECORD")):
            continue
        if name.endswith(".py"):
            yield f"{name}c", bytecode(name, content, UNCHECKED, optimize=2)
        else:
            yield name, content


def own_bytecode(earlier: Mapping[str, bytes]) -> Iterator[tuple[str, bytes]]:
    """Python checks each against its source, so a file that is edited later is only slower to import."""
    for path in (INSTALLED / "rulewright").rglob("*.py"):
        name, source = path.relative_to(INSTALLED).as_posix(), path.read_bytes()
        kept = earlier.get(cached := cache_from_source(name), b"")
        is_current = (kept[:4], kept[8:16]) == (MAGIC_NUMBER, source_hash(source))
        yield cached, kept if is_current else bytecode(name, source, CHECKED)


def standard_library() -> Iterator[tuple[str, bytes]]:
    """With bytecode in place of the source of each module that has been imported."""
    archive = next(Path(entry) for entry in sys.path if entry.endswith(".zip"))
    imported = {getattr(module, "__file__", None) for module in [*sys.modules.values()]}
    for name, content in read(archive).items():
        yield (f"{name}c", bytecode(name, content, UNCHECKED)) if f"{archive}/{name}" in imported else (name, content)


def main(use: str, *libraries: str) -> None:
    for wheel in sorted(WORK.glob("wheels/*.whl")):
        if not (archive := OUT / f"{wheel.stem}.zip").exists():
            write(archive, dict(library(wheel)))
        if wheel.name.partition("-")[0] in libraries:
            shutil.unpack_archive(archive, INSTALLED)

    shutil.copytree(WORK / "rulewright", INSTALLED / "rulewright")
    own = OUT / "bytecode.zip"
    write(own, dict(own_bytecode(read(own) if own.exists() else {})))
    shutil.unpack_archive(own, INSTALLED)

    os.environ["RULEWRIGHT_CACHE"] = str(CACHE)
    invalidate_caches()
    getattr(import_module("rulewright.sharing.warming"), f"warm_for_{use}")()
    cached = (path for path in CACHE.rglob("*") if path.is_file())
    write(OUT / "cache.zip", {path.relative_to(CACHE).as_posix(): path.read_bytes() for path in cached})
    write(OUT / "stdlib.zip", dict(standard_library()))


main(*sys.argv[1:])
