"""Installed outside the checkout, from a wheel or from a git URL, the package does its main job.

Nothing is downloaded: the new environment borrows its libraries, but not Rulewright, from the one running the tests.
"""

import shutil
import subprocess
import sys
import sysconfig
import venv
from pathlib import Path
from zipfile import ZipFile

import pytest

ROOT = Path(__file__).parent.parent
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
def source(tmp_path):
    for folder in FOLDERS:
        shutil.copytree(ROOT / folder, tmp_path / "source" / folder)
    for file in [ROOT / "pyproject.toml", ROOT / ".gitignore", *ROOT.glob("README.md")]:
        shutil.copy(file, tmp_path / "source")
    return tmp_path / "source"


def install_and_use(requirement, source, monkeypatch):
    home = source.parent / "home"
    venv.create(home / "venv")
    paths = sysconfig.get_paths("venv", {"base": home / "venv", "platbase": home / "venv"})
    Path(paths["purelib"], "libraries.pth").write_text(sysconfig.get_path("purelib"), encoding="utf-8")
    python, rulewright = Path(paths["scripts"], "python"), Path(paths["scripts"], "rulewright")
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--ignore-installed", "--no-cache-dir"]
    run(python, "-m", "pip", "install", *offline, requirement, cwd=home)
    shutil.rmtree(source)
    monkeypatch.setenv("RULEWRIGHT_CACHE", str(home / "cache"))

    assert run(python, "-c", "import rulewright; print(rulewright.__file__)", cwd=home).startswith(paths["purelib"])
    run(rulewright, "play", "meridian", "--players", "4", "--bots", "all", "--seed", "1", "--save", "a.json", cwd=home)
    assert run(python, "-c", "import rulewright; print(rulewright.resume('a.json').is_over)", cwd=home) == "True\n"


def test_a_wheel_holds_every_file_and_plays(source, tmp_path, monkeypatch):
    wanted = {
        f"{package}/{path.relative_to(source / folder).as_posix()}"
        for folder, package in FOLDERS.items()
        for path in (source / folder).rglob("*")
        if path.is_file() and path.suffix != ".pyc"
    }
    run(sys.executable, "-m", "build", "--no-isolation", "--outdir", tmp_path, cwd=source)  # by way of an sdist
    [wheel] = tmp_path.glob("*.whl")
    with ZipFile(wheel) as archive:
        assert {name for name in archive.namelist() if ".dist-info/" not in name} == wanted
    install_and_use(wheel, source, monkeypatch)


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("git"), reason="needs git")
def test_a_git_url_installs_and_plays(source, monkeypatch):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    for step in (["init"], ["add", "."], ["commit", "--message", "Everything"]):
        run("git", *identity, *step, cwd=source)
    install_and_use(f"git+{source.as_uri()}", source, monkeypatch)
