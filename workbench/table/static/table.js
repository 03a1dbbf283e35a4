// The table's page. It holds no game of its own: it shows each picture that the server sends.

import { openAdjusting } from "./adjusting.js";
import { askTable, download, Feed, key } from "./api.js";
import { showBanners } from "./banners.js";
import { showBoards } from "./board.js";
import { button, byId, complaint, fill, h, latestOnly, sentenceCase } from "./dom.js";
import { hideInspector, inspect } from "./inspector.js";
import { showHand, showLog, showPlayers, showRest } from "./panels.js";
import { Prompt } from "./prompt.js";
import { Reading } from "./reading.js";
import { openRenaming, openSeating } from "./seating.js";
import { mark } from "./things.js";

const table = {
  picture: null,
  news: null,
  reading: null,

  async play(seat, move) {
    const { key: earned } = await askTable("play", { version: table.picture.version, seat, move });
    if (earned) location.hash = earned;
  },

  /** The address of a printed page, or of a part of one. */
  printed(page, ...parts) {
    const { key: anyone } = table.picture.links.find(({ role }) => role === "spectator");
    return `/${[page, anyone, ...parts].map(encodeURIComponent).join("/")}`;
  },
};

const prompt = new Prompt(table);
const feed = new Feed(latestOnly(update), showTrouble);
const complain = (declined) => prompt.object([{ text: declined.text }]);
let legend = null;
let refreshSeating = null;

async function update({ picture, news }) {
  if (legend?.rules !== picture.rules) {
    legend = await askTable("legend").catch(() => null);
    if (legend?.rules !== picture.rules) return setTimeout(() => feed.ask({}), 1000);
    document.body.style.setProperty("--game", legend.accent);
    document.body.style.setProperty("--deep", legend.dark);
  }
  const isFirst = !table.picture;
  const reading = new Reading(legend, picture.view, ({ kind, name }) => `${table.printed("face", kind, name)}?${legend.rules}`);
  Object.assign(table, { picture, news, reading });
  // Once the screen has been passed on, a seat's secrets must not come back unasked.
  if (feed.wish.seat !== null && picture.wanted === feed.wish.seat && picture.view.seat !== feed.wish.seat)
    feed.ask({ seat: null });
  const hasBoard = Object.keys(picture.boards).length > 0;
  document.body.classList.toggle("boardless", !hasBoard);
  Object.assign(document.body.dataset, { version: picture.version, at: picture.at, seat: picture.view.seat });
  fill(byId("connection"));
  hideInspector();
  showHeader();
  showBanners(table);
  showBoards(reading, picture.boards);
  showPlayers(reading, picture, { rename: (seat) => openRenaming(table, seat), lookAs: (seat) => feed.ask({ seat }) });
  showHand(reading);
  showRest(reading, hasBoard);
  showLog(reading, picture.lines_skipped, () => feed.ask({ whole_log: true }));
  showStatus();
  showHistory();
  prompt.offer(picture.turn);
  refreshSeating?.();
  if (isFirst && picture.version === 1 && picture.links.some(({ role }) => role === "seat"))
    refreshSeating = openSeating(table);
}

function showTrouble(text, isForGood) {
  if (isForGood) fill(document.body, h("main.alone", h("h1", "No table here"), complaint(text)));
  else fill(byId("connection"), h(".banner.bad", text));
}

function showHeader() {
  const { title, role, view, turn, may_undo: mayUndo, is_finished: isFinished, has_source: hasSource } = table.picture;
  const isHost = role === "host";
  document.title = `${turn?.prompt ? "● Your move · " : ""}${title}`;
  byId("title").textContent = title;
  byId("phase").textContent = view.phases.slice(1).map(sentenceCase).join(" › ");
  Object.assign(byId("undo"), { disabled: !mayUndo, hidden: isFinished || !(isHost || role === "seat") });
  byId("rulebook").href = table.printed("rulebook");
  byId("reference").href = table.printed("reference");
  Object.assign(byId("kit"), { href: `/kit#${key}`, hidden: !isHost || !hasSource });
  Object.assign(byId("lobby"), { href: `/#${sessionStorage.lobby}`, hidden: !isHost || !sessionStorage.lobby });
  byId("seating").hidden = !isHost;
  byId("adjust").hidden = !isHost || isFinished;
}

function showStatus() {
  const { view, turn, at, played, next_up: nextUp, is_finished: isFinished, role } = table.picture;
  const named = (seats) =>
    seats.map((seat, place) => [place > 0 && " and ", mark(legend.players[seat]), legend.players[seat].title]);
  const say = (heading, ...rest) => fill(byId("status"), h("h2", heading), rest);
  byId("prompt").classList.toggle("due", Boolean(turn?.prompt));
  if (at < played)
    return say(
      `After move ${at} of ${played}`,
      button("", "Back to the present", () => feed.ask({ at: null })),
    );
  if (isFinished) {
    const result = view.winners.length
      ? [named(view.winners), view.winners.length > 1 ? " win" : " wins"]
      : view.is_over
        ? "Nobody wins"
        : "The game was ended";
    const name = `${view.game.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
    return say(
      result,
      view.ending && h("p", view.ending),
      button("", "Download the game", () => download(name).catch(complain)),
    );
  }
  if (nextUp !== null) {
    const { title } = legend.players[nextUp];
    const pass =
      view.seat === null
        ? button(".primary", `I am ${title}: show my secrets`, () => feed.ask({ seat: nextUp }))
        : button(".primary", "Hide my secrets", () => feed.ask({ seat: null }));
    return say(["Pass the screen to ", named([nextUp])], pass);
  }
  if (turn?.prompt)
    return say(
      turn.seat === null ? "Enter the outcome of chance" : [named([turn.seat]), ", your move"],
      h("p", turn.prompt),
    );
  const aside =
    role === "newcomer"
      ? turn
        ? "There is a seat for you."
        : "No seat is free just now."
      : role === "spectator" && "You are watching.";
  say(["Waiting for ", view.waiting.length ? named(view.waiting) : "chance"], aside && h("p", aside));
}

function showHistory() {
  const { at, played } = table.picture;
  Object.assign(byId("moment"), { max: played, value: feed.wish.at ?? at, disabled: !played });
  byId("earlier").disabled = at === 0;
  byId("later").disabled = at === played;
}

function goTo(at) {
  feed.ask({ at: at >= table.picture.played ? null : Math.max(0, at) });
}

const step = (by) => goTo((feed.wish.at ?? table.picture.played) + by);
byId("earlier").onclick = () => step(-1);
byId("later").onclick = () => step(1);
byId("moment").onchange = ({ target }) => goTo(target.valueAsNumber);
byId("undo").onclick = () => askTable("undo", { version: table.picture.version }).catch(complain);
byId("seating").onclick = () => (refreshSeating = openSeating(table));
byId("adjust").onclick = () => openAdjusting(table);

/** A click on a space also stands for a lit piece on it, if there is only one. */
function keysOf(element) {
  const keys = element.dataset.keys.split(" ");
  const standing = element.matches(".space") ? [...element.ownerSVGElement.querySelectorAll(".piece.lit")] : [];
  const here = standing.filter((piece) => piece.dataset.at === keys[0]);
  return here.length === 1 ? [...keys, here[0].dataset.litBy] : keys;
}

document.addEventListener("click", ({ target }) => {
  const element = target.closest("[data-keys]");
  if (!element && target.closest("#middle, #players, #shared, #history")) prompt.object([]);
  const isTaken = element && prompt.click(keysOf(element));
  inspect(table.reading, isTaken ? null : element, 0);
});

function attendTo(element) {
  inspect(table.reading, element?.closest("[data-keys], [data-about]"));
  const previews = element?.closest("[data-previews]")?.dataset.previews;
  if (previews || document.querySelector(".previewed")) prompt.light(previews?.split(" "));
}

document.addEventListener("pointerover", ({ target, pointerType }) => pointerType === "mouse" && attendTo(target));
document.addEventListener("focusin", ({ target }) => target.matches(":focus-visible") && attendTo(target));
document.addEventListener("scroll", hideInspector, true);
document.addEventListener("keydown", ({ key: pressed }) => {
  if (pressed !== "Escape" || document.querySelector("dialog")) return;
  hideInspector();
  prompt.cancel();
});
