"""`make test` leaves out the tests marked `slow`. `make test-all` runs them too, with `--effort 2` and `--no-skips`."""

import gc
import os
import signal
import tempfile

import pytest

pytest_plugins = ["browsing"]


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
    parser.addoption("--effort", type=int, default=1, help="multiply the games and positions that are tried")
    parser.addoption("--no-skips", action="store_true", help="fail a test that cannot run here")


def pytest_itemcollected(item: pytest.Item) -> None:
    if "effort" in item.fixturenames:
        item.add_marker("effort")


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_runtest_makereport(item: pytest.Item):
    return _refusing_skips((yield), item.config)


@pytest.hookimpl(wrapper=True, tryfirst=True)
def pytest_make_collect_report(collector: pytest.Collector):
    return _refusing_skips((yield), collector.config)


def _refusing_skips(report, config: pytest.Config):
    if report.skipped and config.getoption("--no-skips") and not hasattr(report, "wasxfail"):
        report.outcome, report.longrepr = "failed", f"{report.longrepr[2]}, and --no-skips allows no skipping"
    return report


@pytest.fixture(scope="session")
def built_pages() -> None:
    """For a slow test that opens the pages. `make test-all` builds them first."""
    from rulewright import pages

    if not pages.are_built():
        pytest.skip("needs the pages, which `make pages` builds")


@pytest.fixture(scope="session")
def effort(request: pytest.FixtureRequest) -> int:
    return request.config.getoption("--effort")
