"""The `rulewright` command. Exit status: 0 success, 1 a fault in the rules or the input, 2 wrong usage."""

from __future__ import annotations

import io
import os
import sys
from importlib import import_module
from pkgutil import iter_modules

import typer

from ..compiler.diagnostics import CompileError
from ..runtime.errors import RulesError
from . import commands
from .output import remark


def main() -> None:
    # A child Python must not import from the current folder, which may hold a stranger's game.
    os.environ["PYTHONSAFEPATH"] = "1"
    sys.stdin = sys.stdin or io.StringIO()  # It is None if the caller closed it.
    for stream in (sys.stdin, sys.stdout):
        if isinstance(stream, io.TextIOWrapper):  # A character that the terminal lacks is no reason to stop.
            stream.reconfigure(errors="replace")
    app = typer.Typer(
        help="Write a board game's rules once; play them, vary them, test them and print them.",
        no_args_is_help=True,
        add_completion=False,
        context_settings={"help_option_names": ["-h", "--help"]},
        pretty_exceptions_enable=False,
    )
    app.callback()(lambda: None)
    for found in iter_modules(commands.__path__):
        module = import_module(f"{commands.__name__}.{found.name}")
        app.command(module.NAME)(module.command)
    try:
        app(prog_name="rulewright")
    except (RulesError, CompileError) as failure:
        remark(failure)
        sys.exit(1)
