// The players, the viewer's cards, the rest of the position, and the log.

import { button, byId, fold, h, refill } from "./dom.js";
import { HIDDEN, isEmpty, own } from "./reading.js";
import { card, chip, chips, fields, mark, row, tracks } from "./things.js";

const MOST_CARDS = 12;
const MOST_OPEN = 12;

export function whoPlays({ name, player }) {
  return name || (["host", "link"].includes(player) ? "" : `${player} bot`);
}

export function showPlayers(reading, picture, { rename, lookAs }) {
  const { view, legend } = reading;
  const panels = view.players.map((name, seat) => {
    const player = legend.players[seat];
    const thing = reading.thing(reading.key("Player", name));
    const isOwn = picture.own.includes(seat);
    const isWaitedFor = view.waiting.includes(seat) && !(picture.is_finished && picture.at === picture.played);
    const mayGoFirst = isWaitedFor || legend.takes_newcomers || hasSecrets(legend);
    const mayLook =
      seat !== view.seat && (picture.is_finished ? hasSecrets(legend) : isOwn && picture.own.length > 1 && mayGoFirst);
    const who = whoPlays(picture.seats[seat]);
    const held = belongings(reading, thing).map(({ kind, title, names }) =>
      row(title, chips(reading, name + kind, kind, names, { within: player })),
    );
    return h(
      isWaitedFor ? "section.player.due" : "section.player",
      { "--colour": player.colour, "aria-label": player.title },
      h(
        "header",
        h(
          "button.name",
          { type: "button", "data-keys": thing.key, "data-lit-by": thing.key },
          mark(player),
          player.title,
        ),
        isOwn
          ? button(".link", who || "Add your name", () => rename(seat), { title: "Change the name" })
          : h("span.who", who),
        view.winners.includes(seat) && h("span.flag", "★ Winner"),
        isWaitedFor && h("span.flag", "▶ To move"),
      ),
      fields(reading, name, thing.fields, thing.kind.fields, { within: player }),
      held,
      mayLook && button(".link", `Look as ${player.title}`, () => lookAs(seat)),
    );
  });
  // One's own panel comes first, unless the screen is shared: panels that changed places would confuse.
  const first = picture.own.length === 1 ? picture.own[0] : 0;
  refill(byId("players"), panels.slice(first), panels.slice(0, first));
}

const hasSecrets = ({ state, kinds }) =>
  [state, ...Object.values(kinds).map((kind) => kind.fields)].some((all) =>
    Object.values(all).some((field) => field.is_secret),
  );

/** By kind, what a player owns that is neither a piece on a board nor in one of the player's own fields. */
function belongings(reading, player) {
  const listed = new Set(piles(reading, player).flatMap(({ keys }) => keys));
  return Object.entries(reading.view.things).flatMap(([kind, things]) => {
    const { owner, place, sort, title } = reading.legend.kinds[kind];
    if (!owner || place || sort === "board" || sort === "players") return [];
    const names = Object.keys(things).filter(
      (name) => things[name][owner] === player.name && !listed.has(reading.key(kind, name)),
    );
    return names.length ? [{ kind, title, names }] : [];
  });
}

function piles(reading, { fields: values, kind }) {
  const plain = Object.entries(kind.fields).filter(([name, field]) => !field.key && own(values, name) !== undefined);
  return plain.map(([name, field]) => ({ field, title: field.label, keys: reading.keysIn(values[name], field.form) }));
}

/** The viewer's cards with their words: secret ones first, and each card once. */
export function showHand(reading) {
  const { view } = reading;
  const player = view.seat !== null && reading.thing(reading.key("Player", view.players[view.seat]));
  const rank = ({ is_secret: isSecret, form }) => 2 * isSecret + (form.type === "list");
  const owned = player ? belongings(reading, player) : [];
  const groups = [
    ...(player ? piles(reading, player).sort((one, other) => rank(other.field) - rank(one.field)) : []),
    ...owned.map(({ kind, title, names }) => ({ title, keys: names.map((name) => reading.key(kind, name)) })),
  ];
  const shown = new Set();
  const sections = groups.map(({ title, keys, field }) => {
    const isWorthACard = ({ face }) => face?.is_card || face?.text.length > 0;
    const cards = keys.filter((key) => !shown.has(key) && isWorthACard(reading.thing(key)));
    if (!cards.length || cards.length > MOST_CARDS) return null;
    cards.forEach((key) => shown.add(key));
    const isInHand = field?.is_secret;
    return h(
      "section",
      h("h2", title, isInHand && h("small", " · secret")),
      h(
        ".cards",
        cards.map((key) => card(reading, key, { isInHand })),
      ),
    );
  });
  refill(byId("hand"), sections);
}

/** The game's own fields, and then a table of each kind of thing. */
export function showRest(reading, hasBoard) {
  const { view, legend } = reading;
  const shared = fields(reading, "state", view.state, legend.state, { isBrief: true });
  refill(byId("shared"), shared.flat().some(Boolean) && [h("h2", "On the table"), shared]);
  const kinds = Object.entries(view.things).map(([name, things]) => {
    const kind = legend.kinds[name];
    const tells = (values) =>
      Object.entries(values).some(
        ([field, value]) => !kind.fields[field].is_fixed && field !== kind.owner && !isEmpty(value) && value !== HIDDEN,
      );
    const worthShowing = Object.entries(things).filter(([, values]) => tells(values));
    if (["board", "players"].includes(kind.sort) || !worthShowing.length) return null;
    const entries = worthShowing.map(([thing, values]) =>
      h(
        "li",
        chip(reading, reading.key(name, thing)),
        fields(reading, thing, values, kind.fields, { isBrief: true, without: [kind.owner] }),
      ),
    );
    const summary = [kind.title, h("small", ` · ${entries.length}`)];
    return fold(name, summary, h("ul.entries", entries), !hasBoard && entries.length <= MOST_OPEN);
  });
  const mats = legend.mats.map((mat) => fold(`mat ${mat.title}`, mat.title, tracks(mat.tracks)));
  refill(byId("rest"), kinds, mats);
}

let linesTold = null;

export function showLog({ view, legend }, skipped, showAll) {
  const log = byId("log");
  const total = skipped + view.log.length;
  const fresh = linesTold === null ? 0 : Math.max(0, total - linesTold);
  const lines = view.log.map((line, place) => {
    const player = legend.players.find(({ title }) => line.startsWith(title) && /^\W/.test(line.slice(title.length)));
    return h(place >= view.log.length - fresh ? "li.fresh" : "li", { "--colour": player?.colour }, line);
  });
  const earlier = skipped > 0 && h("li", button(".link", `Show ${skipped} earlier lines`, showAll));
  refill(log, earlier, lines.length ? lines : h("li.faint", "Nothing has happened yet."));
  if (fresh) byId("spoken").textContent = view.log.slice(-Math.min(fresh, 5)).join(" ");
  linesTold = total;
}
