// Looks a thing up by its key, in what the legend says is printed on it and what the screen says has become of it.

import type { Counters, Face, Legend, Lines, Thing, Things } from "./messages";

export type Entry = Counters | Things | Lines;

/** A name from the rules may be any word, `constructor` among them. */
export const own = <Value>(record: Record<string, Value> | undefined, name: string): Value | undefined =>
  record && Object.hasOwn(record, name) ? record[name] : undefined;

export class Catalogue {
  constructor(
    private readonly legend: Legend,
    private readonly things: Record<string, Thing>,
  ) {}

  title(key: string): string {
    const seat = this.seat(key);
    const player = seat === null ? undefined : this.legend.players[seat];
    return own(this.things, key)?.title ?? player?.title ?? this.face(key)?.title ?? nameIn(key);
  }

  /** What is printed on it, or on the row that it was made from. */
  face(key: string): Face | undefined {
    const row = own(this.things, key)?.face ?? key;
    const rows = own(this.legend.things, kindIn(row));
    const found = own(rows, nameIn(row));
    return found?.copy_of ? own(rows, found.copy_of) : found;
  }

  /** Whether it is a card, a tile or a shape, which has a face to show. */
  isPrinted(key: string): boolean {
    const face = this.face(key);
    return Boolean(face?.is_card || face?.drawing);
  }

  /** Whether it has words or figures to read. */
  isReadable(key: string): boolean {
    const face = this.face(key);
    return Boolean(face && (face.is_card || face.text.length || face.stats.length));
  }

  marks(key: string): Entry[] {
    return own(this.things, key)?.marks ?? [];
  }

  owner(key: string): number | null {
    return own(this.things, key)?.owner ?? null;
  }

  /** Of a player. */
  seat(key: string): number | null {
    const seat = kindIn(key) === "Player" ? this.legend.players.findIndex(({ name }) => name === nameIn(key)) : -1;
    return seat < 0 ? null : seat;
  }

  /** The other keys that a click on a space stands for: its column and its row. */
  axes(key: string): string[] {
    return own(own(this.legend.spaces, kindIn(key)), nameIn(key)) ?? [];
  }

  action(name: string): { title: string; words: Legend["actions"][string]["words"] } {
    return own(this.legend.actions, name) ?? { title: name.replaceAll("_", " "), words: [] };
  }
}

const kindIn = (key: string) => key.slice(0, key.indexOf(":"));
const nameIn = (key: string) => key.slice(key.indexOf(":") + 1);
