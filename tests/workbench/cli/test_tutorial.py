"""Follows docs/tutorial.md from top to bottom. A fence that names a file adds to it; a transcript is run."""

import doctest
import re
import shlex
from pathlib import Path

PAGE = Path(__file__).parents[3] / "docs" / "tutorial.md"
FENCE = re.compile(r"^```(\w+) *(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)
LOOSELY = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def test_each_step_does_what_it_shows(run, terminal):
    for language, file, text in FENCE.findall(PAGE.read_text(encoding="utf-8")):
        if language == "sh":  # The workshop has tests of its own.
            continue
        if language != "console":
            add_to(Path(file), text)
            continue
        command, _, shown = text.removeprefix("$ rulewright ").partition("\n")
        if command.startswith("serve"):  # It runs until it is stopped, and its usual port may be taken.
            server = terminal(*shlex.split(command), "--port", 0, "--data", "tables.sqlite")
            output = server.until("http://") + server.until("\n")
        else:
            result = run(*shlex.split(command), typing=re.findall(r"^\w+> (.*)", shown, re.MULTILINE))
            assert result.status == 0, result.err
            output = result.out
        assert doctest.OutputChecker().check_output(shown, output, LOOSELY), output
    assert Path("report/report.html").is_file()
    assert {path.stem for path in Path("kit").glob("*.pdf")} == {
        "rulebook",
        "reference",
        "aid",
        "board",
        "cards",
        "tokens",
        "changes",
    }
    assert run("fmt", ".", "--check").status == 0


def add_to(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    before = path.read_text(encoding="utf-8") + "\n" if path.exists() else ""
    path.write_text(before + text, encoding="utf-8")
