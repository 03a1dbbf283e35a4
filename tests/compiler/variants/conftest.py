from collections.abc import Callable
from pathlib import Path
from shutil import copytree
from textwrap import dedent

import pytest


@pytest.fixture
def write(tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> Callable[..., list[str]]:
    """Works in a designer's folder that holds the game `harbour`. Writes variants of it, and gives their names."""
    copytree(Path(__file__).parent / "harbour", tmp_path / "harbour")
    monkeypatch.chdir(tmp_path)

    def write(**variants: str) -> list[str]:
        for name, text in variants.items():
            body = dedent(text).strip()
            header = "" if body.startswith("variant") else f'variant "{name.capitalize()}" of harbour\n'
            Path(f"{name}.rules").write_text(f"{header}{body}\n", encoding="utf-8")
        return [*variants]

    return write
