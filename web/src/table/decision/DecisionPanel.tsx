// Where play stands, and the move that is being made.

import { useLayoutEffect, useRef } from "preact/hooks";
import { Button, Notice } from "../../shared/controls";
import { download } from "../../shared/files";
import { useAttempt } from "../hooks";
import { useModel } from "../model";
import { Delta, Mark, Player, useName, Words } from "../words";
import { Choosing } from "./Choosing";
import { Confirming, Outcome } from "./Confirming";
import { Refusal } from "./Refusal";

const MOST_CHANGES = 6;

export function DecisionPanel() {
  const { mover, showing } = useModel();
  const [draft, proposed, glimpsed] = [mover.draft.value, mover.proposed.value, mover.glimpsed.value];
  const panel = useRef<HTMLElement>(null);
  // The button that had the focus is often gone after a step. The panel takes it, so that no key lands on the next.
  const hadFocus = panel.current?.contains(document.activeElement);
  useLayoutEffect(() => {
    if (hadFocus && !document.activeElement?.closest("form")) panel.current?.focus({ preventScroll: true });
    panel.current?.scrollTo(0, 0);
  }, [draft, proposed]);
  return (
    <section
      ref={panel}
      class={showing.screen.decision?.prompt ? "decision due" : "decision"}
      aria-label="Your move"
      aria-busy={mover.isBusy.value}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and a key must be able to do that
      tabIndex={0}
    >
      <div class="standing" aria-live="polite" data-acts>
        <Standing />
      </div>
      {mover.objections.value.map((objection) => (
        <Refusal key={objection.text} objection={objection} />
      ))}
      {proposed && <Confirming key={proposed.move} rehearsal={proposed} />}
      {draft && (
        <div class="choosing" hidden={proposed !== null}>
          <Choosing key={mover.round.value} draft={draft} />
        </div>
      )}
      {glimpsed?.isExact && !proposed && (
        <div class="glimpse" aria-hidden="true">
          <Outcome rehearsal={glimpsed.rehearsal} />
        </div>
      )}
    </section>
  );
}

function Standing() {
  const { connection, privacy, mover, showing } = useModel();
  const {
    at,
    played,
    result,
    next_up: nextUp,
    decision,
    waiting,
    role,
    seat,
    shows_secrets: showsSecrets,
  } = showing.screen;
  const name = useName();
  if (at < played) {
    return (
      <>
        <h2>
          After move {at} of {played}
        </h2>
        <Button onClick={() => connection.look({ at: null })}>Back to the present</Button>
      </>
    );
  }
  if (result) return <Result result={result} />;
  if (nextUp !== null && seat === null) {
    return (
      <>
        <h2>
          Pass the screen to <Player seat={nextUp} />
        </h2>
        <Button kind="primary" onClick={() => privacy.take(nextUp)}>
          I am {name(nextUp)}: show my secrets
        </Button>
      </>
    );
  }
  if (nextUp !== null) {
    return (
      <>
        <h2>
          <Player seat={nextUp} /> is next
        </h2>
        <Button kind="primary" onClick={() => (showsSecrets ? privacy.hide() : privacy.invite(null))}>
          {showsSecrets ? "Hide my secrets" : `Go on as ${name(nextUp)}`}
        </Button>
      </>
    );
  }
  if (decision?.prompt) {
    return (
      <>
        <h2>
          {decision.seat === null ? (
            "Enter the outcome of chance"
          ) : (
            <>
              <Player seat={decision.seat} />, your move
            </>
          )}
        </h2>
        <p class="prompt">
          <Words runs={decision.prompt} />
        </p>
        {!mover.draft.value?.isBegun && <Summary />}
      </>
    );
  }
  return (
    <>
      <h2 class="waiting">
        Waiting for{" "}
        {waiting.length
          ? waiting.map((each, place) => [place > 0 && " and ", <Player key={each} seat={each} />])
          : "chance"}
      </h2>
      {role === "spectator" && <p class="muted">You are watching.</p>}
      {role === "newcomer" && <p>{decision ? "There is a seat for you." : "No seat is free just now."}</p>}
      {role !== "newcomer" && decision && <p class="muted">Meanwhile, you may:</p>}
    </>
  );
}

/** How the others' numbers have changed since this seat last decided. The log has the whole story. */
function Summary() {
  const { changes, showing } = useModel();
  const others = changes.value.flatMap((each, seat) =>
    seat !== showing.screen.seat && each.length ? [{ seat, each }] : [],
  );
  return others.length ? (
    <p class="summary">
      Since your last move:
      {others.map(({ seat, each }) => (
        <span key={seat}>
          {" "}
          <Mark seat={seat} />
          {each.slice(0, MOST_CHANGES).map(({ label, by }) => (
            <span key={label} class="amount">
              <Delta by={by} /> {label}
            </span>
          ))}
        </span>
      ))}
    </p>
  ) : null;
}

function Result({ result }: { result: string }) {
  const { connection, showing } = useModel();
  const { attempt, failure } = useAttempt();
  const name = `${showing.screen.title.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "-")}.json`;
  const save = () =>
    attempt(async () => download(await connection.transport.send("table/download", connection.key), name));
  return (
    <>
      <h2 class="result">
        {showing.screen.winners.map((seat) => (
          <span key={seat} aria-hidden="true">
            <Mark seat={seat} />
          </span>
        ))}
        {result}
      </h2>
      <Button onClick={save}>Download the game</Button>
      {failure && <Notice tone="bad">{failure.text}</Notice>}
    </>
  );
}
