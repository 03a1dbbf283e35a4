// What has happened, and the slider that steps through it.

import { Fragment } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button } from "../shared/controls";
import type { LogLine } from "./messages";
import { useModel, useShowing } from "./model";
import { plain, Words } from "./words";

/** Pixels from the end within which the log counts as being read at its end, and so follows the game. */
const NEAR_THE_END = 40;

export function Log() {
  const { connection, showing } = useModel();
  const { log, lines_skipped: skipped, last_moved: lastMoved, seat, at } = showing.screen;
  const [isTall, setTall] = useState(false);
  const list = useRef<HTMLDivElement>(null);
  const isFollowing = useRef(true);
  const height = useRef(0);
  const follow = () => {
    if (isFollowing.current) list.current?.scrollTo(0, list.current.scrollHeight);
  };
  useLayoutEffect(follow);
  useLayoutEffect(() => {
    const resizing = new ResizeObserver(follow);
    if (list.current) resizing.observe(list.current);
    return () => resizing.disconnect();
  }, []);
  const firstNew = seat === null || !lastMoved ? -1 : log.findIndex(({ move }) => move > lastMoved);
  const counts = new Map<number, number>();
  const keyOf = ({ move }: LogLine) => `${move} ${counts.set(move, (counts.get(move) ?? 0) + 1).get(move)}`;
  return (
    <section class={isTall ? "history tall" : "history"} aria-label="History">
      <div class="history-head">
        <h2>Log</h2>
        <Moments />
      </div>
      <div
        class="log"
        role="log"
        aria-label="Log"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a key must be able to do that
        tabIndex={0}
        ref={list}
        onScroll={({ currentTarget: { scrollHeight, scrollTop, clientHeight } }) => {
          // A change of size scrolls it too, and that is not the reader's doing.
          if (clientHeight === height.current)
            isFollowing.current = scrollHeight - scrollTop - clientHeight < NEAR_THE_END;
          height.current = clientHeight;
        }}
      >
        {skipped > 0 && (
          <Button kind="quiet" onClick={() => connection.look({ whole_log: true })}>
            Show it from the start
          </Button>
        )}
        {log.length === 0 && (
          <p class="muted">{at ? "The rules have said nothing yet." : "Nothing has happened yet."}</p>
        )}
        {log.map((line, place) => (
          <Fragment key={keyOf(line)}>
            {place === firstNew && <p class="since">Since your last move</p>}
            <Line line={line} isFirst={log[place - 1]?.move !== line.move} />
          </Fragment>
        ))}
      </div>
      <button
        type="button"
        class="quiet taller"
        aria-expanded={isTall}
        aria-label="The whole log"
        onClick={() => setTall(!isTall)}
      >
        {isTall ? "▾" : "▴"}
      </button>
    </section>
  );
}

function Line({ line: { sort, seat, words }, isFirst }: { line: LogLine; isFirst: boolean }) {
  const { players } = useShowing().legend;
  if (sort === "fault") {
    return (
      <details class="told fault">
        <summary>
          The rules went wrong, and a move could not be made. Only you see this; the cause may tell a secret.
        </summary>
        <pre>{plain(words)}</pre>
      </details>
    );
  }
  return (
    <p
      class={`told ${sort}-line ${isFirst ? "first" : ""}`}
      style={seat === null ? {} : { "--tint": players[seat]?.colour }}
    >
      <Words runs={words} />
    </p>
  );
}

function Moments() {
  const { connection, showing } = useModel();
  const { at, played } = showing.screen;
  const goTo = (moves: number) => connection.look({ at: moves >= played ? null : Math.max(0, moves) });
  const from = () => connection.wish.at ?? played;
  return played ? (
    <>
      <Button
        kind="quiet"
        label="One move earlier"
        whyNot={at === 0 && "This is the start."}
        onClick={() => goTo(from() - 1)}
      >
        ‹
      </Button>
      <input
        type="range"
        aria-label="Move"
        min={0}
        max={played}
        value={at}
        onChange={({ currentTarget }) => goTo(currentTarget.valueAsNumber)}
      />
      <Button
        kind="quiet"
        label="One move later"
        whyNot={at === played && "This is the present."}
        onClick={() => goTo(from() + 1)}
      >
        ›
      </Button>
    </>
  ) : null;
}
