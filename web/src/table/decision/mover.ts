// Takes a move from the first click to the host. Nothing is played that the player has not seen, with its price.

import { batch, computed, signal } from "@preact/signals";
import { type Ask, asDeclined } from "../../shared/transport";
import { own } from "../catalogue";
import type { Objection, Quotation, Rehearsal, Screen, TableRoutes } from "../messages";
import { Draft, type Move } from "./draft";

/** As many as the host prices at once. */
const MOST_QUOTES = 150;
/** With more lit places than this, their prices would hide the board. */
const MOST_TAGS = 24;
/** Milliseconds that the pointer must rest on something before its move is tried out. */
const DWELL = 120;

export interface Playing {
  seat: number | null;
  move: string;
  version: number;
}

export class Mover {
  readonly draft = signal<Draft | null>(null);
  readonly quotes = signal<Record<string, Quotation>>({});
  /** The move that waits to be confirmed. */
  readonly proposed = signal<Rehearsal | null>(null);
  /** What the pointer is over. If it would leave several moves, only the paths count. */
  readonly glimpsed = signal<{ rehearsal: Rehearsal; isExact: boolean } | null>(null);
  readonly objections = signal<Objection[]>([]);
  readonly isBusy = signal(false);
  /** Goes up when a decision gives way to another, so that no form outlives the one that it was for. */
  readonly round = signal(0);
  readonly lit = computed(() => this.draft.value?.lit ?? new Set<string>());
  readonly reachable = computed(() => this.draft.value?.reachable ?? new Set<string>());
  readonly picked = computed(() => this.draft.value?.picked ?? new Set<string>());
  /** By the key of each lit thing, the price of all the moves that it leads to, if they have one and the same. */
  readonly tags = computed(() => {
    const draft = this.draft.value;
    const isPlain = draft?.way && this.lit.value.size <= MOST_TAGS;
    const tags = [...(isPlain ? this.lit.value : [])].map(
      (key) => [key, this.priceOf(draft?.click([key])?.way?.moves ?? [])] as const,
    );
    return new Map(tags.flatMap(([key, quote]) => (quote?.price.length ? [[key, quote] as const] : [])));
  });

  /** The actions whose final moves the player no longer wants to confirm. */
  readonly #trusted = new Set<string>();
  #rehearsals = new Map<string, Promise<Rehearsal>>();
  #asked = new Set<string>();
  #screen: Screen | null = null;
  /** Counts changes of mind, so that the answer to an earlier one can be dropped. */
  #turn = 0;
  #playedAt: number | null = null;
  #dwelling: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly ask: Ask<TableRoutes>,
    private readonly send: (playing: Playing) => Promise<void>,
  ) {}

  /** What has been begun is kept while others move, for as long as the same thing is being asked. */
  offer(screen: Screen): void {
    const [last, { decision }] = [this.#screen, screen];
    this.#screen = screen;
    const isSameQuestion = JSON.stringify(essence(last)) === JSON.stringify(essence(screen));
    if (isSameQuestion && last?.version === screen.version) return;
    const hasPlayed = this.#playedAt !== null && screen.version > this.#playedAt;
    const kept = isSameQuestion && !hasPlayed && decision ? this.draft.value?.under(decision) : undefined;
    const typed = kept && !kept.move ? this.proposed.value?.move : undefined;
    this.#rehearsals = new Map();
    this.#asked = new Set();
    this.#playedAt = null;
    batch(() => {
      this.quotes.value = {};
      if (!kept) this.round.value++;
      this.revise(kept ?? (decision && new Draft(decision)));
      if (typed) void this.propose(typed);
    });
  }

  /** If that leaves one move, it is played at once only if `wasSeen` says that its quotation was on show. */
  revise(draft: Draft | null, wasSeen: (quote: Quotation) => boolean = () => false): void {
    this.#turn++;
    this.glimpse(null);
    batch(() => {
      this.draft.value = draft;
      this.proposed.value = null;
      this.objections.value = [];
      this.isBusy.value = false;
    });
    if (draft?.move) void this.propose(draft.move, wasSeen);
    if (draft) void this.#quote(draft);
  }

  /** For a button that showed these moves' price, if it had one to show. */
  press(draft: Draft, { isWhole = draft.isSpelledOut } = {}): void {
    const wasQuoted = own(this.quotes.value, draft.move ?? "") !== undefined;
    if (!this.isBusy.value) this.revise(draft, (quote) => isWhole && (wasQuoted || isFreeAnswer(draft, quote)));
  }

  /** `keys` are the ways to read a click on the table. False if it leads to no move. */
  click(keys: string[], { isOnBoard = false } = {}): boolean {
    const draft = this.draft.value;
    if (!draft) return false;
    if (this.isBusy.value) return true;
    const isLit = keys.some((key) => this.lit.value.has(key));
    const next = (!isLit && draft.unclick(keys)) || draft.click(keys) || changeOfMind(draft, keys);
    if (!next) {
      void this.explain(draft.action, [...draft.clicks.map((key) => [key]), keys]);
      return false;
    }
    // Only a space plays at once. A click on a card or a piece may have been meant to read it.
    const wasTagged = keys.some((key) => this.tags.value.has(key));
    this.revise(next, (quote) => isOnBoard && isLit && next.isSpelledOut && (wasTagged || !quote.price.length));
    return true;
  }

  cancel(): void {
    const draft = this.draft.value;
    if (draft && this.#playedAt === null) this.revise(new Draft(draft.decision));
  }

  /** Tries out what a draft would come to. */
  glimpse(draft: Draft | null, { evenInPart = false } = {}): void {
    clearTimeout(this.#dwelling);
    this.#dwelling = undefined;
    this.glimpsed.value = null;
    const move = draft?.move ?? (evenInPart ? draft?.way?.moves.at(-1)?.[0] : undefined);
    if (!move) return;
    const dwelling = setTimeout(async () => {
      const rehearsal = await this.#rehearse(move).catch(() => null);
      if (rehearsal && this.#dwelling === dwelling && this.#isResting)
        this.glimpsed.value = { rehearsal, isExact: move === draft?.move };
    }, DWELL);
    this.#dwelling = dwelling;
  }

  /** The quotation of the first of some moves, if they all have its price. */
  priceOf(moves: Move[]): Quotation | undefined {
    const [first, ...others] = moves.map(([move]) => own(this.quotes.value, move));
    const terms = (quote?: Quotation) => JSON.stringify([quote?.price, quote?.because]);
    return others.every((quote) => terms(quote) === terms(first)) ? first : undefined;
  }

  /** Shows a move for confirming, or plays it if there is nothing more to be said. */
  async propose(move: string, wasSeen: (quote: Quotation) => boolean = () => false): Promise<void> {
    await this.#busily(async (isCurrent) => {
      const rehearsal = await this.#rehearse(move);
      if (!isCurrent()) return;
      const needsNoWarning = !rehearsal.warning || this.#trusted.has(verbOf(rehearsal));
      if (needsNoWarning && wasSeen(rehearsal)) await this.#play(rehearsal);
      else this.proposed.value = rehearsal;
    });
  }

  async confirm({ fromNowOn = false } = {}): Promise<void> {
    const rehearsal = this.proposed.value;
    if (!rehearsal || this.isBusy.value) return;
    if (fromNowOn) this.#trusted.add(verbOf(rehearsal));
    await this.#busily(() => this.#play(rehearsal));
  }

  withdraw(): void {
    const draft = this.draft.value;
    if (draft?.move) this.revise(stepBack(draft));
    else this.proposed.value = null;
  }

  async explain(action: string | null, clicks: string[][]): Promise<void> {
    const seat = this.draft.value?.decision.seat;
    if (seat == null) return;
    const turn = this.#turn;
    const found = await this.ask("objections", { seat, action: action || null, clicks }).catch((error) => [
      objectionOf(error),
    ]);
    if (turn === this.#turn) this.objections.value = found;
  }

  get #isResting(): boolean {
    return this.#playedAt === null;
  }

  #rehearse(move: string): Promise<Rehearsal> {
    const rehearsals = this.#rehearsals;
    const rehearsal =
      rehearsals.get(move) ?? this.ask("rehearse", { seat: this.#screen?.decision?.seat ?? null, move });
    rehearsals.set(move, rehearsal);
    rehearsal.catch(() => rehearsals.delete(move));
    return rehearsal;
  }

  /** It bears the version that was rehearsed, so the host refuses it if anything has changed since. */
  async #play({ move }: Rehearsal): Promise<void> {
    const { version, decision } = this.#screen as Screen;
    this.#playedAt = version;
    await this.send({ seat: decision?.seat ?? null, move, version });
  }

  /** After a move it stays busy, until the next screen. */
  async #busily(work: (isCurrent: () => boolean) => Promise<void>): Promise<void> {
    const turn = ++this.#turn;
    const isCurrent = () => turn === this.#turn;
    this.isBusy.value = true;
    try {
      await work(isCurrent);
    } catch (error) {
      const draft = this.draft.value;
      const objection = objectionOf(error, draft?.way?.action.name);
      this.#playedAt = null;
      if (isCurrent()) this.revise(draft?.move ? stepBack(draft) : draft);
      this.objections.value = [objection];
    }
    if (isCurrent() && this.#isResting) this.isBusy.value = false;
  }

  /** The actions with the fewest moves are priced first. */
  async #quote({ ways, decision }: Draft): Promise<void> {
    const [asked, moves] = [this.#asked, [] as string[]];
    for (const way of ways.toSorted((one, other) => one.moves.length - other.moves.length)) {
      const fresh = way.moves.map(([move]) => move).filter((move) => !asked.has(move));
      if (!way.isChoice && moves.length + fresh.length <= MOST_QUOTES) moves.push(...fresh);
    }
    if (!moves.length) return;
    for (const move of moves) asked.add(move);
    const quotes = await this.ask("quote", { seat: decision.seat, moves }).catch(() => ({}));
    if (asked === this.#asked) this.quotes.value = { ...this.quotes.value, ...quotes };
  }
}

/** What makes one decision the same as another, whatever its moves. */
const essence = (screen: Screen | null) => {
  const decision = screen?.decision;
  return decision && [screen.rules, decision.seat, decision.prompt, decision.actions.map(({ name }) => name)];
};

const verbOf = ({ move }: Rehearsal) => move.split(" ")[0] ?? "";

const isFreeAnswer = (draft: Draft, quote: Quotation) => !quote.price.length && draft.isSpelledOut;

/** A click on another piece that can move starts again with that one. */
function changeOfMind(draft: Draft, keys: string[]): Draft | null {
  const fresh = new Draft(draft.decision, draft.action);
  return keys.some((key) => fresh.lit.has(key)) ? fresh.click(keys) : null;
}

/** To the last point at which there was something to choose. */
function stepBack(draft: Draft): Draft {
  const earlier = draft.back();
  return earlier.move ? stepBack(earlier) : earlier;
}

function objectionOf(error: unknown, action: string | null = null): Objection {
  const { text, rule, because } = asDeclined(error);
  return { text, rule, because, action };
}
