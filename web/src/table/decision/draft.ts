// A move in the making. Each click or answer narrows the listed moves, until one is left.

import type { Decision, Offered, Option, Question } from "../messages";

/** A click on the table, or the answer to the question at a place. */
type Step = { key: string } | { place: number; spelled: string };
export type Move = Offered["moves"][number];

/** An action that is still possible. */
export class Way {
  constructor(
    readonly action: Offered,
    readonly moves: Move[] = action.moves,
    /** The places of the questions that have been answered. */
    readonly answered: number[] = [],
    /** The clicks so far, each after the place of the question that took it. */
    readonly clicks: [place: number, key: string][] = [],
  ) {}

  get isChoice(): boolean {
    return this.action.name === "";
  }

  get open(): number[] {
    return [...this.action.questions.keys()].filter((place) => !this.answered.includes(place));
  }

  /** The question to ask. One with a single possible answer is passed over. */
  get nextPlace(): number | undefined {
    return this.open.find((place) => this.options(place).length > 1);
  }

  question(place: number): Question {
    return this.action.questions[place] as Question;
  }

  option([, picks]: Move, place: number): Option {
    return this.question(place).options[picks[place] as number] as Option;
  }

  options(place: number): Option[] {
    return [...new Set(this.moves.map((move) => this.option(move, place)))];
  }

  clicked(place: number): string[] {
    return this.clicks.filter(([at]) => at === place).map(([, key]) => key);
  }

  /** The keys that the question at a place can still take. */
  wanted(place: number): string[] {
    if (this.question(place).sort === "other") return [];
    return [...new Set(this.options(place).flatMap(({ keys = [] }) => without(keys, this.clicked(place)) ?? []))];
  }

  /** The option that is just what has been clicked, and if possible in that order. */
  exactly(place: number): Option | undefined {
    const clicked = this.clicked(place);
    const fitting = this.options(place).filter(
      ({ keys = [], spelled }) => keys.length === clicked.length && spelled !== "none",
    );
    return fitting.find(({ keys = [] }) => keys.join() === clicked.join()) ?? fitting[0];
  }

  after(step: Step): Way | null {
    if ("spelled" in step) {
      if (!this.open.includes(step.place)) return null;
      return this.#keeping(step.place, ({ spelled }) => spelled === step.spelled, this.clicks, true);
    }
    const place = this.open.find((each) => this.wanted(each).includes(step.key));
    if (place === undefined) return null;
    const clicked = [...this.clicked(place), step.key];
    const fits = ({ keys = [] }: Option) => without(keys, clicked) !== null;
    // A list of things is answered when nothing more could be added to it.
    const isWhole = this.options(place).every((option) => !fits(option) || option.keys?.length === clicked.length);
    const way = this.#keeping(place, fits, [...this.clicks, [place, step.key]], false);
    const exact = isWhole && way?.exactly(place);
    return way && exact ? way.after({ place, spelled: exact.spelled }) : way;
  }

  #keeping(place: number, test: (option: Option) => boolean, clicks: Way["clicks"], isAnswer: boolean): Way | null {
    const moves = this.moves.filter((move) => test(this.option(move, place)));
    return moves.length
      ? new Way(this.action, moves, isAnswer ? [...this.answered, place] : this.answered, clicks)
      : null;
  }
}

/** What is left of a list when each of some items is taken out once, or null if it lacks one. */
function without(items: string[], taken: string[]): string[] | null {
  const left = [...items];
  for (const item of taken) {
    if (!left.includes(item)) return null;
    left.splice(left.indexOf(item), 1);
  }
  return left;
}

export class Draft {
  readonly ways: Way[];

  constructor(
    readonly decision: Decision,
    /** The name of the action that was chosen outright. */
    readonly action: string | null = null,
    private readonly steps: Step[] = [],
  ) {
    const offered = decision.actions.filter(({ name, moves }) => moves.length && (action === null || name === action));
    this.ways = offered.flatMap(
      (each) => steps.reduce<Way | null>((way, step) => way?.after(step) ?? null, new Way(each)) ?? [],
    );
  }

  get isBegun(): boolean {
    return this.action !== null || this.steps.length > 0;
  }

  /** The only action that is left. */
  get way(): Way | undefined {
    return this.ways.length === 1 ? this.ways[0] : undefined;
  }

  /** The only move that is left, once anything has been chosen. */
  get move(): string | undefined {
    return this.isBegun && this.way?.moves.length === 1 ? this.way.moves[0]?.[0] : undefined;
  }

  /** Whether the player has given every part of the move, so that none of it can come as a surprise. */
  get isSpelledOut(): boolean {
    return this.way !== undefined && this.way.open.length === 0 && this.#isPlain(this.way);
  }

  /** The keys of all that can be clicked next. */
  get lit(): Set<string> {
    return new Set(
      this.ways.flatMap((way) => {
        const next = way.nextPlace ?? way.open.find((place) => way.wanted(place).length);
        return next === undefined ? [] : way.wanted(next);
      }),
    );
  }

  /** The keys of all that a click would be taken for, though it may not be what is asked next. */
  get reachable(): Set<string> {
    return new Set(this.ways.flatMap((way) => way.open.flatMap((place) => way.wanted(place))));
  }

  /** The keys of the things that have been chosen, and once a move is left, of all that it names. */
  get picked(): Set<string> {
    const [way] = this.ways;
    const [move] = way?.moves ?? [];
    if (!way || !move) return new Set();
    const settled = this.move ? [...way.action.questions.keys()] : way.answered;
    const keys = settled.flatMap((place) => way.option(move, place).keys ?? []);
    return new Set([...keys, ...way.clicks.map(([, key]) => key)]);
  }

  /** The clicks and answers that name things, for asking why one more leads nowhere. */
  get clicks(): string[] {
    const [way] = this.ways;
    const [move] = way?.moves ?? [];
    return way && move ? way.answered.flatMap((place) => way.option(move, place).keys?.slice(0, 1) ?? []) : [];
  }

  choose(action: string): Draft {
    return new Draft(this.decision, action, this.steps);
  }

  answer(action: string, place: number, spelled: string): Draft {
    return new Draft(this.decision, action, [...this.steps, { place, spelled }]);
  }

  /** `keys` are the ways to read one click. A lit one goes before any other. Null if none leads to a move. */
  click(keys: string[]): Draft | null {
    const { lit } = this;
    const readings = [...keys.filter((key) => lit.has(key)), ...keys];
    const drafts = readings.map((key) => new Draft(this.decision, this.action, [...this.steps, { key }]));
    return drafts.find(({ ways }) => ways.length) ?? null;
  }

  /** Without the last click on one of these, or null if there was none. */
  unclick(keys: string[]): Draft | null {
    const at = this.steps.findLastIndex((step) => "key" in step && keys.includes(step.key));
    return at < 0 ? null : new Draft(this.decision, this.action, this.steps.toSpliced(at, 1));
  }

  back(): Draft {
    const steps = this.steps.slice(0, -1);
    const isOutright = this.steps.length > 0 && this.action !== "";
    return new Draft(this.decision, isOutright || steps.length ? this.action : null, steps);
  }

  /** The same choices among other moves, as far as they still lead anywhere. */
  under(decision: Decision): Draft {
    const again = new Draft(decision, this.action, this.steps);
    return again.ways.length || decision.actions.some((each) => each.has_form && each.name === this.action)
      ? again
      : new Draft(decision);
  }

  /** Whether it goes without saying which action the clicks are for. */
  #isPlain(way: Way): boolean {
    const asking = this.decision.actions.filter(({ questions }) => questions.length);
    return this.action !== null || way.isChoice || asking.length === 1;
  }
}
