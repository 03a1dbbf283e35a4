"""The transcripts in the lab's pages are what the commands print. A fence that names a file is saved as it."""

import doctest
import re
import shlex
from pathlib import Path

import pytest

DOCS = Path(__file__).parents[3] / "docs"
FENCE = re.compile(r"^```(rules|console) *(\S*)\n(.*?)^```$", re.MULTILINE | re.DOTALL)


@pytest.mark.parametrize("page", [pytest.param("lab.md", marks=pytest.mark.slow), "tuning.md"])
def test_each_transcript_is_true(run, write, page):
    fences = FENCE.findall((DOCS / page).read_text(encoding="utf-8"))
    assert any(language == "console" for language, *_ in fences)
    for language, file, text in fences:
        if language == "rules":
            write(file, text)
            continue
        command, _, shown = text.removeprefix("$ rulewright ").partition("\n")
        words = shlex.split(command)
        result = run(*words, *["--jobs", 1] * (words[0] != "new"), *["--engine", "python"] * (words[0] == "tune"))
        assert result.status == 0, result.err
        loosely = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE
        assert doctest.OutputChecker().check_output(shown, result.out, loosely), result.out
