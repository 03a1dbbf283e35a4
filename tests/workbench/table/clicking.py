"""A person at a browser, who makes any move with the mouse."""

import json
import shutil

import pytest
from workbench.table.hosting import PATIENCE

from rulewright.project.loading import as_written
from rulewright.runtime.shapes import REFEREE, ListOf, Maybe, Thing

CHROMIUM = shutil.which("chromium") or shutil.which("chromium-browser")
needs_a_browser = pytest.mark.skipif(not CHROMIUM, reason="there is no `chromium` on the PATH")

# A point at which the pointer would hit the element itself, and not a piece that stands on it.
_POINT_ON = """selector => {
  for (const element of document.querySelectorAll(selector)) {
    element.scrollIntoView({ block: "nearest" });
    const { x, y, width, height } = element.getBoundingClientRect();
    const shares = [0.5, 0.35, 0.65, 0.2, 0.8, 0.1, 0.9];
    for (const across of shares) for (const down of shares) {
      const point = [Math.round(x + across * width), Math.round(y + down * height)];
      if (element.contains(document.elementFromPoint(...point))) return point;
    }
  }
}"""
_QUESTION = """() => document.querySelector("#choices[aria-busy]") || document.body.dataset.version !== window.shown
  ? "sent" : document.querySelector(".question")?.dataset.place"""


class Person:
    def __init__(self, browser, width=1120, height=700):
        screen = {"width": width, "height": height}
        # Few pixels, since painting them with no graphics card is most of what these tests cost.
        self.context = browser.new_context(viewport=screen, device_scale_factor=0.5, reduced_motion="reduce")
        self.page = self.context.new_page()
        self.page.set_default_timeout(1000 * PATIENCE)
        self.errors, self.frames, self.responses = [], [], []
        self.clicks = self.board_clicks = 0
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))
        self.page.on("console", lambda message: "Content Security" in message.text and self.errors.append(message.text))
        self.page.on("websocket", lambda socket: socket.on("framereceived", lambda frame: self.frames.append(frame)))
        self.page.on("response", lambda response: self.responses.append(response))

    def sit(self, server, key):
        self.page.evaluate("delete document.body.dataset.at")
        self.frames, self.responses, self.clicks, self.board_clicks = [], [], 0, 0
        self.page.goto(f"{server.url}/table#{key}")
        self.page.wait_for_selector("body[data-at]")
        return self

    def see(self, moves):
        self.page.wait_for_selector(f"body[data-at='{moves}']")

    def press(self, name):
        self.page.get_by_role("button", name=name).first.click()

    def click(self, selector):
        """False if nothing of the sort is in sight."""
        if point := self.page.evaluate(_POINT_ON, selector):
            self.page.mouse.click(*point)
            self.clicks += 1
            self.board_clicks += selector.startswith(".board")
        return bool(point)

    def take_the_screen(self, seat, moves):
        """Where several share one, and some of them have secrets."""
        self.see(moves)
        while (picture := json.loads(self.frames[-1])["picture"])["view"]["seat"] != seat:
            if picture["next_up"] != seat:
                self.press(f"Look as {picture['view']['players'][seat]}")
                self.page.wait_for_selector(f"body[data-seat='{seat}']")
            else:
                self.press("my secrets")
                self.page.wait_for_selector(f"body:not([data-seat='{json.dumps(picture['view']['seat'])}'])")

    def make(self, state, seat, move):
        """Makes a listed move, on the board wherever it can, and plays it in `state` too."""
        self.see(len(state.history))
        self.page.evaluate("window.shown = document.body.dataset.version")
        action = move.action
        shapes = [*action.parameters.values()] if action else [state._machine.question(seat)[0].answer]
        if shapes:
            self._click_on_the_board(shapes[0], move.arguments[0])
        is_chosen = not action
        while (place := self.page.evaluate(_QUESTION)) != "sent":
            if not is_chosen and self.click(f"[data-action='{action.name}']"):
                is_chosen = True
            elif place is None:
                assert self.click(".option.primary"), f"no way to finish {move}"
            else:
                self._answer(shapes[int(place)], move.arguments[int(place)])
        state.play(move, seat)
        self.see(len(state.history))

    def _click_on_the_board(self, shape, value):
        shape = shape.inner if isinstance(shape, Maybe) else shape
        is_a_thing = isinstance(shape, Thing) and value is not None
        return is_a_thing and self.click(f".board .lit[data-lit-by~='{shape.family.name}:{shape.spell(value)}']")

    def _answer(self, shape, value):
        spelled = _in_full(None if value is None else shape.show(value, REFEREE))
        if self._click_on_the_board(shape, value):
            return
        if self.click(f".question [data-value='{spelled}']"):
            return
        if self.click(".question details:not([open]) summary"):
            return
        if isinstance(shape, ListOf):
            for item in value:
                assert self.click(f".question button[value='{shape.item.spell(item)}']")
        else:
            self.page.fill(".slider [type=number]", spelled)
        assert self.click(".question .primary:enabled"), f"no way to answer {spelled}"


def _in_full(shown):
    """A page leaves out no field of a record."""
    if isinstance(shown, dict):
        return f"({', '.join(f'{name}: {_in_full(part)}' for name, part in shown.items())})"
    return f"[{', '.join(map(_in_full, shown))}]" if isinstance(shown, list) else as_written(shown)
