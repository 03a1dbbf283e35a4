// The state of one table's page, which its components share.

import { batch, computed, signal } from "@preact/signals";
import { createContext } from "preact";
import { useContext } from "preact/hooks";
import type { Paper, Transport } from "../shared/transport";
import { changesSince } from "./changes";
import { Connection, type Showing } from "./connection";
import { Mover } from "./decision/mover";
import type { Screen } from "./messages";
import { Privacy } from "./privacy";

/** A thing that is being read, and the element that stands for it. */
export interface Reading {
  key: string;
  anchor: Element;
  isPinned: boolean;
}

export class TableModel {
  readonly connection: Connection;
  readonly privacy = new Privacy((seat) => this.connection.look({ seat }));
  readonly mover: Mover;
  readonly reading = signal<Reading | null>(null);
  /** The screen that changes are marked against: the last on which this page had to decide. */
  readonly earlier = signal<Screen | null>(null);
  readonly changes = computed(() => changesSince(this.earlier.value, this.showing.screen));

  constructor(transport: Transport, key: string, onKey: (earned: string) => void) {
    this.connection = new Connection(transport, key, (screen) => this.#note(screen));
    this.mover = new Mover(this.connection.ask, async ({ seat, move, version }) => {
      this.privacy.moved(seat);
      const played = await this.connection.ask("play", { seat, move, version });
      if (played.key) onKey(played.key);
    });
  }

  /** Only for the parts that are drawn once there is a screen. */
  get showing(): Showing {
    const showing = this.connection.showing.value;
    if (!showing) throw new Error("There is no screen yet.");
    return showing;
  }

  /** It bears the spectators' key, so that passing it on gives no seat away. */
  address(paper: Paper): Promise<string> {
    const link = this.connection.showing.peek()?.screen.links.find(({ role }) => role === "spectator");
    return this.connection.transport.address(link?.key ?? this.connection.key, paper);
  }

  /** A click on anything on the table. It is read, unless it goes towards a move. */
  click(keys: string[], anchor: Element, { isOnBoard = false, subject = keys[0] } = {}): void {
    const isTaken = this.mover.click(keys, { isOnBoard });
    this.reading.value = isTaken || !subject ? null : { key: subject, anchor, isPinned: true };
  }

  #note(screen: Screen): void {
    const last = this.connection.showing.peek()?.screen;
    batch(() => {
      if (last && last.at !== screen.at) {
        const isAStep = screen.at < screen.played || last.at < last.played;
        if (screen.at < last.at) this.earlier.value = null;
        else if (last.decision?.prompt || screen.seat === null || isAStep || !this.earlier.peek())
          this.earlier.value = last;
      }
      // To mark what has changed since another seat's screen would tell what that seat alone could see.
      const earlier = this.earlier.peek();
      if (earlier?.shows_secrets && earlier.seat !== screen.seat) this.earlier.value = null;
      if (last?.seat !== screen.seat) this.reading.value = null;
      this.privacy.note(screen);
      this.mover.offer(screen);
    });
  }
}

export const TableContext = createContext<TableModel | null>(null);

export function useModel(): TableModel {
  const model = useContext(TableContext);
  if (!model) throw new Error("This belongs inside a Table.");
  return model;
}

export const useShowing = (): Showing => useModel().showing;
