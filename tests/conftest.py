import os
import tempfile

import pytest


def pytest_configure(config: pytest.Config) -> None:
    """Keeps compiled engines out of the user's cache. Subprocesses and parallel workers inherit the folder."""
    if "PYTEST_XDIST_WORKER" not in os.environ:
        cache = tempfile.TemporaryDirectory(prefix="rulewright-cache-")
        config.add_cleanup(cache.cleanup)
        os.environ["RULEWRIGHT_CACHE"] = cache.name
