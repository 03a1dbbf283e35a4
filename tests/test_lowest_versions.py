"""Rulewright works with the oldest release of each library that pyproject.toml accepts.

Those releases are downloaded and put ahead of the installed ones. What they depend on is the newest that they accept,
as it would be for a user.
"""

import os
import subprocess
import sys
import tomllib
from importlib.metadata import distributions
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name
from packaging.version import Version

ROOT = Path(__file__).parent.parent
PROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))["project"]
# ziglang is a compiler that is run, not a library that is imported, and it is large.
EXTRAS = PROJECT["optional-dependencies"].keys() - {"all", "benchmarks", "dev", "native"}
REQUIREMENTS = [
    Requirement(line)
    for line in [
        *PROJECT["dependencies"],
        *(line for extra in EXTRAS for line in PROJECT["optional-dependencies"][extra]),
    ]
    if not line.startswith("rulewright")
]
# Between them, these use every library.
TESTS = [
    "compiler/sheets/test_forms.py",
    "compiler/sheets/test_as_seen.py",
    "compiler/test_errors.py",
    "workbench/cli/test_cluster.py",
    "workbench/cli/test_commands_page.py",
    "workbench/cli/test_rules_commands.py",
    "workbench/editor/test_highlighting.py",
    "workbench/editor/test_server.py",
    "workbench/press/test_exports.py::test_a_print_shop_gets_a_page_for_each_side_with_its_boxes",
    "workbench/press/test_layouts.py::test_a_photograph_is_turned_upright_and_scaled_to_its_box",
    "workbench/table/test_play.py",
]


def lowest(requirement):
    [bound] = (each.version for each in requirement.specifier if each.operator == ">=")
    return canonicalize_name(requirement.name), Version(bound)


def run(*arguments, **environment):
    command = [sys.executable, "-P", "-m", *map(str, arguments)]
    ran = subprocess.run(command, capture_output=True, text=True, cwd=ROOT, env=os.environ | environment)
    assert ran.returncode == 0, ran.stdout[-5000:] + ran.stderr[-5000:]


@pytest.mark.slow
@pytest.mark.skipif(sys.version_info[:2] != (3, 11), reason="the oldest releases have wheels for the oldest Python")
def test_the_oldest_libraries_do_the_job(tmp_path):
    wanted = dict(map(lowest, REQUIREMENTS))
    pins = [f"{name}=={version}" for name, version in wanted.items()]
    run("pip", "install", "--quiet", "--no-compile", "--only-binary=:all:", "--target", tmp_path / "old", *pins)
    found = {
        canonicalize_name(each.name): Version(each.version) for each in distributions(path=[str(tmp_path / "old")])
    }
    assert {name: found[name] for name in wanted} == wanted
    tests = [ROOT / "tests" / test for test in TESTS]
    options = ["-q", "-m", "not slow", "-p", "no:cacheprovider", "--basetemp", tmp_path / "runs"]
    options += ["-p", "no:platformdirs"]  # The installed release has a plugin, which the oldest lacks.
    run("pytest", *options, *tests, PYTHONPATH=str(tmp_path / "old"), RULEWRIGHT_CACHE=str(tmp_path / "cache"))
