"""The `rulewright` command. Exit status: 0 success, 1 a fault in the rules or the input, 2 wrong usage."""

from __future__ import annotations

import errno
import io
import os
import sys
from contextlib import suppress
from importlib import import_module
from pkgutil import iter_modules
from typing import Annotated

import typer

from ..compiler.diagnostics import CompileError
from ..runtime.errors import RulesError
from . import commands
from .output import remark, show


def main() -> None:
    # A child Python must not import from the current folder, which may hold a stranger's game.
    os.environ["PYTHONSAFEPATH"] = "1"
    sys.stdin = sys.stdin or io.StringIO()  # It is None if the caller closed it.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):  # A character that the terminal lacks is no reason to stop.
            stream.reconfigure(errors="replace")
    try:
        application()(prog_name="rulewright")
    except (RulesError, CompileError) as failure:
        remark(failure)
        sys.exit(1)
    except OSError as failure:
        remark(f"error: {_described(failure)}")
        sys.exit(1)


def application() -> typer.Typer:
    app = typer.Typer(
        help="Write a board game's rules once; play them, vary them, test them and print them.",
        no_args_is_help=True,
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
    )
    app.callback()(_options)
    for found in iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        app.command(module.NAME)(module.command)
    return app


def _described(failure: OSError) -> str:
    """For a failure that the command had no words of its own for."""
    if failure.filename:
        return f"{failure.filename}: {failure.strerror}"
    if failure.errno in (errno.ENOSPC, errno.EFBIG, errno.EDQUOT):
        with suppress(OSError):
            sys.stdout.close()  # Python would try to write the rest as it exits.
        return f"cannot write the output: {failure.strerror}"
    return failure.strerror or str(failure)


def _show_version(is_asked: bool) -> None:
    if is_asked:
        from importlib.metadata import version

        show(f"rulewright {version('rulewright')}")
        raise typer.Exit


def _options(
    _: Annotated[
        bool, typer.Option("--version", help="Show the version.", callback=_show_version, is_eager=True)
    ] = False,
) -> None:
    pass
