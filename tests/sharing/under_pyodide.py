"""Runs under Pyodide, on the files of the static site in /mounted/python. It writes what it finds into /mounted."""

import json
import os
import shutil
import sysconfig
from importlib import import_module, invalidate_caches
from pathlib import Path

WORK, INSTALLED = Path("/mounted"), Path(sysconfig.get_path("purelib"))
manifest = json.loads((WORK / "python/manifest.json").read_bytes())
for archive in manifest["packages"]:
    shutil.unpack_archive(WORK / "python" / archive["name"], INSTALLED)
shutil.unpack_archive(WORK / "python" / manifest["cache"]["name"], "/cache")
os.environ["RULEWRIGHT_CACHE"] = "/cache"
invalidate_caches()
absent = {module: library for library in manifest["onDemand"] for module in library["modules"]}
host = import_module("rulewright.sharing.worker").start("workshop", "/mounted/projects", absent.__contains__)
answers = []
for request in json.loads((WORK / "requests.json").read_bytes()):
    while isinstance(answer := host("", "", json.dumps(request).encode(), lambda _: None), str):
        for module, archive in zip((library := absent[answer])["modules"], library["archives"], strict=True):
            shutil.unpack_archive(WORK / "python" / archive["name"], INSTALLED)
            del absent[module]
    answers.append(json.loads(answer[2]) | {"absent": [*absent]})
(WORK / "answers.json").write_text(json.dumps(answers), encoding="utf-8")

failures = {}
for path in (INSTALLED / "rulewright").rglob("*.py"):
    name = ".".join(path.relative_to(INSTALLED).with_suffix("").parts).removesuffix(".__init__")
    try:
        name.endswith("__main__") or name.startswith("rulewright.generated") or import_module(name)
    except ImportError as failure:
        failures[name] = failure.name
(WORK / "failures.json").write_text(json.dumps(failures), encoding="utf-8")

rulewright = import_module("rulewright")
for save in WORK.glob("saves/*.json"):
    rulewright.resume(save).save(WORK / "replayed" / save.name)

bots = import_module("rulewright.bots")
lineup = bots.Lineup({0: "trained:0", 1: "trained:0"}, 1)
played = bots.play_bot_game(rulewright.load(WORK / "projects/circus"), 1, 2, lineup, most_decisions=20)
(WORK / "trained.json").write_text(json.dumps(played.moves), encoding="utf-8")
