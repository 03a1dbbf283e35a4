// A note that tells all about a thing, while it is pointed at, has the keyboard's focus, or has just been tapped.

import { byId, fill } from "./dom.js";
import { details } from "./things.js";

const DELAY = 350;
const GAP = 10;

let timer;

export function hideInspector() {
  clearTimeout(timer);
  byId("inspector").hidden = true;
}

export function inspect(reading, element, delay = DELAY) {
  hideInspector();
  const key = element?.dataset.about ?? element?.dataset.keys?.split(" ")[0];
  if (!key || !reading || reading.thing(key).isPlayer) return;
  timer = setTimeout(() => {
    const note = fill(byId("inspector"), details(reading, key, element.dataset.at));
    const hasMoreThanItsName = note.children.length > 1 || element.dataset.at;
    if (!element.isConnected || !hasMoreThanItsName) return;
    note.hidden = false;
    place(note, element.getBoundingClientRect());
  }, delay);
}

/** Beside the thing if there is room, and otherwise over or under it. */
function place(note, { left, right, top, bottom }) {
  const { width, height } = note.getBoundingClientRect();
  const beside = [right + GAP, left - GAP - width].find((x) => x >= 0 && x + width <= innerWidth);
  const y = beside !== undefined ? top : top > height + GAP ? top - GAP - height : bottom + GAP;
  note.style.left = `${Math.max(GAP, Math.min(beside ?? left, innerWidth - width - GAP))}px`;
  note.style.top = `${Math.max(GAP, Math.min(y, innerHeight - height - GAP))}px`;
}
