// Whose hands a shared screen is in. The page decides this by itself, so hiding never waits for the host.

import { signal } from "@preact/signals";
import type { Screen } from "./messages";

type Seen = Pick<Screen, "seat" | "own" | "wanted" | "next_up" | "shows_secrets">;

export class Privacy {
  /** The seat that has said it has the screen. No other seat's secrets are drawn. */
  readonly holder = signal<number | null>(null);
  /** The seat that somebody has asked to look as. */
  readonly #invited = signal<number | null>(null);
  #wanted: number | null = null;
  #isFirst = true;

  /** `lookAs` asks the host for a seat's screen, or with null for the one that is due. */
  constructor(private readonly lookAs: (seat: number | null) => void) {}

  covers(screen: Seen): boolean {
    return screen.shows_secrets && screen.seat !== this.holder.value;
  }

  /** The seat that should take the screen next. */
  nextHolder(screen: Seen): number | null {
    return this.#invited.value ?? screen.next_up ?? screen.seat;
  }

  note(screen: Seen): void {
    if (this.#isFirst && screen.own.length < 2) this.holder.value = screen.seat;
    this.#isFirst = false;
    const holder = this.holder.value;
    if (screen.wanted !== this.#wanted) return; // It was on its way before the last wish.
    if (!this.covers(screen)) this.#invited.value = null;
    if (holder !== null && screen.seat === null && screen.next_up === holder) this.#want(holder);
    // Once the screen has gone on, a seat's secrets must not come back unasked.
    else if (screen.seat !== holder) this.holder.value = null;
  }

  /** Whoever moves for a seat has the screen. */
  moved(seat: number | null): void {
    this.holder.value = seat;
  }

  hide(): void {
    this.holder.value = this.#invited.value = null;
  }

  take(seat: number): void {
    this.holder.value = this.#invited.value = seat;
    this.#want(seat);
  }

  /** If that seat has secrets, the screen is covered until it is taken. With null, it looks as nobody in particular. */
  invite(seat: number | null): void {
    this.holder.value = null;
    this.#invited.value = seat;
    this.#want(seat);
  }

  #want(seat: number | null): void {
    this.#wanted = seat;
    this.lookAs(seat);
  }
}
