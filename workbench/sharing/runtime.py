"""The files with which a browser runs our Python. `web/src/site/manifest.ts` describes the list of them.

Pyodide and the libraries were gathered when the pages were built. Our own source is taken from this install.
"""

from __future__ import annotations

import json
import os
from collections.abc import Callable, Iterator, Mapping
from hashlib import sha256
from io import BytesIO
from pathlib import Path, PurePosixPath
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from .. import compiler, generated, pages, rules, runtime

# Few games need these, or they are large, so each is fetched when it is first imported. The rest are needed at once.
# pypdf comes with typst, since a print that lacked it at its very end would have to start again.
_ON_DEMAND = {"the table of encodings": ("chardet",), "the typesetter": ("typst", "pypdf")}
_NEVER_IN_A_BROWSER = ("cli/", "pages/built/", "table/web/", "workshop/local/")


def built_runtime() -> Path:
    """The folder that the build has filled with what a published game needs."""
    pages.require("python")
    return pages.BUILT / "python"


def runtime_files(built: Path, is_wanted: Callable[[str], bool], more: Mapping[str, bytes] = {}) -> dict[str, bytes]:
    """`is_wanted` chooses among our own files, by their paths in the package. `more` adds to them."""
    files = {"python/licenses.txt": (built / "licenses.txt").read_bytes()}

    def add(stem: str, content: bytes) -> dict[str, object]:
        # A host may let a browser keep a file for long, so a new version gets a new name.
        name = f"{stem}-{sha256(content).hexdigest()[:10]}.zip"
        files[f"python/{name}"] = content
        return {"name": name, "bytes": len(content)}

    own = {name: path.read_bytes() for name, path in _own_files() if is_wanted(name)} | dict(more)
    libraries = {path.stem: path.read_bytes() for path in sorted((built / "libraries").glob("*.zip"))}
    later = {name for names in _ON_DEMAND.values() for name in names}
    at_once = {name: content for name, content in libraries.items() if name not in later}
    at_once["rulewright"] = zipped(
        {f"rulewright/{name}": content for name, content in own.items()} | _bytecode(built, own)
    )
    manifest = {
        **{part: add(part, (built / f"{part}.zip").read_bytes()) for part in ("interpreter", "stdlib", "cache")},
        "packages": [add(name, content) for name, content in at_once.items()],
        "onDemand": [
            {"title": title, "modules": names, "archives": [add(name, libraries[name]) for name in names]}
            for title, names in _ON_DEMAND.items()
            if libraries.keys() >= {*names}
        ],
    }
    return files | {"python/manifest.json": json.dumps(manifest, indent=1).encode()}


def page_files(*pages_used: str) -> dict[str, bytes]:
    """The scripts and styles of these pages, with their licences."""
    uses = json.loads((pages.BUILT / "uses.json").read_bytes())
    names = {"icon.svg", "licenses.txt", *(name for page in pages_used for name in uses[page])}
    return {f"assets/{name}": (pages.BUILT / "assets" / name).read_bytes() for name in sorted(names)}


def zipped(files: Mapping[str, bytes]) -> bytes:
    """With no dates, so that the same files give the same bytes."""
    with ZipFile(buffer := BytesIO(), "w") as archive:
        for name, content in sorted(files.items()):
            archive.writestr(ZipInfo(name), content, ZIP_DEFLATED)
    return buffer.getvalue()


def _own_files() -> Iterator[tuple[str, Path]]:
    """An editable install keeps these packages in separate folders, so each is asked where it is."""
    roots = {"": Path(pages.__file__).resolve().parent.parent}
    for package in (compiler, generated, rules, runtime):
        roots[f"{package.__name__.rpartition('.')[2]}/"] = Path(package.__file__ or "").resolve().parent
    for prefix, root in roots.items():
        for folder, inner, names in os.walk(root):
            inner[:] = [name for name in inner if name != "__pycache__" and (prefix or f"{name}/" not in roots)]
            for path in (Path(folder, name) for name in names):
                if not (name := prefix + path.relative_to(root).as_posix()).startswith(_NEVER_IN_A_BROWSER):
                    yield name, path


def _bytecode(built: Path, own: Mapping[str, bytes]) -> dict[str, bytes]:
    def source_of(compiled: PurePosixPath) -> str:
        return str(compiled.parent.parent.relative_to("rulewright") / f"{compiled.name.partition('.')[0]}.py")

    with ZipFile(built / "bytecode.zip") as archive:
        return {name: archive.read(name) for name in archive.namelist() if source_of(PurePosixPath(name)) in own}
