from pathlib import Path

import pytest
from hosting import hosting


@pytest.fixture(scope="session")
def workshop_site():
    folder = Path(__file__).parents[2] / "out" / "site"
    if not (folder / "index.html").is_file():
        pytest.skip("needs the site, which `make site` builds")
    return folder


@pytest.fixture
def visit(new_page):
    """Opens a site in a browser with storage of its own. The test fails if it asks another site for anything."""
    strays = []

    def open_at(host, path="", **options):
        page = new_page(**options)
        is_own = (host.address, "blob:", "data:")
        page.context.on("request", lambda request: request.url.startswith(is_own) or strays.append(request.url))
        page.goto(host.address + path)
        return page

    yield open_at
    assert strays == []


@pytest.fixture
def host(site):
    """Serves the folder that the test's module gives as `site`."""
    with hosting(site) as host:
        yield host
