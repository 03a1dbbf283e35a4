"""The transcripts in docs/commands.md are what the commands print. `...` stands for lines left out."""

import doctest
import re
import shlex
from pathlib import Path
from pkgutil import iter_modules

from rulewright.cli import commands

PAGE = Path(__file__).parents[3] / "docs" / "commands.md"


def test_every_command_is_listed():
    listed = re.findall(r"^\| \[`(\w+)", PAGE.read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(listed) == sorted(module.name for module in iter_modules(commands.__path__))


def test_the_transcripts_are_true(run):
    transcripts = re.findall(r"```console\n\$ rulewright (.*?)\n(.*?)```", PAGE.read_text(encoding="utf-8"), re.DOTALL)
    assert transcripts
    for command, shown in transcripts:
        result = run(*shlex.split(command), typing=re.findall(r"^\w+> (.*)", shown, re.MULTILINE))
        assert result.status == 0, result.err
        assert doctest.OutputChecker().check_output(shown, result.out, doctest.ELLIPSIS), result.out
