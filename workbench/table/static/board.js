// The boards. The server draws them; this makes them clickable, marks who owns what, and shows what has moved.

import { arrange, button, byId, fill, h, refill, svg } from "./dom.js";
import { own } from "./reading.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const COARSE = 81; // A board of so few spaces needs no zoom, and the button would cover a corner.
const GLIDE = { duration: 350, easing: "ease-in-out" };

const shown = new Map();

export function showBoards(reading, boards) {
  if (Object.keys(boards).join() !== [...shown.keys()].join()) {
    shown.clear();
    for (const name of Object.keys(boards)) shown.set(name, { frame: h(".board") });
    const isFine = (name) => reading.members(name).length > COARSE || boards[name].figures[0]?.includes('class="site"');
    fill(
      byId("boards"),
      [...shown].map(([name, { frame }]) => h(".frame", frame, isFine(name) && zoomButton(frame))),
    );
  }
  for (const [name, board] of shown) {
    const { digest, backdrop, figures } = boards[name];
    const focused = board.frame.contains(document.activeElement) && document.activeElement.dataset.keys;
    const before = board.edition && piecesIn(board.frame);
    const edition = reading.legend.rules + digest;
    if (board.edition !== edition)
      Object.assign(board, { edition, drawn: new Map(), layer: layOut(reading, name, board.frame, backdrop) });
    if (place(reading, board, figures) && before) showChanges(board.frame, before);
    for (const element of board.frame.querySelectorAll("[tabindex]")) describe(reading, element);
    if (focused) board.frame.querySelector(`[data-keys="${CSS.escape(focused)}"]`)?.focus({ preventScroll: true });
  }
}

function zoomButton(frame) {
  const toggle = button(".zoom", "Zoom", () => toggle.setAttribute("aria-pressed", frame.classList.toggle("zoomed")));
  toggle.setAttribute("aria-pressed", "false");
  return toggle;
}

/** The server has escaped every word in the markup. */
function parse(reading, markup) {
  const drawing = new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;
  for (const { href } of drawing.querySelectorAll("image"))
    href.baseVal = reading.legend.pictures[href.baseVal.slice(1)];
  for (const element of drawing.querySelectorAll(".space, .site, .piece")) enliven(reading, element);
  return drawing;
}

/** Shows the empty board, and gives the layer for what stands on it. */
function layOut(reading, name, frame, backdrop) {
  const drawing = parse(reading, backdrop);
  drawing.querySelector("title").remove();
  drawing.setAttribute("role", "group");
  drawing.setAttribute("aria-label", `${reading.legend.kinds[name].title} board. The arrow keys move about it.`);
  drawing.addEventListener("keydown", (event) => onKey(event, drawing));
  // Lit spaces are outlined again over their neighbours, and under the pieces.
  drawing.append(svg("g.outlines"), svg("g"));
  const { width, height } = drawing.viewBox.baseVal;
  fill(frame, drawing).parentElement.style.setProperty("--ratio", width / height);
  return drawing.lastChild;
}

/** Only the places that have changed are drawn again. False if there are none. */
function place(reading, board, figures) {
  const isAsBefore = figures.length === board.drawn.size && figures.every((markup) => board.drawn.has(markup));
  if (isAsBefore) return false;
  const draw = (markup) => parse(reading, `<g xmlns="${board.layer.namespaceURI}">${markup}</g>`);
  board.drawn = new Map(figures.map((markup) => [markup, board.drawn.get(markup) ?? draw(markup)]));
  arrange(board.layer, [...board.drawn.values()]);
  return true;
}

function enliven(reading, element) {
  const { kind, name, owner, at } = element.dataset;
  const key = kind && reading.key(kind, name);
  const isPiece = element.matches(".piece");
  const [board, space] = (isPiece ? at : key).split(":");
  const place = [`${board}:${space}`, ...(own(own(reading.legend.spaces, board), space) ?? [])];
  element.dataset.keys = (isPiece ? [key, ...place] : place).filter(Boolean).join(" ");
  element.dataset.litBy = isPiece ? key : place.join(" ");
  const player = reading.player(owner);
  if (player) addMark(element, player, !key);
  if (key && !element.matches(".space")) element.prepend(svg("circle.halo", { r: 13 }));
  if (!key) return; // A stone is part of its space.
  element.setAttribute("role", "button");
  element.setAttribute("tabindex", "-1");
}

function describe(reading, element) {
  const { title, fields, kind } = reading.thing(element.dataset.keys.split(" ")[0]);
  const things = Object.entries(fields).filter(
    ([name, value]) => value && kind.fields[name].form.type === "thing" && !kind.fields[name].key,
  );
  const said = things.map(
    ([name, value]) => `${kind.fields[name].label} ${reading.words(value, kind.fields[name].form)}`,
  );
  const label = [title, ...said].join(", ");
  if (element.ariaLabel !== label) element.ariaLabel = label;
}

function addMark(element, player, isStone) {
  if (isStone && element.querySelector("text")) return;
  const letter = svg("text", { y: 3, "font-size": player.mark.length > 1 ? 7 : 9, fill: player.ink }, player.mark);
  const disc = !isStone && svg("circle", { r: 6.5, fill: player.colour, stroke: player.ink, "stroke-width": 0.8 });
  element.append(svg("g.owner", { transform: !isStone && "translate(-7.6 7.4) scale(0.68)" }, disc, letter));
}

/** A stone has no name of its own, so it goes by its owner and its place. */
function piecesIn(frame) {
  const pieces = [...frame.querySelectorAll(".piece")];
  return new Map(
    pieces.map((piece) => [piece.dataset.kind ? piece.dataset.litBy : piece.dataset.name + piece.dataset.at, piece]),
  );
}

function showChanges(frame, before) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const changed = [...piecesIn(frame)].filter(([id, piece]) => before.get(id)?.dataset.at !== piece.dataset.at);
  if (changed.length) frame.querySelectorAll(".moved").forEach((ring) => ring.remove());
  for (const [id, piece] of changed.length <= 20 ? changed : []) {
    piece.prepend(svg("circle.moved", { r: 12 }));
    if (isCalm) continue;
    const frames = before.has(id) ? [before.get(id), piece].map(placement) : [{ opacity: 0 }, { opacity: 1 }];
    piece.animate(frames, GLIDE);
  }
}

function placement(piece) {
  const [x, y, scale] = piece.getAttribute("transform").match(/-?[\d.]+(?:e-?\d+)?/g);
  return { transform: `translate(${x}px, ${y}px) scale(${scale})` };
}

/** After the classes `lit`, `picked` and `previewed` have changed. One place on each board is a stop for Tab. */
export function outlineBoards() {
  for (const { frame } of shown.values()) {
    const marked = [...frame.querySelectorAll(".space.lit, .space.picked, .space.previewed")];
    const outline = (space) =>
      svg("path", { d: space.getAttribute("d"), class: space.className.baseVal.replace("space", "") });
    refill(frame.querySelector(".outlines"), marked.map(outline));
    frame.querySelector("[tabindex='0']")?.setAttribute("tabindex", "-1");
    (frame.querySelector(".lit[tabindex]") ?? frame.querySelector("[tabindex]"))?.setAttribute("tabindex", "0");
  }
}

/** The arrows go to the nearest lit place that way. With Shift, or if none is lit, they go to any place. */
function onKey(event, drawing) {
  if (event.key === "Enter" || event.key === " ") {
    event.preventDefault();
    event.target.dispatchEvent(new MouseEvent("click", { bubbles: true }));
  }
  if (!Object.hasOwn(ARROWS, event.key)) return;
  event.preventDefault();
  const [across, down] = ARROWS[event.key];
  const [x, y] = centre(event.target);
  const effort = (element) => {
    const [toX, toY] = centre(element);
    const ahead = (toX - x) * across + (toY - y) * down;
    return ahead < 1 ? Infinity : ahead + 2 * Math.abs((toX - x) * down + (toY - y) * across);
  };
  const wanted = event.shiftKey || !drawing.querySelector(".lit[tabindex]") ? "[tabindex]" : ".lit[tabindex]";
  const ways = [...drawing.querySelectorAll(wanted)].map((element) => [effort(element), element]);
  const [least, nearest] = ways.reduce((best, way) => (way[0] < best[0] ? way : best));
  if (least < Infinity) nearest.focus();
}

function centre(element) {
  const { x, y, width, height } = element.getBoundingClientRect();
  return [x + width / 2, y + height / 2];
}
