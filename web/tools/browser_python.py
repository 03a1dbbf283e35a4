"""Gathers what a browser needs to run our Python: Pyodide from npm, and wheels from pip, all compiled to bytecode.

npm and pip fetch these from wherever they are set up to, so nothing here has an address.
"""

import json
import shutil
import subprocess
import sys
import sysconfig
import tomllib
from collections.abc import Iterator, Sequence
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

ROOT = Path(__file__).resolve().parents[2]
_FOR_PLAY = ("cachetools", "chardet", "jinja2", "lark", "markupsafe", "msgspec", "networkx", "platformdirs", "xlfmt")
_FOR_EDITING = ("attrs", "cattrs", "lsprotocol", "pygls", "rich", "typing_extensions")
# A wheel holds those for play, so that `rulewright publish` needs no network.
LIBRARIES = {"play": _FOR_PLAY, "workshop": (*_FOR_PLAY, *_FOR_EDITING, "pypdf", "typst")}
# It has no wheel for Pyodide and no pure one, but works without its compiled part.
OTHER_PLATFORMS = {"markupsafe": "musllinux_1_2_x86_64"}


def gather(out: Path, work: Path, web: Path, use: str, node: Sequence[str] = ("node",)) -> None:
    """`use` is a key of `LIBRARIES`. `web` has its `node_modules`. What stays in `work` speeds up the next time."""
    pyodide = web / "node_modules" / "pyodide"
    info = json.loads((pyodide / "pyodide-lock.json").read_bytes())["info"]
    work /= f"pyodide-{_package(pyodide)['version']}"
    (work / "out").mkdir(parents=True, exist_ok=True)
    wheels = _download(LIBRARIES[use], work / "wheels", info["python"], f"pyemscripten_{info['abi_version']}_wasm32")
    _copy_package(work / "rulewright")
    tools = web / "tools"
    subprocess.run([*node, tools / "pyodide.mjs", work, tools / "precompile.py", use, *LIBRARIES[use]], check=True)

    shutil.rmtree(out, ignore_errors=True)
    (out / "libraries").mkdir(parents=True)
    for name, wheel in wheels.items():
        shutil.copyfile(work / "out" / f"{wheel.stem}.zip", out / "libraries" / f"{name}.zip")
    for name in ("bytecode.zip", "cache.zip", "stdlib.zip"):
        shutil.copyfile(work / "out" / name, out / name)
    # In an archive, since some hosts know no media type for .mjs or .wasm, and many do not compress them.
    with ZipFile(out / "interpreter.zip", "w") as archive:
        for name in ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm"):
            archive.writestr(ZipInfo(name), (pyodide / name).read_bytes(), ZIP_DEFLATED)
        archive.writestr(ZipInfo("pyodide-lock.json"), json.dumps({"info": info, "packages": {}}))
    # Written last, so it also marks a build that finished.
    notices = [*_runtime_notices(pyodide, info["python"]), *map(_notice_of, wheels.values())]
    (out / "licenses.txt").write_text(f"\n{'=' * 79}\n".join(notices), encoding="utf-8")


def _download(libraries: Sequence[str], folder: Path, python: str, platform: str) -> dict[str, Path]:
    lines = (ROOT / "constraints.txt").read_text(encoding="utf-8").lower().splitlines()
    versions = dict(line.split("==") for line in lines if "==" in line)

    def found(name: str) -> Path | None:
        return next(
            (path for path in folder.glob("*") if path.name.lower().startswith(f"{name}-{versions[name]}-")), None
        )

    missing: dict[str, list[str]] = {}
    for name in libraries:
        if not found(name):
            missing.setdefault(OTHER_PLATFORMS.get(name, platform), []).append(f"{name}=={versions[name]}")
    for tag, requirements in missing.items():
        pip = [sys.executable, "-m", "pip", "download", "--quiet", "--disable-pip-version-check", "--no-deps"]
        target = ["--only-binary", ":all:", "--python-version", python, "--platform", tag]
        subprocess.run([*pip, *target, "--dest", folder, *requirements], check=True)
    for outdated in {*folder.glob("*")} - {*map(found, LIBRARIES["workshop"])}:
        outdated.unlink()
    return {name: wheel for name in libraries if (wheel := found(name))}


def _copy_package(target: Path) -> None:
    """As it is laid out once installed."""
    shutil.rmtree(target, ignore_errors=True)
    folders = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["tool"]["setuptools"]["package-dir"]
    for package, folder in sorted(folders.items()):
        ignored = shutil.ignore_patterns("__pycache__", "built")
        shutil.copytree(ROOT / folder, target.joinpath(*package.split(".")[1:]), ignore=ignored)


def _package(folder: Path) -> dict[str, str]:
    return dict(json.loads((folder / "package.json").read_bytes()))


def _runtime_notices(pyodide: Path, python: str) -> Iterator[str]:
    """Pyodide's package has no licence files, so Python's comes from the Python that is running."""
    about = _package(pyodide)
    yield (
        f"Pyodide {about['version']} ({about['license']})\n\n"
        f"Its licence, its source and that of the libraries built into it are at {about['homepage']}\n"
        "Parts of its standard library are here as bytecode. Nothing else in it is changed.\n"
    )
    files = [Path(folder, "LICENSE.txt") for folder in (sysconfig.get_path("stdlib"), sys.base_prefix)]
    texts = [file.read_text(encoding="utf-8") for file in files if file.is_file()]
    yield f"Python {python} (PSF-2.0)\n\n{texts[0] if texts else 'See https://docs.python.org/3/license.html'}\n"


def _notice_of(wheel: Path) -> str:
    with ZipFile(wheel) as archive:
        about = (name for name in archive.namelist() if ".dist-info/" in name and not name.endswith("/"))
        files = [name for name in about if any(word in name.lower() for word in ("licen", "copying", "notice"))]
        if not files:
            raise SystemExit(f"{wheel.name} has no licence file to ship with it.")
        texts = [archive.read(name).decode(errors="replace") for name in files]
    return " ".join(wheel.name.split("-")[:2]) + "\n\n" + "\n".join(texts)


if __name__ == "__main__":
    gather(ROOT / "workbench/pages/built/python", ROOT / "build/browser-python", ROOT / "web", "play")
