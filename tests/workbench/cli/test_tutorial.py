"""Follows docs/tutorial.md from top to bottom. A fence that names a file adds to it; a transcript is run."""

import doctest
import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "tutorial.md"
FENCE = re.compile(r"^```(\w+) *(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


def test_each_step_does_what_it_shows(run):
    commands = []
    for language, file, text in FENCE.findall(PAGE.read_text(encoding="utf-8")):
        if language == "console":
            command, _, shown = text.removeprefix("$ rulewright ").partition("\n")
            result = run(*shlex.split(command), typing=re.findall(r"^\w+> (.*)", shown, re.MULTILINE))
            assert result.status == 0, result.err
            assert doctest.OutputChecker().check_output(shown, result.out, doctest.ELLIPSIS), result.out
            commands.append(command.split()[0])
        else:
            add_to(Path(file), text)
    assert {"play", "test", "playtest", "print"} <= set(commands)
    assert run("fmt", ".", "--check").status == 0


def add_to(path, text):
    path.parent.mkdir(exist_ok=True)
    before = path.read_text(encoding="utf-8") + "\n" if path.exists() else ""
    path.write_text(before + text, encoding="utf-8")
