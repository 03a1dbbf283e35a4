// Replies that are kept up to date for as long as something shows them.

import { signal } from "@preact/signals";
import { useEffect, useMemo } from "preact/hooks";
import { asFailure, type Failure, type Reply, type Request } from "./host";
import type { Workshop } from "./workshop";

export interface Answered<T> {
  /** The last good reply. */
  value: T | undefined;
  /** Why there is no newer one. */
  failure: Failure | null;
  isOld: boolean;
  isBusy: boolean;
  retry(): void;
}

export interface Timing<R> {
  /** Milliseconds to wait after a change. A lane answers in order, so this decides what is shown first. */
  wait?: number;
  /** A quicker request, whose reply is shown until the typing pauses. */
  draft?: R;
}

const USUAL_WAIT = 40;
const PAUSE = 400;
const MOST_KEPT = 24;
const sleep = (milliseconds: number) => new Promise((resolve) => setTimeout(resolve, milliseconds));

class Query<R extends Request> {
  readonly state = signal<{ value: Reply<R> | undefined; failure: Failure | null; isBusy: boolean }>({
    value: undefined,
    failure: null,
    isBusy: true,
  });
  watchers = 0;
  #answered = -1;
  #isAsking = false;

  constructor(
    private readonly workshop: Workshop,
    private readonly request: R,
    private readonly timing: Timing<R>,
  ) {}

  /** One request is out at a time, so however fast the typing, no queue builds up. */
  async update(): Promise<void> {
    if (this.#isAsking) return;
    this.#isAsking = true;
    while (this.watchers && this.#answered !== this.workshop.revision.peek()) {
      this.state.value = { ...this.state.peek(), isBusy: true };
      await this.#answer(this.workshop.revision.peek());
    }
    this.#isAsking = false;
  }

  retry = (): void => {
    this.#answered = -1;
    void this.update();
  };

  async #answer(revision: number): Promise<void> {
    const { wait = USUAL_WAIT, draft } = this.timing;
    const isOvertaken = () => revision !== this.workshop.revision.peek();
    const isFirst = this.#answered < 0;
    try {
      if (draft && !isFirst) {
        // A half-typed line is a mistake for a moment. If it still is one after the pause, the full request says so.
        const value = await this.workshop.ask(draft).catch((error) => {
          if (asFailure(error).code !== "rules") throw error;
        });
        if (value !== undefined) this.state.value = { value, failure: null, isBusy: true };
        await this.#pause(revision);
      } else if (!draft) await sleep(isFirst ? USUAL_WAIT : wait);
      if (isOvertaken()) return;
      this.state.value = { value: await this.workshop.ask(this.request), failure: null, isBusy: false };
    } catch (error) {
      this.state.value = { ...this.state.peek(), failure: asFailure(error), isBusy: false };
    }
    this.#answered = revision;
  }

  /** It ends early if a file changes. */
  #pause(revision: number): Promise<void> {
    return new Promise((resolve) => {
      const end = () => {
        clearTimeout(timer);
        unsubscribe();
        resolve();
      };
      const timer = setTimeout(end, PAUSE);
      const unsubscribe = this.workshop.revision.subscribe((now) => now !== revision && queueMicrotask(end));
    });
  }
}

/** Asks again after each change to a file. Panes that ask the same thing share one reply. */
export function useAnswer<R extends Request>(
  workshop: Workshop,
  request: R | null,
  timing: Timing<R> = {},
): Answered<Reply<R>> {
  const key = JSON.stringify(request);
  const query = useMemo(() => request && queryFor(workshop, key, request, timing), [workshop, key]);
  useEffect(() => {
    if (!query) return;
    query.watchers++;
    const unsubscribe = workshop.revision.subscribe(() => void query.update());
    return () => {
      query.watchers--;
      unsubscribe();
    };
  }, [workshop, query]);
  const { value, failure, isBusy } = query?.state.value ?? { value: undefined, failure: null, isBusy: false };
  return { value, failure, isBusy, isOld: failure !== null && value !== undefined, retry: query?.retry ?? (() => {}) };
}

function queryFor<R extends Request>(workshop: Workshop, key: string, request: R, timing: Timing<R>): Query<R> {
  const queries = workshop.kept("queries", () => new Map<string, Query<R>>());
  const query = queries.get(key) ?? new Query(workshop, request, timing);
  queries.delete(key);
  for (const [other, { watchers }] of queries) if (queries.size >= MOST_KEPT && !watchers) queries.delete(other);
  queries.set(key, query);
  return query;
}
