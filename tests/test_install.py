"""Installed outside the checkout, from a wheel or from a git URL, the package does its main job.

The new environment borrows its libraries, but not Rulewright, from the one running the tests. Only the slow test
downloads anything: the tools that build the pages.
"""

import json
import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parent.parent
BUILD = [sys.executable, "-m", "build", "--no-isolation"]
FOLDERS = {
    "workbench": "rulewright",
    "compiler": "rulewright/compiler",
    "generated": "rulewright/generated",
    "rules": "rulewright/rules",
    "runtime": "rulewright/runtime",
}


def run(*command, cwd):
    finished = subprocess.run(command, cwd=cwd, capture_output=True, encoding="utf-8", stdin=subprocess.DEVNULL)
    assert finished.returncode == 0, finished.stdout + finished.stderr
    return finished.stdout


@pytest.fixture
def source(tmp_path, monkeypatch):
    """A fresh checkout, on a machine with no Node."""
    for folder in [*FOLDERS, "web"]:
        ignored = shutil.ignore_patterns("node_modules", "built")
        shutil.copytree(ROOT / folder, tmp_path / "source" / folder, ignore=ignored)
    for name in ("pyproject.toml", "constraints.txt", "MANIFEST.in", ".gitignore", "README.md"):
        shutil.copy(ROOT / name, tmp_path / "source")
    (tools := tmp_path / "tools").mkdir()
    for tool in filter(None, map(shutil.which, ("git", "sh"))):
        (tools / Path(tool).name).symlink_to(tool)
    monkeypatch.setenv("PATH", str(tools))
    monkeypatch.delenv("RULEWRIGHT_NO_PAGES", raising=False)
    return tmp_path / "source"


def install_and_use(requirement, source, monkeypatch):
    home = source.parent / "home"
    venv.create(home / "venv")
    paths = sysconfig.get_paths("venv", {"base": home / "venv", "platbase": home / "venv"})
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    python, rulewright = Path(paths["scripts"], "python"), Path(paths["scripts"], "rulewright")
    run(sys.executable, "-m", "pip", "--python", python, "install", "--no-deps", "-I", requirement, cwd=home)
    shutil.rmtree(source)
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(home / "cache"))

    assert run(python, "-c", "import rulewright; print(rulewright.__file__)", cwd=home).startswith(paths["purelib"])
    run(rulewright, "play", "meridian", "--players", "4", "--bots", "all", "--seed", "1", "--save", "a.json", cwd=home)
    assert run(python, "-c", "import rulewright; print(rulewright.resume('a.json').is_over)", cwd=home) == "True\n"
    return rulewright


def test_a_wheel_holds_every_file_and_plays(source, tmp_path, monkeypatch):
    """By way of an sdist, whose pages are built already and go into the wheel as they are."""
    (source / "workbench/pages/built").mkdir()
    (source / "workbench/pages/built/table.html").write_text("a stand-in", encoding="utf-8")
    wanted = {
        f"{package}/{path.relative_to(source / folder).as_posix()}"
        for folder, package in FOLDERS.items()
        for path in (source / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    with monkeypatch.context() as patch:
        patch.setenv("RULEWRIGHT_NO_PAGES", "1")
        run(*BUILD, "--sdist", "--outdir", tmp_path, cwd=source)
    [sdist] = tmp_path.glob("*.tar.gz")
    run(*BUILD, "--wheel", "--outdir", tmp_path, sdist, cwd=tmp_path)
    [wheel] = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted
    install_and_use(wheel, source, monkeypatch)


def test_an_editable_install_builds_no_pages(source, tmp_path, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(source / "web" / "tools"))
    script = "import sys, build_backend as b; b.build_editable(sys.argv[1]); print(b.get_requires_for_build_editable())"
    assert run(sys.executable, "-c", script, tmp_path, cwd=source).endswith("[]\n")
    assert len([*tmp_path.glob("*.whl")]) == 1
    assert not (source / "workbench/pages/built").exists()


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_git_url_installs_and_publishes_with_no_node(source, tmp_path, monkeypatch):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run("git", *identity, *step, cwd=source)
    rulewright = install_and_use(f"git+{source.as_uri()}", source, monkeypatch)
    monkeypatch.setenv("PATH", "")  # with no program at all to fetch or build anything
    run(rulewright, "publish", "pig", "-o", "site", cwd=tmp_path)
    assert (tmp_path / "site/assets/published.js").is_file()
    manifest = json.loads((tmp_path / "site/python/manifest.json").read_bytes())
    with ZipFile(tmp_path / "site/python" / manifest["packages"][-1]["name"]) as archive:
        assert {"rulewright/runtime/state.py", "rulewright/compiler/syntax/grammar.lark"} < {*archive.namelist()}
