"""Rules and saves from a stranger run no code, and read nothing outside their own folder."""

import ast
import os
import struct
import sys
import zlib
from pathlib import Path

import pytest

import rulewright
from rulewright.compiler.cache import _seal, cache_folder
from rulewright.compiler.diagnostics import CompileError, Source, Span
from rulewright.compiler.pipeline import compile_game, compile_to_c
from rulewright.compiler.sources import LIBRARY, Request, SourceFiles
from rulewright.presentation.pictures import Album
from rulewright.project.catalogue import BUNDLED

GAME = 'game "Gift" for 2 players\nstate n: Number\nphase play: Red acts\naction go: n += 1\n'
SECRET = "swordfish"
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs symbolic links and file modes")


@pytest.fixture
def gift(tmp_path):
    """A game's folder, in a home that has files worth reading."""
    (folder := tmp_path / "gift").mkdir()
    (folder / "game.rules").write_text(GAME)
    (tmp_path / "private.rules").write_text(f'variant "Private" of gift\n"{SECRET}"\n')
    (tmp_path / "private.csv").write_text(f"name\n{SECRET}\n")
    return folder


def complaint(*arguments):
    with pytest.raises(rulewright.RulesError) as failure:
        rulewright.load(*arguments)
    assert SECRET not in str(failure.value)
    return str(failure.value)


@posix_only
@pytest.mark.parametrize(("line", "suffix"), [('include "{}"', "rules"), ('table Loot from "{}"', "csv")])
@pytest.mark.parametrize(
    "route",
    [
        "../private",
        r"..\\private",
        "a/../../private",
        "HOME/private",
        "link",
        "door/private",
        "<variant private>/private",
    ],
)
def test_no_route_leads_out_of_the_folder(gift, line, suffix, route):
    (gift / f"link.{suffix}").symlink_to(gift.parent / f"private.{suffix}")
    (gift / "door").symlink_to(gift.parent)
    (gift / "game.rules").write_text(GAME + line.format(f"{route.replace('HOME', str(gift.parent))}.{suffix}"))
    assert "outside the folder" in complaint(gift, [gift.parent / "private.rules"])


@pytest.mark.skipif(sys.platform != "linux", reason="is built round Linux's longest path")
def test_a_link_too_deep_for_python_to_follow_leads_nowhere(gift, monkeypatch):
    """Past 4,096 characters `os.path.realpath` quietly stops following links, while the system goes on."""
    monkeypatch.chdir(gift)
    levels = 17
    for _ in range(levels):
        Path("d" * 250).mkdir()
        Path("s").symlink_to("d" * 250)
        monkeypatch.chdir("s")
    Path("up").symlink_to("../" * levels)
    (gift / "link.csv").symlink_to(f"{'s/' * levels}up/../private.csv")
    monkeypatch.chdir(gift)
    assert SECRET in (gift / "link.csv").read_text()
    (gift / "game.rules").write_text(f'{GAME}table Loot from "link.csv"')
    assert "link.csv" in complaint(gift)


@posix_only
@pytest.mark.parametrize("name", [".env", ".git/config", "innocent.rules"])
def test_hidden_files_are_not_read(gift, name):
    (gift / ".git").mkdir()
    for hidden in (".env", ".git/config"):
        (gift / hidden).write_text(f"token = {SECRET}")
    (gift / "innocent.rules").symlink_to(".env")
    (gift / "game.rules").write_text(f'{GAME}include "{name}"')
    assert "is hidden" in complaint(gift)


@posix_only
@pytest.mark.parametrize(("link", "target"), [("variants", ""), ("variants/private.rules", "private.rules")])
def test_a_games_variants_cannot_be_links_to_elsewhere(gift, link, target):
    (gift / link).parent.mkdir(exist_ok=True)
    (gift / link).symlink_to(gift.parent / target)
    assert "there is no variant" in complaint(gift, ["private"])


@posix_only
def test_requires_follows_no_link_out(gift):
    (gift / "extra.rules").write_text('variant "Extra" of gift\nrequires private\n')
    (gift / "private.rules").symlink_to(gift.parent / "private.rules")
    assert "private" in complaint(gift, [gift / "extra.rules"])


@posix_only
def test_a_pipe_or_a_loop_of_links_is_no_file(gift):
    os.mkfifo(gift / "pipe.rules")
    (gift / "loop.rules").symlink_to("loop.rules")
    for name in ("pipe.rules", "loop.rules"):
        (gift / "game.rules").write_text(f'{GAME}include "{name}"')
        assert f"there is no file {gift / name}" in complaint(gift)
        assert name in complaint(gift / name)


def spelled_with(text, file="plain.rules"):
    """A game that has the text wherever a designer's words can stand."""
    rules = (
        f'game "{text}" for 2 players\ninclude "{file}"\ntable Card:\n    | name |\n    | c {text} |\n'
        f'phase play: Red acts "{text}"\nbots note "{text}" when yes\n'
    )
    action = f'action go(card: Card):\n    require r: me == Red else "{text}"\n    me wins by "{text}"\n'
    files = {"game.rules": rules.encode(), file.replace(r"\n", "\n"): action.encode()}
    return Request("game.rules"), SourceFiles({LIBRARY: BUNDLED / "library"}, files)


@pytest.mark.parametrize("escape", ["'", "'''", r"\"", r"\"\"\"", r"\n", r"\\", "\x0c", "\u2028"])
def test_names_and_texts_never_become_python(escape):
    engine = compile_game(*spelled_with(f"{escape}+escaped+{escape}", r"a\nescaped #'.rules")).files["engine.py"]
    names = {node.id for node in ast.walk(ast.parse(engine)) if isinstance(node, ast.Name)}
    assert "Red" in names
    assert "escaped" not in names


def test_names_and_texts_never_become_c():
    code = compile_to_c(*spelled_with(r"\"*/\n escaped(); /*", r"a*/\n escaped(); .rules"))
    assert ".rules:" in code
    assert "escaped(" not in code


def picture(content):
    span = Span(Source("game.rules", "", "game.rules"))
    return Album(SourceFiles({}, {"art": content})).add("art", span)


def svg(inside, before=""):
    return f'{before}<svg xmlns="http://www.w3.org/2000/svg" xmlns:x-y="http://www.w3.org/1999/xlink">{inside}</svg>'


@pytest.mark.parametrize(
    "drawing",
    [
        svg('<image id=">" href="../private.png"/>'),
        svg('<use x-y:href="../private.svg#a"/>'),
        svg("&art;", "<!DOCTYPE svg [<!ENTITY art '&#60;image href=\"../private.png\"/>'>]>"),
    ],
)
def test_a_picture_links_to_no_file(drawing):
    assert picture(svg('<use href="#a"/><image href="data:,"/>').encode()).endswith(".svg")
    with pytest.raises(CompileError, match="links to another file"):
        picture(drawing.encode())


def test_a_small_file_with_a_vast_picture_is_refused():
    header = b"IHDR" + struct.pack(">IIBBBBB", 60_000, 50_000, 1, 0, 0, 0, 0)
    png = b"\x89PNG\r\n\x1a\n" + struct.pack(">I", 13) + header + struct.pack(">I", zlib.crc32(header))

    def frame(width, height):
        return b"\xff\xc0" + struct.pack(">HBHHB3s", 11, 8, height, width, 1, b"\1\x11\0")

    thumbnail = b"\xff\xd8" + frame(160, 120)
    jpeg = b"\xff\xd8\xff\xe1" + struct.pack(">H", len(thumbnail) + 2) + thumbnail + frame(60_000, 50_000)
    for content in (png, jpeg):
        with pytest.raises(CompileError, match="60,000 by 50,000 pixels"):
            picture(content)


@posix_only
def test_the_cache_is_made_private(tmp_path, monkeypatch):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(tmp_path / "cache"))
    assert cache_folder() == tmp_path / "cache"
    assert cache_folder().stat().st_mode & 0o777 == 0o700


@posix_only
@pytest.mark.parametrize("fault", ["writable", "foreign", "relative"])
def test_a_cache_that_others_could_fill_is_not_run(gift, tmp_path, monkeypatch, capsys, fault):
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(cache := tmp_path / "cache"))
    rulewright.load(gift)
    [engine] = (cache / "engines").iterdir()
    planted = engine.read_bytes()[32:].replace(b"'Gift'", b"'Planted'")
    engine.write_bytes(_seal(engine, None, planted) + planted)
    assert rulewright.load(gift).title == "Planted"

    if fault == "writable":
        cache.chmod(0o777)
    elif fault == "foreign":
        monkeypatch.setattr(os, "geteuid", lambda: cache.stat().st_uid + 1)
    else:
        monkeypatch.chdir(tmp_path)
        monkeypatch.setenv("RULEWRIGHT_CACHE", "cache")
    assert rulewright.load(gift).title == "Gift"
    assert "the cache is not used" in capsys.readouterr().err
