// A move in the making. Each click or answer narrows the listed moves, until one is left.

import { spell } from "./reading.js";

const CHOICE = ""; // the name under which the answers to a choice are listed, as if they were an action

export class Draft {
  action = null; // the name of the one that was chosen outright
  steps = []; // each a clicked `key`, or the `value` for the parameter at `place`

  constructor(reading, turn) {
    this.actions = turn.actions.map((action) => {
      const parameters = Object.entries(action.parameters);
      const keyOf = (value, place) => {
        const [name, form] = parameters[place];
        if (value === null) return null;
        return form.type === "thing"
          ? reading.key(form.kind, value)
          : form.type === "number"
            ? `${name}=${value}`
            : null;
      };
      const moves = action.moves.map(([text, ...values]) => ({ text, values, keys: values.map(keyOf) }));
      return { ...action, parameters, moves, isChoice: action.name === CHOICE };
    });
    this.hasOneUse = this.actions.filter(({ parameters }) => parameters.length).length === 1;
  }

  get isBegun() {
    return this.action !== null || this.steps.length > 0;
  }

  /** For each action that is still possible: its `moves`, and the places of the parameters that are `bound`. */
  ways(steps = this.steps) {
    const actions = this.actions.filter(({ name }) => this.action === null || name === this.action);
    return actions.map((action) => narrow(action, steps)).filter(({ moves }) => moves.length);
  }

  /** Whether it goes without saying which action a click is for. */
  isPlain(way) {
    return this.action !== null || way.action.isChoice || this.hasOneUse || this.steps.length > 1;
  }

  /** The place of the parameter to ask for. One with a single possible value is passed over. */
  nextPlace(way) {
    const open = openPlaces(way);
    return open.find((place) => optionsAt(way, place).length > 1) ?? open.at(-1);
  }

  lit() {
    const keys = this.ways().flatMap((way) => {
      const place = this.isPlain(way) ? this.nextPlace(way) : openPlaces(way)[0];
      return way.moves.map((move) => move.keys[place]);
    });
    return new Set(keys.filter(Boolean));
  }

  picked() {
    const [way] = this.ways();
    return new Set(way?.bound.map((place) => way.moves[0].keys[place]));
  }

  /** Takes the first reading of a click that leads to a move, and a lit one before any other. */
  click(keys) {
    const lit = this.lit();
    const key =
      keys.find((each) => lit.has(each)) ?? keys.find((each) => this.ways([...this.steps, { key: each }]).length);
    if (key) this.steps.push({ key });
    return Boolean(key);
  }

  answer(action, place, value) {
    this.action = action;
    this.steps.push({ place, value });
  }

  back() {
    if (!this.steps.pop()) this.action = null;
  }

  clear() {
    Object.assign(this, { action: null, steps: [] });
  }

  /** The move, once its last parameter has been given. Nothing is played that the player has not seen spelled out. */
  finished() {
    const [way, ...others] = this.ways();
    if (!way || others.length || way.moves.length > 1 || !this.isPlain(way)) return null;
    return way.bound.includes(way.action.parameters.length - 1) ? way.moves[0].text : null;
  }
}

const openPlaces = ({ action, bound }) => [...action.parameters.keys()].filter((place) => !bound.includes(place));

/** A click fills the first open parameter that can take it. */
function narrow(action, steps) {
  let moves = action.moves;
  const bound = [];
  for (const step of steps) {
    const fits = (move, place) =>
      step.key ? move.keys[place] === step.key : spell(move.values[place]) === spell(step.value);
    const isTakenBy = (place) => !bound.includes(place) && moves.some((move) => fits(move, place));
    const place = step.place ?? [...action.parameters.keys()].find(isTakenBy);
    moves = place === undefined ? [] : moves.filter((move) => fits(move, place));
    bound.push(place);
  }
  return { action, moves, bound };
}

export const optionsAt = ({ moves }, place) => [
  ...new Map(moves.map(({ values }) => [spell(values[place]), values[place]])).values(),
];
