// The parts of a panel: counters, things and lines of words, each under its label.

import type { Entry } from "./catalogue";
import type { Change } from "./changes";
import type { Counter, Things } from "./messages";
import { useShowing } from "./model";
import { Backs, Card, Chip, Pickable } from "./things";
import { Delta, Icon } from "./words";

/** A longer row of things goes by their names. */
const MOST_FACES = 16;

interface EntriesProps {
  entries: Entry[];
  changes?: Change[] | undefined;
  withFaces?: boolean;
  /** Whose they are, which then goes without saying. */
  owner?: number | null;
}

/** Single numbers stand together, before all else. */
export function Entries({ entries, changes = [], withFaces = false, owner = null }: EntriesProps) {
  const isSingle = (entry: Entry) => entry.type === "Counters" && !entry.label;
  const singles = entries.flatMap((entry) => (entry.type === "Counters" && isSingle(entry) ? entry.counters : []));
  return (
    <>
      {singles.length > 0 && <Counters counters={singles} changes={changes} />}
      {entries
        .filter((entry) => !isSingle(entry))
        .map((entry) => (
          <div key={entry.label} class={`entry ${entry.type.toLowerCase()}-entry`}>
            <span class={entry.type === "Lines" && !entry.lines.length ? "flag" : "label"}>{entry.label}</span>
            {entry.type === "Counters" && <Counters counters={entry.counters} changes={changes} />}
            {entry.type === "Things" && <Pile entry={entry} withFaces={withFaces} owner={owner} />}
            {entry.type === "Lines" && entry.lines.map((line) => <span class="line">{line}</span>)}
          </div>
        ))}
    </>
  );
}

function Counters({ counters, changes }: { counters: Counter[]; changes: Change[] }) {
  return (
    <div class="counters">
      {counters.map((counter) => {
        const by = changes.find((change) => change.counter === counter)?.by;
        const body = (
          <>
            <span class="figure">
              {counter.icon && <Icon name={counter.icon} colour={counter.colour} />}
              <b>{counter.words}</b>
              {by !== undefined && <Delta by={by} />}
            </span>{" "}
            <span class="label">{counter.label}</span>
          </>
        );
        const style = counter.amount === 0 ? "counter zero" : "counter";
        return counter.key ? (
          <Pickable key={counter.label} thing={counter.key} class={style}>
            {body}
          </Pickable>
        ) : (
          <span key={counter.label} class={style}>
            {body}
          </span>
        );
      })}
    </div>
  );
}

export function Pile({ entry, withFaces, owner = null }: { entry: Things; withFaces: boolean; owner?: number | null }) {
  const { catalogue } = useShowing();
  const { things, face_down: faceDown = 0 } = entry;
  const asCards = withFaces && (entry.is_secret || (entry.are_cards && things.length <= MOST_FACES));
  // On top of the table, what a lone tile says matters more than what it is called.
  const withWords = entry.prominence === "top" && owner === null && things.length === 1;
  return (
    <div class={asCards ? "pile cards" : "pile"}>
      {things.map(([thing, copies], place) =>
        asCards ? (
          <Card key={`${thing} ${place}`} thing={thing} copies={copies} owner={owner} />
        ) : (
          <Chip
            key={`${thing} ${place}`}
            thing={thing}
            copies={copies}
            withWords={withWords && catalogue.face(thing)?.text.length === 1}
          />
        ),
      )}
      {faceDown > 0 && <Backs count={faceDown} />}
      {things.length + faceDown === 0 && <span class="muted">empty</span>}
    </div>
  );
}
