// How things and their fields are shown. Whatever has `data-keys` can be clicked to choose it, and explains itself.

import { fold, h, svg } from "./dom.js";
import { HIDDEN, isEmpty } from "./reading.js";

const MOST_CHIPS = 8;
const MOST_PIECES = 3; // Any more are better seen on the board.
const MOST_ZEROS = 4;

export function icon({ icons, pictures }, name) {
  if (!name) return null;
  const path = icons[name.replace(/^icon-(.*)\.svg$/, "$1")];
  if (!path) return h("img.icon", { src: pictures[name], alt: "" });
  return svg("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": "true" }, svg("path", { d: path }));
}

export const prose = (legend, runs) => runs.map((run) => run.text ?? icon(legend, run.icon));

export const mark = (player) =>
  h("span.mark", { "--colour": player.colour, "--ink": player.ink, "aria-hidden": "true" }, player.mark);

/** In a player's own panel, that player's mark goes without saying. */
export function nameOf(reading, thing, within = null) {
  const isMarked = thing.owner && (thing.isPlayer || thing.owner !== within);
  const emblem = isMarked ? mark(thing.owner) : (icon(reading.legend, thing.face?.icon) ?? swatch(thing));
  return [emblem, h("span", thing.title)];
}

const swatch = (thing) =>
  thing.kind.sort !== "board" && thing.face?.colour && h("span.swatch", { "--colour": thing.face.colour });

/** In a hand, a card stands for its design too, since that is what a move may name. */
function clickable(thing, isInHand) {
  const keys = [thing.key, isInHand && thing.namesake].filter(Boolean).join(" ");
  return { type: "button", "data-keys": keys, "data-lit-by": keys };
}

export function chip(reading, key, { count = 1, isInHand = false, within } = {}) {
  const thing = reading.thing(key);
  return h(
    "button.chip",
    clickable(thing, isInHand),
    nameOf(reading, thing, within),
    count > 1 && h("small", `×${count}`),
  );
}

export function card(reading, key, { isInHand = false } = {}) {
  const thing = reading.thing(key);
  if (thing.face.is_card) return h("button.card.printed", clickable(thing, isInHand), asPrinted(reading, thing.face));
  const colour = thing.face.colour ?? reading.legend.accent;
  const picture = thing.face.picture && h("img.art", { src: reading.legend.pictures[thing.face.picture], alt: "" });
  return h(
    "button.card",
    { ...clickable(thing, isInHand), "--colour": colour },
    h("strong", icon(reading.legend, thing.face.icon), thing.face.title),
    picture,
    faceOf(reading, thing),
  );
}

function asPrinted(reading, face) {
  const words = face.text.map((runs) => runs.map((run) => run.text ?? "").join(""));
  const alt = [face.title, ...face.stats.map((figure) => figure.join(" ")), ...words].join("; ");
  return [
    h("img", { src: reading.printedFace(face), alt, loading: "lazy" }),
    face.is_unenforced && h("span.tag", "apply by hand"),
  ];
}

export function faceOf({ legend }, { face, kind }) {
  if (!face) return [];
  const stats = kind.sort === "board" ? [] : face.stats.map(([label, value]) => h("span", `${label} `, h("b", value)));
  const tags = [face.is_unenforced && "apply by hand", face.is_ours && "unofficial"].filter(Boolean);
  return [
    stats.length > 0 && h("span.figures", stats),
    face.text.map((runs) => h("span.words", prose(legend, runs))),
    tags.length > 0 &&
      h(
        "span.tags",
        tags.map((tag) => h("span.tag", tag)),
      ),
  ];
}

export const tracks = (all) =>
  all.map(({ title, note, spaces }) =>
    h(
      ".track",
      h("b", title),
      " ",
      h("small", note),
      h(
        "ol",
        spaces.map((space) => h("li", space)),
      ),
    ),
  );

/** Everything about one thing. */
export function details(reading, key, place) {
  const thing = reading.thing(key);
  return [
    h("h3", nameOf(reading, thing), h("small", thing.kind.title, place && ` on ${reading.thing(place).title}`)),
    faceOf(reading, thing),
    fields(reading, `about ${key}`, thing.fields, thing.kind.fields, {
      isBrief: true,
      without: place ? [thing.kind.place] : [],
    }),
    tracks(thing.face?.tracks ?? []),
  ];
}

/** Numbers first, then what is true, then a row for each other field that holds something. */
export function fields(reading, id, values, described, { isBrief = false, without = [], within } = {}) {
  const numbers = [];
  const tags = [];
  const rows = [];
  for (const [name, field] of Object.entries(described)) {
    const value = values[name];
    if (value === undefined || field.is_fixed || without.includes(name)) continue;
    const isNumber = field.form.type === "number" && value !== null;
    if (isNumber && !field.key) {
      const isWorthAZero = !isBrief && (field.icon || numbers.length < MOST_ZEROS);
      if (value || isWorthAZero) numbers.push(stat(reading, field.label, value, field));
    } else if (value === true) {
      tags.push(h("span.tag", field.label));
    } else if (!isEmpty(value)) {
      const shown = field.key
        ? keyed(reading, value, field)
        : shownValue(reading, `${id}.${name}`, value, field, within);
      rows.push(row(field.label, shown));
    }
  }
  return [
    numbers.length > 0 && h(isBrief ? ".stats.brief" : ".stats", numbers),
    tags.length > 0 && h(".tags", tags),
    rows,
  ];
}

export const row = (label, shown) => h(".row", h("span.label", label), shown);

function stat(reading, label, value, { icon: name, colour } = {}) {
  const figure = h("b", icon(reading.legend, name), value === HIDDEN ? "?" : String(value));
  return h(value ? "span.stat" : "span.stat.zero", { "--colour": colour }, figure, h("small", label));
}

function keyed(reading, values, field) {
  const filled = Object.entries(values).filter(([, value]) => !isEmpty(value));
  const parts = filled.map(([name, value]) => [reading.thing(reading.key(field.key, name)), value]);
  if (field.form.type === "number") {
    return h(
      ".stats.brief",
      parts.map(([thing, value]) => stat(reading, thing.title, value, thing.face ?? {})),
    );
  }
  return h(
    "ul.plain",
    parts.map(([thing, value]) => h("li", `${thing.title}: ${reading.words(value, field.form)}`)),
  );
}

function shownValue(reading, id, value, { form, is_secret: isInHand }, within) {
  const item = form.type === "list" ? form.of : form;
  const items = form.type === "list" ? value : [value];
  if (item.type === "thing") return chips(reading, id, item.kind, items, { isInHand, within });
  if (item.type !== "record") return h("span", reading.words(value, form));
  return h(
    "ul.plain",
    items.map((each) => h("li", reading.words(each, item))),
  );
}

export function chips(reading, id, kind, names, options) {
  const counts = new Map();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  const shown = [...counts].map(([name, count]) =>
    name === HIDDEN || name === null
      ? h("span.chip.back", name ? `${count} hidden` : "none")
      : chip(reading, reading.key(kind, name), { count, ...options }),
  );
  const most = reading.legend.kinds[kind].place && !options.isInHand ? MOST_PIECES : MOST_CHIPS;
  return shown.length > most ? fold(id, `${names.length} in all`, h(".chips", shown)) : h(".chips", shown);
}
