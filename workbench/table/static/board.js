// The boards. The server draws them; this makes them clickable, marks who owns what, and shows what has moved.

import { button, byId, fill, h, svg } from "./dom.js";
import { own } from "./reading.js";

const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
const COARSE = 36; // A board of so few spaces needs no zoom.
const GLIDE = { duration: 350, easing: "ease-in-out" };

const shown = new Map();

export function showBoards(reading, drawings) {
  const isAsBefore = Object.keys(drawings).join() === [...shown.keys()].join();
  if (!isAsBefore) {
    shown.clear();
    for (const name of Object.keys(drawings)) shown.set(name, { frame: h(".board"), source: null });
    const isFine = (name) => drawings[name].includes('class="site"') || Object.keys(reading.legend.spaces[name]).length > COARSE;
    fill(byId("boards"), [...shown].map(([name, { frame }]) => h(".frame", frame, isFine(name) && zoomButton(frame))));
  }
  for (const [name, board] of shown) {
    if (board.source !== drawings[name]) redraw(reading, name, board.frame, (board.source = drawings[name]));
  }
}

function zoomButton(frame) {
  const toggle = button(".zoom", "Zoom", () => toggle.setAttribute("aria-pressed", frame.classList.toggle("zoomed")));
  toggle.setAttribute("aria-pressed", "false");
  return toggle;
}

function redraw(reading, name, frame, source) {
  const drawing = new DOMParser().parseFromString(source, "image/svg+xml").documentElement;
  const focused = frame.contains(document.activeElement) && document.activeElement.dataset.keys;
  const before = frame.firstChild && piecesIn(frame);
  drawing.querySelector("title").remove();
  for (const image of drawing.querySelectorAll("image")) image.href.baseVal = reading.legend.pictures[image.href.baseVal.slice(1)];
  drawing.setAttribute("role", "group");
  drawing.setAttribute("aria-label", `${reading.legend.kinds[name].title} board. The arrow keys move about it.`);
  drawing.addEventListener("keydown", (event) => onKey(event, drawing));
  for (const element of drawing.querySelectorAll(".space, .site, .piece")) enliven(reading, element);
  // Lit spaces are outlined again over their neighbours, and under the pieces.
  drawing.insertBefore(svg("g.outlines"), drawing.querySelector(".site, .piece"));
  const { scrollLeft, scrollTop } = frame;
  fill(frame, drawing).scrollTo(scrollLeft, scrollTop);
  if (before) showChanges(before, piecesIn(frame));
  if (focused) [...drawing.querySelectorAll("[data-keys]")].find((each) => each.dataset.keys === focused)?.focus({ preventScroll: true });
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
  if (!key) return; // A stone is part of its space.
  element.setAttribute("role", "button");
  element.setAttribute("tabindex", "-1");
  element.setAttribute("aria-label", spoken(reading, reading.thing(key)));
}

function spoken(reading, { title, fields, kind }) {
  const things = Object.entries(fields).filter(([name, value]) => value && kind.fields[name].form.type === "thing" && !kind.fields[name].key);
  return [title, ...things.map(([name, value]) => `${kind.fields[name].label} ${reading.words(value, kind.fields[name].form)}`)].join(", ");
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
  return new Map(pieces.map((piece) => [piece.dataset.kind ? piece.dataset.litBy : piece.dataset.name + piece.dataset.at, piece]));
}

function showChanges(before, after) {
  const isCalm = matchMedia("(prefers-reduced-motion: reduce)").matches;
  const changed = [...after].filter(([id, piece]) => before.get(id)?.dataset.at !== piece.dataset.at);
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
    const outline = (space) => svg("path", { d: space.getAttribute("d"), class: space.className.baseVal.replace("space", "") });
    fill(frame.querySelector(".outlines"), marked.map(outline));
    frame.querySelectorAll(".halo").forEach((halo) => halo.remove());
    frame.querySelectorAll(":is(.site, .piece):is(.lit, .picked, .previewed)").forEach((each) => each.prepend(svg("circle.halo", { r: 13 })));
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
