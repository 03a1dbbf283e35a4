import gc
import os
import signal
import tempfile

import pytest


def pytest_configure(config: pytest.Config) -> None:
    # Nearly all that the tests import and compile stays alive, so frequent collections would only walk it again.
    gc.set_threshold(100_000)
    # Otherwise each of the many commands that they run would compile the package to bytecode again.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    # A shell starts its background jobs deaf to Ctrl-C, and the commands under test would inherit that.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    # Compiled engines stay out of the user's cache. Subprocesses and parallel workers inherit the folder.
    if "PYTEST_XDIST_WORKER" not in os.environ:
        cache = tempfile.TemporaryDirectory(prefix="rulewright-cache-")
        config.add_cleanup(cache.cleanup)
        os.environ["RULEWRIGHT_CACHE"] = cache.name


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--effort", type=int, default=1, help="multiply the games and positions; above 1, skip nothing")


@pytest.fixture(scope="session")
def effort(request: pytest.FixtureRequest) -> int:
    return request.config.getoption("--effort")
