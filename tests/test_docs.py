"""The code in README.md and docs/ runs. A `pycon` block is a doctest; a `rules` block is read by how it starts:

game "Title" ...            a whole game
variant "Title" of NAME     a variant of the bundled game NAME, or else of the last game above it on the page
anything else               lines quoted from a bundled rules file, or else more of the game or variant above it

A fence such as ```rules meridian makes its block a variant of that game, without the title line. A fence that
names a file, such as ```csv cards.csv, puts that file beside the page's rules and in the doctests' folder.
Each game and variant is compiled, and its own examples must pass.
"""

import doctest
import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path
from textwrap import dedent

import pytest

from rulewright.compiler.check.builtins import BUILTINS
from rulewright.compiler.gather import IMPLIED_LIBRARIES
from rulewright.project import Rules
from rulewright.project.catalogue import bundled_games, locate
from rulewright.project.examples import run_examples

ROOT = Path(__file__).parent.parent
# The tutorial builds its files step by step, so it has a test of its own.
PAGES = sorted({*ROOT.glob("README.md"), *ROOT.glob("docs/*.md")} - {ROOT / "docs" / "tutorial.md"})
FENCE = re.compile(r"^( *)```(?P<language>\w*) *(?P<label>\S*)\n(?P<text>.*?)^\1```$", re.MULTILINE | re.DOTALL)
TITLE = re.compile(r'(?:\s*#.*\n)*\s*(?:game "|variant ".*" of (?P<base>\w+))')


@dataclass
class Block:
    page: Path
    line: int
    language: str
    label: str
    text: str

    @property
    def is_file(self) -> bool:
        return "." in self.label


@dataclass
class Listing:
    """A game or variant, with the blocks that continue it."""

    start: Block
    text: str
    base: "str | Listing | None"

    def __str__(self) -> str:
        return f"{self.start.page.name}:{self.start.line}"


def blocks(page: Path) -> Iterator[Block]:
    text = page.read_text(encoding="utf-8")
    for fence in FENCE.finditer(text):
        line = text.count("\n", 0, fence.start()) + 1
        yield Block(page, line, fence["language"], fence["label"], dedent(fence["text"]))


def is_quoted(text: str) -> bool:
    """Whether each paragraph stands in the bundled rules, however deeply indented."""
    bundled = " ".join(" ".join(path.read_text(encoding="utf-8").split()) for path in ROOT.glob("rules/**/*.rules"))
    return all(" ".join(paragraph.split()) in bundled for paragraph in text.split("\n\n"))


def listings(page: Path) -> list[Listing]:
    found: list[Listing] = []
    for block in (block for block in blocks(page) if block.language == "rules"):
        if title := TITLE.match(block.text):
            base = title["base"]
            if base and base not in bundled_games():
                base = next((listing for listing in reversed(found) if listing.base is None), base)
            found.append(Listing(block, block.text, base))
        elif block.is_file:
            continue
        elif block.label:
            found.append(Listing(block, f'variant "Fragment" of {block.label}\n{block.text}', block.label))
        elif is_quoted(block.text):
            continue
        elif found:
            found[-1].text += f"\n{block.text}"
        else:
            found.append(Listing(block, block.text, None))  # It belongs to nothing, so it fails.
    return found


def write_files(page: Path, folder: Path) -> None:
    for block in blocks(page):
        if block.is_file:
            (folder / block.label).parent.mkdir(parents=True, exist_ok=True)
            (folder / block.label).write_text(block.text, encoding="utf-8")


def saved(listing: Listing, folder: Path) -> Path:
    path = folder / (listing.start.label if listing.start.is_file else f"line_{listing.start.line}.rules")
    path.write_text(listing.text, encoding="utf-8")
    return path


@pytest.mark.parametrize("listing", [listing for page in PAGES for listing in listings(page)], ids=str)
def test_rules_compile_and_their_examples_pass(listing: Listing, tmp_path: Path) -> None:
    write_files(listing.start.page, tmp_path)
    path = saved(listing, tmp_path)
    if listing.base is None:
        request, sources = locate(path, examples=True)
    else:
        game = saved(listing.base, tmp_path) if isinstance(listing.base, Listing) else listing.base
        request, sources = locate(game, [path], examples=True)
        if "supersedes" not in listing.text:  # Only then are the game's own files of examples needed.
            request = replace(request, examples=())
    # A variant may well change what its game's examples expect.
    own = [outcome for outcome in run_examples(Rules(request, sources)) if listing.base is None or outcome.variant]
    assert not "\n\n".join(outcome.failure for outcome in own if outcome.failure)


@pytest.mark.parametrize(
    "page", [page for page in PAGES if any(b.language == "pycon" for b in blocks(page))], ids=lambda page: page.name
)
def test_python_sessions_give_what_they_show(page: Path, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    write_files(page, tmp_path)
    monkeypatch.chdir(tmp_path)
    session = "\n".join(block.text for block in blocks(page) if block.language == "pycon")
    runner = doctest.DocTestRunner(optionflags=doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE)
    results = runner.run(doctest.DocTestParser().get_doctest(session, {}, page.name, str(page), 0))
    assert results.attempted
    assert not results.failed


def test_the_reference_names_every_function_and_library() -> None:
    reference = "".join((ROOT / "docs" / page).read_text(encoding="utf-8") for page in ("language.md", "boards.md"))
    libraries = {path.stem: path.read_text(encoding="utf-8") for path in ROOT.glob("rules/library/*.rules")}
    functions = [*BUILTINS, *re.findall(r"^(?:value|procedure) (\w+)", libraries.pop("standard"), re.MULTILINE)]
    assert [name for name in functions if not re.search(rf"`{name}[(`]", reference)] == []
    assert [
        name for name in libraries if f"`use {name}`" not in reference and name not in IMPLIED_LIBRARIES.values()
    ] == []


def anchors(page: Path) -> set[str]:
    """As GitHub makes them from the headings."""
    headings = re.findall(r"^#+ (.*)", FENCE.sub("", page.read_text(encoding="utf-8")), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def links(page: Path) -> Iterator[tuple[Path, str]]:
    prose = re.sub("`[^`\n]*`", "``", FENCE.sub("", page.read_text(encoding="utf-8")))
    for target in re.findall(r'(?:\]\(|src=")(?!https?:)([^)"\s]+)', prose):
        file, _, anchor = target.partition("#")
        yield (page.parent / file).resolve() if file else page.resolve(), anchor


def test_every_link_leads_somewhere_and_every_page_is_in_the_contents() -> None:
    pages = [ROOT / "README.md", *ROOT.glob("docs/*.md")]
    broken = [
        f"{page.name}: {path.name}#{anchor}"
        for page in pages
        for path, anchor in links(page)
        if not path.exists() or (anchor and anchor not in anchors(path))
    ]
    assert broken == []
    listed = {path for path, _ in links(ROOT / "README.md")}
    assert [page.name for page in pages[1:] if page.resolve() not in listed] == []
