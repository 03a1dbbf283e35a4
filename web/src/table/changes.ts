// How the numbers on one screen differ from those on an earlier one.

import type { Entry } from "./catalogue";
import type { Counter, Screen } from "./messages";

export interface Change {
  counter: Counter;
  label: string;
  by: number;
}

function* countersIn(entries: Entry[]): Generator<[string, Counter]> {
  for (const entry of entries) {
    if (entry.type !== "Counters" || entry.prominence === "details") continue;
    for (const counter of entry.counters) yield [[entry.label, counter.label].join(" ").trim(), counter];
  }
}

/** For each seat. A number that either screen hides has not changed. */
export function changesSince(earlier: Screen | null, screen: Screen): Change[][] {
  return screen.display.players.map(({ entries }, seat) => {
    const before = new Map(countersIn(earlier?.display.players[seat]?.entries ?? []));
    return [...countersIn(entries)].flatMap(([label, counter]) => {
      const [was, now] = [before.get(label)?.amount, counter.amount];
      return was == null || now == null || was === now ? [] : [{ counter, label, by: now - was }];
    });
  });
}

export const signed = (amount: number) => (amount > 0 ? `+${amount}` : `−${-amount}`);
