"""Builds a game's native engine with a C compiler, and keeps it by content."""

from __future__ import annotations

import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Sequence
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

from .. import runtime
from ..compiler.cache import Cache, digest_of_files
from ..extras import install_command, is_installed
from ..in_browser import IN_BROWSER
from ..project.engines import compiler_digest, source_of
from ..runtime import limits, networks, trails
from ..runtime.edition import Edition
from ..runtime.errors import RulesError
from . import processor

HEADERS = Path(runtime.__file__).resolve().parent / "native"
_FLAGS = ["-std=gnu11", "-shared", "-fPIC", "-fvisibility=hidden", "-Werror=implicit-function-declaration", "-pipe"]
# Each operation on a double is rounded as Python rounds it, and none calls the maths library.
_FLAGS += ["-ffp-contract=off", "-fno-math-errno"]
# Comparisons are better predicted than a jump through a table.
OPTIMISED = ["-O2", "-fno-jump-tables"]
_LONGEST_BUILD = 600  # seconds
_LIBRARIES = Cache("native", 600)  # A library takes three files.


class NoNativeEngine(RulesError):
    """There is no C compiler, or it cannot build these rules."""

    def __init__(self, reason: str) -> None:
        super().__init__(f"error: there is no native engine: {reason}")
        self.reason = reason


def built(edition: Edition, flags: Sequence[str] = OPTIMISED, appendix: str = "") -> Path:
    """The shared library. `appendix` is more C to follow the engine's."""
    if IN_BROWSER:
        raise NoNativeEngine("it needs the installed program")
    request, sources = source_of(edition)
    flags = [*_FLAGS, *processor.flags(), *flags, *_limits()]
    host = [_runtime_digest(), processor.identity()]
    recipe = [host, compiler_digest(), request, sorted(sources.digests().items()), flags, appendix]
    if library := _LIBRARIES.find_file(recipe):
        return library

    from ..compiler.c import Unsupported
    from ..compiler.pipeline import compile_to_c

    try:
        code = compile_to_c(request, sources) + appendix
        # An edit to a game's words moves only the comments, and needs no new build.
        content = [host, flags, re.sub("  // .*", "", code)]
        kept = _LIBRARIES.find_file(content)
        data = kept.read_bytes() if kept else _compile_with_any(flags, code)
        return _LIBRARIES.keep_file([recipe, content], data, ".so")
    except (Unsupported, OSError, subprocess.TimeoutExpired) as failure:
        raise NoNativeEngine(str(failure)) from None


def built_apart(header: Path, flags: Sequence[str]) -> Path:
    """A shared library that holds no game. Its headers lie in one folder, and may include the runtime's."""
    flags = [*_FLAGS, *flags, *_limits()]
    recipe = [_runtime_digest(), digest_of_files(header.parent.glob("*.h")), header.name, flags]
    if library := _LIBRARIES.find_file(recipe):
        return library
    try:
        data = _compile_with_any([*flags, f"-I{header.parent}"], f'#include "{header.name}"\n')
        return _LIBRARIES.keep_file([recipe], data, ".so")
    except (OSError, subprocess.TimeoutExpired) as failure:
        raise NoNativeEngine(str(failure)) from None


def has_compiler() -> bool:
    return not IN_BROWSER and bool(_compilers())


def _compilers() -> list[list[str]]:
    """`CC` names one, as for make. Otherwise the system's come first, and then the one in the `native` extra."""
    named = _command(os.environ.get("CC", ""))
    if named and shutil.which(named[0]):
        return [named]
    system = [] if named else [[name] for name in ("cc", "gcc", "clang") if shutil.which(name)]
    extra = [sys.executable, "-P", "-m", "ziglang", "cc"]  # -P: not a `ziglang.py` in the current folder
    return [*system, extra] if is_installed("native") else system


def _command(line: str) -> list[str]:
    """On Windows a backslash belongs to a path, and a path with spaces is often left unquoted."""
    if shutil.which(line):
        return [line]
    try:
        return shlex.split(line.replace("\\", "\\\\") if sys.platform == "win32" else line)
    except ValueError as failure:
        raise NoNativeEngine(f"CC is not a command: {str(failure).lower()}") from None


def _compile_with_any(flags: Sequence[str], code: str) -> bytes:
    """A compiler may be on the PATH and not work, as on a Mac without the developer tools."""
    failures = []
    for compiler in _compilers():
        try:
            return _compile([*compiler, *flags], code)
        except NoNativeEngine as failure:
            failures.append(failure.reason)
    if not failures:
        raise NoNativeEngine(f"it needs a C compiler; install one, or run {install_command('native')}")
    has_no_other = is_installed("native") or "CC" in os.environ
    raise NoNativeEngine(
        f"{failures[0]}; {'set CC to another' if has_no_other else 'run ' + install_command('native')}"
    )


def _compile(command: Sequence[str], code: str) -> bytes:
    with TemporaryDirectory() as folder:
        source, output = Path(folder, "engine.c"), Path(folder, "engine.so")
        source.write_text(code, encoding="ascii")
        arguments = [*command, f"-I{HEADERS}", str(source), "-o", str(output)]
        ran = subprocess.run(arguments, capture_output=True, text=True, errors="replace", timeout=_LONGEST_BUILD)
        if ran.returncode or not output.exists():
            said = next((line for line in ran.stderr.splitlines() if "error" in line), "it gave no reason")
            raise NoNativeEngine(f"the C compiler `{command[0]}` failed ({said.strip()[:200]})")
        return output.read_bytes()


def _limits() -> list[str]:
    shared = {
        name: getattr(limits, name) for name in ("STEPS", "STEPS_PER_ROUND", "LIST_ITEMS", "THINGS", "RECENT_DISTANCES")
    }
    shared |= {"NETWORK_TRIALS": networks.MOST_TRIALS, "TRAIL_TRIALS": trails.MOST_TRIALS}
    return [f"-D{name}={value}" for name, value in shared.items()]


@cache
def _runtime_digest() -> str:
    return f"{sysconfig.get_platform()} {digest_of_files(HEADERS.glob('*.h'))}"
