// The panel in which a move is made: by clicks on the table, by its own buttons, by a form, or by typing.

import { askTable } from "./api.js";
import { outlineBoards } from "./board.js";
import { button, byId, complaint, fill, fold, h, latestOnly, sentenceCase } from "./dom.js";
import { Draft, optionsAt } from "./draft.js";
import { moveForm } from "./forms.js";
import { optionsFor } from "./options.js";
import { prose } from "./things.js";

const LONGEST_LABEL = 44;

const needsAForm = (action) => !action.lists_all && action.parameters.some(([, form]) => form.type !== "thing");

export class Prompt {
  #turn = null;
  #draft = null;
  #picker = null; // a form or a subset, which takes the clicks while it is open
  #form = null;
  #unsent = new Map(); // forms by seat and action, kept while the game moves on
  #isSending = false;
  #asked = 0;

  /** `table` gives the current `reading`, `play(seat, move)`, and `printed(page)` for an address. */
  constructor(table) {
    this.table = table;
    byId("choices").addEventListener("input", () => this.light());
  }

  /** What has been begun is kept for as long as the same moves are on offer. */
  offer(turn) {
    if (this.#isSending || JSON.stringify(turn) !== JSON.stringify(this.#turn)) {
      this.#turn = turn;
      this.#draft = turn && new Draft(this.table.reading, turn);
      this.#form = null;
      this.#isSending = false;
      this.#show();
    }
    this.light();
  }

  cancel() {
    this.#form = null;
    this.#draft?.clear();
    this.#show();
  }

  /** `keys` are the ways to read a click on the table. False if it leads to no move. */
  click(keys) {
    const draft = this.#draft;
    if (!draft || this.#isSending) return false;
    if (this.#picker) return this.#picker.take(keys);
    const [lit, picked] = [draft.lit(), draft.picked()];
    if (!keys.some((key) => lit.has(key)) && picked.has(keys[0])) this.cancel();
    else if (draft.click(keys)) this.#advance();
    else if (!this.#startAgainWith(keys)) {
      this.#explain(draft.action, [...[...picked].filter(Boolean).map((key) => [key]), keys]);
      return false;
    }
    return true;
  }

  /** A click on another piece that can move is a change of mind. */
  #startAgainWith(keys) {
    const fresh = Object.assign(new Draft(this.table.reading, this.#turn), { action: this.#draft.action });
    if (!fresh.lit().has(keys[0])) return false;
    fresh.click(keys);
    this.#draft = fresh;
    this.#show();
    return true;
  }

  light(previewed = []) {
    const lit = new Set(this.#picker ? this.#picker.lit : this.#draft?.lit());
    const picked = new Set(this.#picker ? this.#picker.keys() : this.#draft?.picked());
    for (const element of document.querySelectorAll("[data-lit-by]")) {
      const keys = element.dataset.litBy.split(" ");
      element.classList.toggle(
        "lit",
        keys.some((key) => lit.has(key)),
      );
      element.classList.toggle(
        "picked",
        keys.some((key) => picked.has(key)),
      );
      element.classList.toggle("previewed", previewed.includes(keys[0]));
    }
    outlineBoards();
  }

  #advance() {
    const move = this.#draft.finished();
    if (move) this.#send(move);
    else this.#show();
  }

  async #send(move) {
    if (this.#isSending) return;
    const [turn, form] = [this.#turn, this.#form];
    this.#isSending = true;
    byId("choices").setAttribute("aria-busy", "true");
    try {
      await this.table.play(turn.seat, move);
      this.#unsent.delete(form?.id);
    } catch (declined) {
      this.#isSending = false;
      const action = this.#draft?.action ?? move.split(" ")[0];
      if (this.#form || document.activeElement.matches(".typed input")) byId("choices").removeAttribute("aria-busy");
      else this.cancel();
      this.object([{ text: declined.text, rule: declined.rule, because: declined.because, action }]);
    }
  }

  async #explain(action, clicks) {
    if (this.#turn.seat === null) return;
    const asked = ++this.#asked;
    const found = await askTable("objections", { seat: this.#turn.seat, action, clicks }).catch((declined) => [
      declined,
    ]);
    if (asked === this.#asked)
      this.object(found.length ? found : [{ text: "No move that you can make now goes that way." }]);
  }

  /** Each objection has its `text`, and may name a `rule` and the `action` that the rule belongs to. */
  object(objections) {
    const { reading, printed } = this.table;
    const shown = objections.map(({ text, rule, action, because }) => {
      if (!rule || ["notation", "stale"].includes(rule)) return complaint(text);
      const href = `${printed("reference")}?about=${encodeURIComponent(because?.[0] ?? `${action ?? ""}.${rule}`)}`;
      const link = h("a", { href, target: "reference" }, `Rule: ${rule.replaceAll("_", " ")}`);
      return h(
        "p.complaint",
        action && action !== rule && h("b", `${reading.action(action).title}: `),
        text,
        " ",
        link,
      );
    });
    fill(byId("objections"), shown);
  }

  #show() {
    const panel = byId("choices");
    const hadFocus = panel.contains(document.activeElement);
    this.#asked++;
    this.#picker = this.#form;
    this.object([]);
    panel.removeAttribute("aria-busy");
    fill(panel, this.#draft && (this.#form ? this.#writing() : this.#choosing()));
    byId("prompt").scrollTop = 0;
    if (hadFocus) byId("prompt").focus({ preventScroll: true });
    this.light();
  }

  #choosing() {
    const draft = this.#draft;
    const ways = draft.ways();
    const chosen = draft.actions.find(({ name }) => name === draft.action);
    const isAlone = ways.length === 1 && (draft.isBegun || draft.actions.length === 1);
    const isOpen = (way) =>
      way.action.isChoice || (isAlone && way.moves.length > 1) || (chosen && !chosen.lists_all && !draft.steps.length);
    const impossible = draft.isBegun ? [] : draft.actions.filter(({ moves }) => !moves.length);
    const whyNot = (action) => button(".option.impossible", this.#title(action), () => this.#explain(action.name, []));
    const refused = impossible.filter((action) => !needsAForm(action));
    return [
      draft.isBegun && this.#trail(isAlone && ways[0].action, ways[0]),
      chosen && h("p.help", prose(this.table.reading.legend, this.table.reading.action(chosen.name).words)),
      ways.filter(isOpen).map((way) => this.#question(way)),
      h(
        ".options",
        ways.filter((way) => !isOpen(way)).map((way) => this.#actionButton(way)),
        impossible.filter(needsAForm).map((action) => this.#formButton(action)),
      ),
      isAlone &&
        !ways[0].action.lists_all &&
        button(".link", "Write your own…", () => this.#write(ways[0].action, ways[0].moves[0].values)),
      !draft.isBegun &&
        h(
          ".more",
          refused.length > 0 &&
            fold("impossible", `Not possible now (${refused.length})`, h(".options", refused.map(whyNot))),
          this.#typing(),
        ),
    ];
  }

  #title(action) {
    return this.table.reading.action(action.name).title;
  }

  #trail(action, way) {
    const words = (way?.bound ?? []).map((place) =>
      this.table.reading.words(way.moves[0].values[place], way.action.parameters[place][1]),
    );
    const back = () => {
      if (this.#form) this.#form = null;
      else this.#draft.back();
      this.#show();
    };
    return h(
      ".trail",
      button(".quiet", "‹ Back", back),
      h("b", [action && this.#title(action), ...words].filter(Boolean).join(" › ")),
    );
  }

  #question(way) {
    const { action } = way;
    const place = this.#draft.nextPlace(way);
    const [name, form] = action.parameters[place];
    const choose = (value) => {
      this.#draft.answer(action.name, place, value);
      this.#advance();
    };
    const details = { noneLabel: action.isChoice ? "Done" : "None", listsAll: action.lists_all };
    const { element, picker } = optionsFor(this.table.reading, form, optionsAt(way, place), choose, details);
    this.#picker = picker;
    const caption = sentenceCase(name) + (needsAForm(action) && form.type === "list" ? ", as suggested" : "");
    return h(
      ".question",
      { role: "group", "aria-label": caption, "data-place": place },
      !action.isChoice && h("span.label", caption),
      element,
    );
  }

  /** A button that spells out a whole move plays it. Any other leads on to the action's questions. */
  #actionButton({ action, moves }) {
    const { reading } = this.table;
    const { title, cost, words } = reading.action(action.name);
    const [{ text, values }] = moves;
    const spelled = action.parameters.map(([, form], place) => reading.words(values[place], form)).join(", ");
    const isAsked = this.#draft.isBegun && this.#draft.ways().length === 1;
    const isWhole = moves.length === 1 && (isAsked || (spelled.length <= LONGEST_LABEL && !needsAForm(action)));
    const choose = () => {
      this.#draft.action = action.name;
      this.#show();
    };
    const label = isWhole ? [title, spelled && h("span.detail", spelled)] : `${title}…`;
    const previews =
      isWhole && action.parameters.flatMap(([, form], place) => reading.keysIn(values[place], form)).join(" ");
    const attributes = {
      title: [cost, words.map((run) => run.text ?? "").join("")].filter(Boolean).join("\n") || null,
      "data-action": action.name,
      "data-previews": previews,
      "data-about": previews ? previews.split(" ")[0] : null,
    };
    return button(
      isAsked ? ".option.primary" : ".option",
      label,
      isWhole ? () => this.#send(text) : choose,
      attributes,
    );
  }

  /** With nothing to suggest the action is probably impossible, but only a form can tell. */
  #formButton(action) {
    const attributes = { title: "There is no such move to suggest, but you can write your own." };
    return button(".option.impossible", `${this.#title(action)}…`, () => this.#write(action), attributes);
  }

  #write(action, start) {
    const id = `${this.#turn.seat} ${action.name}`;
    const kept = this.#unsent.get(id);
    this.#form = { ...moveForm(this.table.reading, action, kept?.values() ?? start), id, action };
    this.#unsent.set(id, this.#form);
    this.#show();
  }

  /** The referee checks the form as it is filled in. */
  #writing() {
    const form = this.#form;
    const check = latestOnly(async () => {
      const refusal = await askTable("why_not", { seat: this.#turn?.seat, move: form.text() }).catch(
        (declined) => declined,
      );
      if (this.#form === form)
        this.object(refusal ? [{ ...refusal, action: form.action.name }] : []);
    });
    const onsubmit = (event) => {
      event.preventDefault();
      this.#send(form.text());
    };
    return [
      this.#trail(form.action),
      h("form.move", { onsubmit, oninput: check }, form.element, h("button.primary", this.#title(form.action))),
    ];
  }

  #typing() {
    const example = this.#draft.ways()[0].moves[0].text;
    const input = h("input", {
      "aria-label": "Move",
      placeholder: example,
      autocapitalize: "off",
      spellcheck: "false",
    });
    const onsubmit = (event) => {
      event.preventDefault();
      this.#send(input.value);
    };
    return fold("typing", "Type a move", h("form.typed", { onsubmit }, input, h("button", "Play")));
  }
}
