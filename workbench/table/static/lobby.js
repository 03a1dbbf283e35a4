// The host's page: start a game, go back to a table, or upload a save.

import { askLobby, askTable, key } from "./api.js";
import { button, byId, complaint, confirm, fill, fold, h, labelled, latestOnly, select } from "./dom.js";
import { whoPlays } from "./panels.js";
import { PLAYERS } from "./seating.js";
import { mark } from "./things.js";

const enter = ({ key: table }) => location.assign(`/table#${table}`);
const playerCount = ([fewest, most]) =>
  most > fewest ? `${fewest} to ${most} players` : `${most} player${most > 1 ? "s" : ""}`;

/** The choices for one game. Its seats and settings are asked for again whenever its variants change. */
class Setup {
  #options = null;
  #seats = [];
  #refresh = latestOnly(() => this.#ask());

  constructor(number, game, players) {
    this.choice = { game: number, variants: [...game.chosen], settings: { ...game.settings } };
    this.count = players;
    this.parts = { blurb: h("p.faint", "Reading the rules…"), seats: h("div"), settings: h("div"), trouble: h("div") };
    this.start = h("button.primary", { disabled: true }, "Start the game");
    const variants = Object.entries(game.variants).map(([name, title]) => this.#variant(name, title));
    const { blurb, seats, settings, trouble } = this.parts;
    const onsubmit = (event) => this.#open(event);
    this.element = h(
      "form.setup",
      { onsubmit },
      h("h2", game.title),
      blurb,
      variants.length > 0 && h("fieldset.variants", h("legend", "Variants"), variants),
      seats,
      settings,
      trouble,
      this.start,
    );
    this.#refresh();
  }

  #variant(name, title) {
    const onchange = ({ target }) => {
      this.choice.variants = [
        ...this.choice.variants.filter((other) => other !== name),
        ...(target.checked ? [name] : []),
      ];
      this.#refresh();
    };
    return h("label", h("input", { type: "checkbox", checked: this.choice.variants.includes(name), onchange }), title);
  }

  async #ask() {
    this.start.disabled = true;
    try {
      this.#options = await askLobby("options", this.choice);
      this.parts.blurb.textContent = this.#options.blurb;
      this.#showSeats();
      this.#showSettings();
      fill(this.parts.trouble);
    } catch (declined) {
      const reset = () => {
        this.choice.settings = {};
        this.#refresh();
      };
      const hasSettings = Object.keys(this.choice.settings).length > 0;
      fill(
        this.parts.trouble,
        complaint(declined.text),
        h(".buttons", button("", "Try again", this.#refresh), hasSettings && button("", "Reset the settings", reset)),
      );
    }
    this.start.disabled = !this.#options;
  }

  #showSeats() {
    const { fewest, players } = this.#options;
    this.count = Math.max(fewest, Math.min(this.count ?? fewest, players.length));
    const rows = players.slice(0, this.count).map((player, number) => {
      const seat = (this.#seats[number] ??= { name: "", player: number ? "search" : "host" });
      const name = h("input", {
        value: seat.name,
        maxlength: 40,
        placeholder: "Name, if you like",
        "aria-label": `${player.title}’s name`,
        oninput: () => (seat.name = name.value),
      });
      const who = select(PLAYERS, seat.player, {
        "aria-label": `Who plays ${player.title}`,
        onchange: () => (seat.player = who.value),
      });
      return h(".seat", h("b", mark(player), player.title), who, name);
    });
    const resize = (label, by, isPossible) => {
      const change = () => {
        this.count += by;
        this.#showSeats();
      };
      return isPossible && button("", label, change);
    };
    const buttons = h(
      ".buttons",
      resize("Add a seat", 1, this.count < players.length),
      resize("Remove a seat", -1, this.count > fewest),
    );
    fill(this.parts.seats, h("fieldset", h("legend", "Seats"), rows, buttons));
  }

  #showSettings() {
    const { settings } = this.#options;
    const rows = settings.map(({ name, label, value, is_number: isNumber, choices, words }, place) => {
      const onchange = ({ target }) => {
        if (target.value.trim()) this.choice.settings[name] = target.value;
        else delete this.choice.settings[name];
      };
      const input = choices
        ? select(
            choices.map((each) => [each, each]),
            value,
            { onchange },
          )
        : h("input", { type: isNumber ? "number" : "text", value, onchange });
      return h(".setting", labelled(label, input), h("small", words !== settings[place - 1]?.words && words));
    });
    fill(this.parts.settings, rows.length > 0 && fold("settings", `Settings (${rows.length})`, h(".settings", rows)));
  }

  async #open(event) {
    event.preventDefault();
    this.start.disabled = true;
    const seats = this.#seats.slice(0, this.count).map(({ name, player }) => [name, player]);
    await askLobby("open", { ...this.choice, seats }).then(enter, (declined) =>
      fill(this.parts.trouble, complaint(declined.text)),
    );
    this.start.disabled = false;
  }
}

function showGames(games, { is_first_chosen: isFirstChosen, players }) {
  const boxes = games.map((game, number) => {
    const choose = () => {
      boxes.forEach((box, other) => box.setAttribute("aria-pressed", other === number));
      fill(byId("setup"), new Setup(number, game, players).element).scrollIntoView({ block: "nearest" });
    };
    return button(".box", [h("b", game.title), game.players && h("small", playerCount(game.players))], choose, {
      "aria-pressed": "false",
    });
  });
  fill(byId("games"), boxes);
  if (isFirstChosen) boxes[0].click();
}

async function showTables() {
  const lobby = await askLobby("tables");
  const rows = lobby.tables.map(({ key: table, title, seats, is_finished: isFinished, changed_at: changedAt }) => {
    const remove = async () => {
      if (
        !(await confirm(
          `Delete this game of ${title}?`,
          h("p", "Its moves go for good, and its links stop working."),
          "Delete it",
        ))
      )
        return;
      await askTable("remove", {}, table).then(showTables, showTrouble);
    };
    const when = new Date(1000 * changedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
    const facts = [
      isFinished ? "Finished" : "In play",
      seats.map((seat) => whoPlays(seat) || "a person").join(", "),
      when,
    ];
    return h(
      "li",
      h("a", { href: `/table#${table}` }, h("b", title), h("small", facts.join(" · "))),
      button(".quiet", "Delete", remove, { "aria-label": `Delete ${title}` }),
    );
  });
  fill(byId("tables"), rows.length ? rows : h("li.faint", "There are none yet."));
  return lobby;
}

const showTrouble = (declined) => fill(byId("trouble"), complaint(declined.text));

byId("upload").onchange = async ({ target }) => {
  fill(byId("trouble"), h("p.faint", "Replaying the game…"));
  await askLobby("upload", target.files[0]).then(enter, showTrouble);
  target.value = "";
};

try {
  const lobby = await showTables();
  sessionStorage.lobby = key; // so that a table in this tab can lead back here
  showGames(await askLobby("games"), lobby);
} catch (declined) {
  const advice =
    "The lobby is the host’s. Open the link that `rulewright serve` printed, or ask the host for a link to a table.";
  fill(document.querySelector("main"), h("p.alone", key && !declined.isUnknownLink ? declined.text : advice));
}
