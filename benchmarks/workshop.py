"""The workshop in Chromium: from an edit to its preview on both hosts, and from a link to the first useful screen.

It needs `make site`.
"""

import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import psutil
from compiling import PEER
from measure import ROUNDS, RULEWRIGHT, command_seconds, report
from playwright.sync_api import Browser, Page, sync_playwright

ROOT = Path(__file__).parent.parent
sys.path.append(str(ROOT / "tests"))
from hosting import hosting  # noqa: E402

VARIANT = 'variant "House rules" of meridian\n\n"Each player is owed {owed} favours."\nsetting owed = '
EDITS = count(1000)
# The page's own clock runs from the edit until the frame that is on show has these words.
STOPWATCH = """words => { window.shown = new Promise(resolve => {
    let start;
    document.addEventListener("beforeinput", () => { start = performance.now() }, { capture: true, once: true });
    const watching = new MutationObserver(() => {
        if (!document.querySelector("iframe.is-shown")?.contentDocument.body.textContent.includes(words)) return;
        watching.disconnect();
        requestAnimationFrame(() => resolve((performance.now() - start) / 1000));
    });
    watching.observe(document.body, { subtree: true, attributeFilter: ["class"] });
}) }"""


def processor_seconds() -> float:
    """Of all that this script has started, running or not: the browser, the server and its workers."""
    own = psutil.Process()
    total = sum(own.cpu_times()[2:4])
    for child in own.children(recursive=True):
        with suppress(psutil.Error):
            total += sum(child.cpu_times()[:4])
    return total


def timed(work: Callable[[], float]) -> tuple[float, float]:
    """The seconds that the work reports, and the processor's. The second changes less on a busy machine."""
    before = processor_seconds()
    return work(), processor_seconds() - before


def new_page(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport={"width": 1280, "height": 800})
    page.set_default_timeout(300_000)
    page.goto(address)
    return page


def settle(page: Page) -> None:
    """The pictures and the list of problems follow the words."""
    page.locator(".live-preview[aria-busy=false] iframe.is-shown").wait_for()
    page.wait_for_timeout(1500)


def start_variant(page: Page) -> Page:
    page.get_by_role("button", name="Meridian").click()
    page.get_by_role("button", name="Start", exact=True).click()
    page.get_by_role("tab", name="Rules", exact=True).click()
    settle(page)
    return page


def edit(page: Page) -> float:
    number = next(EDITS) % 900 + 100
    page.locator(".cm-content").focus()
    page.keyboard.press("ControlOrMeta+a")
    page.evaluate(STOPWATCH, f"owed {number} favours")
    page.keyboard.insert_text(f"{VARIANT}{number}\n")
    return float(page.evaluate("window.shown"))


@contextmanager
def installed_workshop(folder: Path) -> Iterator[str]:
    command = [RULEWRIGHT, "open", folder, "--port", "0", "--no-browser"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.DEVNULL, text=True) as server:
        try:
            yield next(iter(server.stdout or ())).strip()
        finally:
            server.terminate()


def edits(browser: Browser, scratch: Path) -> None:
    with installed_workshop(scratch / "games") as link, hosting(ROOT / "out" / "site") as host:
        pages = [start_variant(new_page(browser, address)) for address in (link, host.address)]
        rounds = []
        for _ in range(ROUNDS + 1):
            rounds.append([timed(partial(command_seconds, sys.executable, "-c", PEER))])
            for page in pages:
                rounds[-1].append(timed(partial(edit, page)))
                settle(page)
        for page in pages:
            page.close()
    for clock, name in enumerate(("elapsed", "processor")):
        imports, installed, static = (median(row[side][clock] for row in rounds[1:]) for side in range(3))
        most = (2, 3) if name == "elapsed" else (None, None)
        title = f"An edit to its preview, installed, against `{PEER}` ({name} time)"
        report(title, installed / imports, at_most=most[0], detail=f"{installed:.2f} s and {imports:.2f} s")
        title = f"The same in the static site, against installed ({name} time)"
        report(title, static / installed, at_most=most[1], detail=f"{static:.2f} s")


def first_screen(browser: Browser, title: str, site: Path, reach: Callable[[Page], object]) -> None:
    """Each visit is a first one, with nothing in the browser's cache."""
    pages = []

    def visit() -> float:
        start = time.perf_counter()
        pages.append(new_page(browser, host.address))
        reach(pages[-1])
        return time.perf_counter() - start

    with hosting(site) as host:
        rounds = []
        for _ in range(3):
            host.sent.clear()
            rounds.append(timed(visit))
            pages.pop().close()
    elapsed, processor = map(median, zip(*rounds, strict=True))
    megabytes = sum(size for _, size in host.sent) / 1e6
    report(title, elapsed, unit=" s", detail=f"{processor:.1f} s of processor time; {megabytes:.1f} MB fetched")


def reach_table(page: Page) -> None:
    page.get_by_role("button", name="Play", exact=True).click()
    page.get_by_role("button", name="Comments").wait_for()


def reach_gallery(page: Page) -> None:
    page.get_by_role("button", name="Meridian").wait_for()


def main() -> None:
    with TemporaryDirectory() as scratch, sync_playwright() as playwright:
        chromium = shutil.which("chromium") or shutil.which("chromium-browser")
        browser = playwright.chromium.launch(executable_path=chromium, args=["--disable-gpu", "--no-proxy-server"])
        edits(browser, Path(scratch))
        first_screen(browser, "The static workshop's gallery", ROOT / "out" / "site", reach_gallery)
        command_seconds(RULEWRIGHT, "publish", "meridian", "--json", "-o", published := Path(scratch, "published"))
        first_screen(browser, "The first playable screen of Meridian, published", published, reach_table)


if __name__ == "__main__":
    main()
