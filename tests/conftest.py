import os
import tempfile

import pytest


def pytest_configure(config: pytest.Config) -> None:
    """Keeps compiled engines out of the user's cache. Subprocesses and parallel workers inherit the folder."""
    if "PYTEST_XDIST_WORKER" not in os.environ:
        cache = tempfile.TemporaryDirectory(prefix="rulewright-cache-")
        config.add_cleanup(cache.cleanup)
        os.environ["RULEWRIGHT_CACHE"] = cache.name


def pytest_addoption(parser: pytest.Parser) -> None:
    parser.addoption("--effort", type=int, default=1, help="multiply the games played and the positions counted")


@pytest.fixture(scope="session")
def effort(request: pytest.FixtureRequest) -> int:
    return request.config.getoption("--effort")
