// The middle of the table: what matters most, the boards, the mats and the shared piles. And the viewer's hand.

import { Board } from "./board/Board";
import type { Entry } from "./catalogue";
import { Entries, Pile } from "./entries";
import type { Screen } from "./messages";
import { useShowing } from "./model";
import { isInHand } from "./Players";
import { Mat } from "./Tracks";
import { Player } from "./words";

/** A pile with nothing to read in it needs no room in the middle: a deck goes on top, and an empty one out of sight. */
function sharedEntries({ display }: Screen, place: Entry["prominence"]): Entry[] {
  const placeOf = (entry: Entry) => {
    const isBlank = entry.type === "Things" && entry.prominence === "panel" && !entry.things.length;
    return !isBlank ? entry.prominence : entry.face_down ? "top" : "details";
  };
  return display.shared.filter((entry) => placeOf(entry) === place);
}

export function Status() {
  const entries = sharedEntries(useShowing().screen, "top");
  return entries.length ? (
    <section class="status" aria-label="The game">
      <Entries entries={entries} />
    </section>
  ) : null;
}

export function Stage() {
  const { screen } = useShowing();
  const { boards, display } = screen;
  const [shown, rest] = [sharedEntries(screen, "panel"), sharedEntries(screen, "details")];
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a key must be able to do that
    <section class={boards.length ? "stage" : "stage boardless"} aria-label="The table" tabIndex={0}>
      <div class="first-sight">
        {boards.length > 0 && (
          <div class="boards">
            {boards.map((board) => (
              <Board key={`${board.name} ${board.owner}`} board={board} />
            ))}
          </div>
        )}
        {display.mats.map((area) => (
          <Mat key={area.title} area={area} />
        ))}
        {shown.length > 0 && (
          <div class="spread">
            <Entries entries={shown} withFaces />
          </div>
        )}
        {boards.length === 0 && <InPlay />}
      </div>
      {rest.length > 0 && (
        <details>
          <summary>More of the table</summary>
          <div class="spread">
            <Entries entries={rest} />
          </div>
        </details>
      )}
    </section>
  );
}

/** With no board, there is room for the faces of the cards that each player has in front of them. */
function InPlay() {
  const { display, seat: viewer } = useShowing().screen;
  return (
    <>
      {display.players.map(({ key, entries }, seat) => {
        const open = entries.filter(
          (entry) =>
            entry.type === "Things" &&
            entry.are_cards &&
            entry.things.length &&
            entry.prominence !== "details" &&
            !(seat === viewer && isInHand(entry)),
        );
        return (
          open.length > 0 && (
            <div key={key} class="in-play">
              <Player seat={seat} />
              <div class="spread">
                <Entries entries={open} withFaces owner={seat} />
              </div>
            </div>
          )
        );
      })}
    </>
  );
}

export function Hand() {
  const { display, seat } = useShowing().screen;
  const held =
    seat === null
      ? []
      : (display.players[seat]?.entries.filter((each) => isInHand(each) && each.prominence !== "details") ?? []);
  return held.length ? (
    <section class="hand" aria-label="Your hand">
      {held.map(
        (entry) =>
          entry.type === "Things" && (
            <div key={entry.label} class="entry">
              <span class="label">{entry.label}</span>
              <Pile entry={entry} withFaces owner={seat} />
            </div>
          ),
      )}
    </section>
  ) : null;
}
