"""A person at a browser, who makes any move with the mouse."""

import json
import time

from rulewright.presentation.scene.choices import choices_of
from rulewright.table.display.decisions import _spell

# A point at which the pointer would hit the element itself, as far as may be from the last click, and the price on it.
_AIM = """([selector, [lastX, lastY]]) => {
  for (const element of document.querySelectorAll(selector)) {
    if (!element.checkVisibility()) continue;
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const shares = [0.5, 0.3, 0.7, 0.15, 0.85];
    const hits = shares
      .flatMap((across) => shares.map((down) => [Math.round(x + across * width), Math.round(y + down * height)]))
      .filter((point) => element.contains(document.elementFromPoint(...point)));
    const point = hits.find(([x, y]) => Math.hypot(x - lastX, y - lastY) > 12) ?? hits[0];
    const tag = `.tag[data-for="${element.dataset.key?.split(" ")[0]}"] > span`;
    const amounts = element.matches(".target")
      ? document.querySelectorAll(tag)
      : (element.closest(".confirming, .slider, .subset") ?? element).querySelectorAll(".price b");
    if (point) return [point, [...amounts].map((each) => parseInt(each.textContent))];
  }
}"""
_STEP = """([version, action]) => {
  const [table, find] = [document.querySelector(".table"), (selector) => document.querySelector(selector)];
  if (table.dataset.version !== version) return "played";
  if (find(".decision[aria-busy=true]")) return false;
  if (find(".refusal")) return `refused: ${find(".refusal").textContent}`;
  return find(".confirming") ? "confirm" : `at ${find(`.question[data-of="${action}"]`)?.dataset.place ?? "menu"}`;
}"""
_DOUBLE_CLICK = 0.55  # seconds within which the page takes a click in the same place for a slip


class Person:
    def __init__(self, page):
        self.page, self.frames = page, []
        self.clicks = self.board_clicks = 0
        self._last, self._last_time = (-99, -99), 0
        page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))

    def sit(self, server, key):
        self.page.goto(f"{server.url}/table#{key}")
        self.page.wait_for_selector(".table[data-at]")
        return self

    @property
    def screen(self):
        return json.loads(self.frames[-1])["picture"]

    def see(self, moves):
        self.page.wait_for_selector(f".table[data-at='{moves}']")

    def press(self, name):
        """By its name, after a pause in which no double click could go on."""
        self.pause()
        self.page.get_by_role("button", name=name).first.click()
        self._last_time = time.monotonic()

    def pause(self):
        time.sleep(max(0, self._last_time + _DOUBLE_CLICK - time.monotonic()))

    def choose_from_the_menu(self, name):
        self.page.get_by_role("button", name="Menu").click()
        self.page.get_by_role("button", name=name).click()

    def click(self, selector):
        """Gives the amounts of the price that it showed, or None if nothing of the sort is in sight."""
        if not (aim := self.page.evaluate(_AIM, [selector, self._last])):
            return None
        point, price = aim
        if abs(complex(*point) - complex(*self._last)) <= 12:
            self.pause()
        self.page.mouse.click(*point)
        self._last, self._last_time = point, time.monotonic()
        self.clicks += 1
        self.board_clicks += selector.startswith(".target")
        return price

    def take_the_screen(self, moves):
        """Where several share one, it is passed on until somebody has a decision. Gives that seat."""
        self.see(moves)
        while True:
            found = self.page.wait_for_selector(":is(.standing, .curtain) .primary, .standing:has(.prompt)")
            if found.evaluate("each => each.matches('.standing')"):
                return int(self.page.get_attribute(".table", "data-seat"))
            if self.click(":is(.standing, .curtain) .primary") is not None:
                found.wait_for_element_state("hidden")

    def make(self, state, seat, move):
        """Makes a listed move, on the board wherever it can, and plays it in `state` too. Gives the price shown."""
        self.see(len(state.history))
        version, price = self.page.get_attribute(".table", "data-version"), None
        choice = next(each for each in choices_of(state, seat) if each.move == move)
        for _ in range(40):
            match self.page.wait_for_function(_STEP, arg=[version, choice.action or ""]).json_value().split(" ", 1):
                case ["played"]:
                    state.play(move, seat)
                    return price
                case ["confirm"]:
                    price = self.click(".verdict .primary")
                case ["at", "menu"]:
                    only = self._on_the_board(choice.arguments[0]) if len(choice.arguments) == 1 else None
                    price = self.click(f"[data-action='{choice.action}']") if only is None else only
                case ["at", place]:
                    price = self._answer(choice.action or "", choice.arguments[int(place)])
                case other:
                    raise AssertionError(f"{move}: {other}")
            assert price is not None, f"no way to go on with {move}"
        raise AssertionError(f"{move} takes too many clicks")

    def _on_the_board(self, value):
        """A piece may be lit for some other question, so this clicks only places."""
        lit = ".target.lit:not(.piece-target)"
        is_new = isinstance(value, str) and not self.page.locator(f".target.picked[data-key*=':{value}']").count()
        return self.click(f"{lit}:is([data-key*=':{value} '], [data-key$=':{value}'])") if is_new else None

    def _answer(self, action, value):
        spelled, question = _spell(value), f".question[data-of='{action}']"
        if (price := self._on_the_board(value)) is not None:
            return price
        for selector in (f"[data-value='{spelled}']", "details:not([open]) summary"):
            if (price := self.click(f"{question} {selector}")) is not None:
                return price
        if not isinstance(value, list):
            self.page.fill(f"{question} [type=number]", spelled)
            return self.click(f"{question} .primary")
        picked = self.page.locator(f"{question} [aria-pressed=true]").evaluate_all(
            "all => all.flatMap((each) => Array(+(each.textContent.split('×')[1] ?? 1)).fill(each.dataset.item))"
        )
        if wanted := [item for item in value if value.count(item) > sum(key.endswith(f":{item}") for key in picked)]:
            return self.click(f"{question} [data-item$=':{wanted[0]}']")
        return self.click(f"{question} .primary")
