// A published game's front page: its rules, the seats of a new game, the tester's earlier games, and the kit.

import { useState } from "preact/hooks";
import { Button, Dialog, Field, Notice } from "../../shared/controls";
import { Starting } from "../Fetching";
import { megabytes } from "../manifest";
import { Comments, counted } from "./Comments";
import { forget, type Game, games } from "./games";
import type { Session } from "./session";

const PLAYERS = { host: "A person", bot: "A bot", random: "A random bot" };

type Player = keyof typeof PLAYERS;

export function Front({ session }: { session: Session }) {
  const { title, edition, blurb, kit } = session.about;
  return (
    <main class="front-page column">
      <header class="column">
        <h1>{title}</h1>
        {edition.length > 0 && <p class="edition">With {edition.join(" · ")}</p>}
        {blurb && <p>{blurb}</p>}
        <div class="row">
          <a class="button" href="rulebook.html" target="_blank" rel="noopener">
            Read the rulebook
          </a>
          <a class="button" href="reference.html" target="_blank" rel="noopener">
            Look up a rule
          </a>
        </div>
      </header>
      {session.trouble.value && <Notice tone="bad">{session.trouble.value}</Notice>}
      {games.value.length > 0 && (
        <section class="column">
          <h2>Your games</h2>
          {games.value.map((game) => (
            <EarlierGame key={game.startedAt} game={game} session={session} />
          ))}
        </section>
      )}
      <NewGame session={session} />
      {kit.length > 0 && (
        <section class="column">
          <h2>Print and play</h2>
          <ul class="front-kit">
            {kit.map(({ address, title, bytes }) => (
              <li key={address}>
                <a href={address} download>
                  {title}
                </a>{" "}
                <small>PDF, {megabytes(Math.max(bytes, 1e5))}</small>
              </li>
            ))}
          </ul>
        </section>
      )}
      <footer class="muted">
        Made with Rulewright. Licences of <a href="assets/licenses.txt">the page’s libraries</a> and{" "}
        <a href="python/licenses.txt">of Python’s</a>.
      </footer>
    </main>
  );
}

function NewGame({ session }: { session: Session }) {
  const { fewest, seats } = session.about;
  const [count, setCount] = useState(Math.max(fewest, Math.min(2, seats.length)));
  const [players, setPlayers] = useState(seats.map((_, seat): Player => (seat ? "bot" : "host")));
  const counts = seats.map((_, seat) => seat + 1).filter((each) => each >= fewest);
  const start = () => session.start(players.slice(0, count));
  return (
    <section class="column">
      <h2>Play a new game</h2>
      <div class="front-seats">
        {counts.length > 1 && (
          <Field label="Players">
            <select value={count} onChange={(event) => setCount(Number(event.currentTarget.value))}>
              {counts.map((each) => (
                <option key={each}>{each}</option>
              ))}
            </select>
          </Field>
        )}
        {seats.slice(0, count).map((name, seat) => (
          <Field key={name} label={name}>
            <select
              value={players[seat]}
              onChange={(event) => setPlayers(players.with(seat, event.currentTarget.value as Player))}
            >
              {Object.entries(PLAYERS).map(([player, words]) => (
                <option key={player} value={player}>
                  {words}
                </option>
              ))}
            </select>
          </Field>
        ))}
      </div>
      <div class="row">
        {session.isOpening.value ? (
          <>
            <Starting what="the game" />
            <Button key="stop" onClick={() => session.leave()}>
              Stop
            </Button>
          </>
        ) : (
          <Button kind="primary" onClick={start}>
            Play
          </Button>
        )}
      </div>
      <small>
        As you play, press Comments to note what you think. Then download the record and send it to the designer.
      </small>
    </section>
  );
}

function EarlierGame({ game, session }: { game: Game; session: Session }) {
  const [isAsking, setAsking] = useState(false);
  const { moves, is_over } = game.progress;
  const when = new Date(game.startedAt).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const isOutdated = game.version !== session.about.version;
  const whyNot = isOutdated
    ? "The rules have changed since this game. You can still download its record, under Comments."
    : session.isOpening.value && "A game is starting.";
  return (
    <div class="row earlier">
      <span>
        {when}: {counted(moves, "move")}
        {is_over && ", finished"}
      </span>
      <Button whyNot={whyNot} onClick={() => session.resume(game)}>
        {is_over ? "Look" : "Continue"}
      </Button>
      <Comments game={game} />
      <Button kind="quiet" onClick={() => setAsking(true)}>
        Delete
      </Button>
      {isAsking && (
        <Dialog title="Delete this game and its comments?" onClose={() => setAsking(false)}>
          <div class="row">
            <Button onClick={() => setAsking(false)}>Keep it</Button>
            <Button kind="danger" onClick={() => forget(game)}>
              Delete it
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
