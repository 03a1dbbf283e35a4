"""The browser that all tests of pages share. A test that uses it is slow, and all such tests run in one process."""

import shutil
from pathlib import Path

import pytest

PATIENCE = 90  # seconds; it only keeps a broken test from hanging
CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
_AXE = Path(__file__).parent.parent / "web" / "node_modules" / "axe-core" / "axe.min.js"


def pytest_itemcollected(item):
    if "browser" in item.fixturenames:
        item.add_marker("slow")
        item.add_marker(pytest.mark.xdist_group("browser"))


def expect(actual):
    """Playwright's, which is slow to import."""
    from playwright.sync_api import expect

    expect.set_options(timeout=1000 * PATIENCE)
    return expect(actual)


@pytest.fixture(scope="module")
def browser(built_pages):
    """It does not last the session: while Playwright is open its event loop runs, and no other test could start one."""
    from playwright.sync_api import sync_playwright

    if not CHROMIUM:
        pytest.skip("there is no `chromium` on the PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=CHROMIUM, args=["--disable-gpu", "--no-proxy-server"])


@pytest.fixture
def new_page(browser):
    """Opens a page with storage of its own. The test fails if a script throws, or logs an error."""
    contexts, errors = [], []

    def note(message):
        # The browser logs each request that is refused, and pages expect some to be.
        is_of_the_network = message.text.startswith(("Failed to load resource", "WebSocket connection"))
        if message.type == "error" and not is_of_the_network:
            errors.append(message.text)

    def open_page(width=1280, height=800, **options):
        # Few pixels, since painting them with no graphics card is most of what these tests cost.
        usual = {"device_scale_factor": 0.5, "reduced_motion": "reduce"}
        contexts.append(browser.new_context(viewport={"width": width, "height": height}, **usual | options))
        page = contexts[-1].new_page()
        page.set_default_timeout(1000 * PATIENCE)
        page.on("pageerror", lambda error: errors.append(error.stack or error.message))
        page.on("console", note)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert errors == []


def accessibility_faults(page):
    """What axe finds wrong with the page as it stands: each rule, and the first few elements that break it."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(f"() => {{ {_AXE.read_text(encoding='utf-8')} }}")
    found = page.evaluate("axe.run({ resultTypes: ['violations'], iframes: false }).then(all => all.violations)")
    return [f"{each['id']}: {[node['html'][:160] for node in each['nodes'][:3]]}" for each in found]
