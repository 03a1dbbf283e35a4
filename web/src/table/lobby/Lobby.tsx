// Starting a game, and the tables that there are.

import { useMemo, useState } from "preact/hooks";
import { Button, Dialog, Notice, Spinner } from "../../shared/controls";
import { asker, type Transport } from "../../shared/transport";
import { useAnswer, useAttempt } from "../hooks";
import type { GameSummary, LobbyRoutes, TableSummary } from "../messages";
import { NewGame } from "./NewGame";
import "../../shared/base.css";
import "./lobby.css";

export interface LobbyProps {
  transport: Transport;
  hostKey: string;
  onOpen: (tableKey: string) => void;
}

export function Lobby({ transport, hostKey, onOpen }: LobbyProps) {
  const ask = useMemo(() => asker<LobbyRoutes>(transport, "lobby", hostKey), [transport, hostKey]);
  const [changes, setChanges] = useState(0);
  const [picked, setPicked] = useState<string | null>(null);
  const again = () => setChanges(changes + 1);
  const { value, failure } = useAnswer(`${hostKey} ${changes}`, () =>
    Promise.all([ask("tables", {}), ask("games", {})]),
  );
  const uploading = useAttempt();
  if (!value) {
    return (
      <div class="lobby">
        <h1>Rulewright</h1>
        {failure ? (
          <Notice tone="bad">{failure.isUnknownLink ? "Open the link that the command printed." : failure.text}</Notice>
        ) : (
          <Spinner label="One moment…" />
        )}
        {failure && !failure.isUnknownLink && <Button onClick={again}>Try again</Button>}
      </div>
    );
  }
  const [{ tables, is_first_chosen: isFirstChosen, players }, games] = value;
  const game = games.find(({ id }) => id === picked) ?? (isFirstChosen || games.length === 1 ? games[0] : undefined);
  const upload = (file?: File) => file && uploading.attempt(async () => onOpen((await ask("upload", file)).key));
  return (
    <div class="lobby">
      <h1>{games.length === 1 ? game?.title : "Rulewright"}</h1>
      <div class="lobby-columns">
        <section class="column" aria-label="A new game">
          {games.length > 1 && (
            <>
              <h2>A new game</h2>
              <div class="games">
                {games.map((each) => (
                  <button key={each.id} type="button" aria-pressed={each === game} onClick={() => setPicked(each.id)}>
                    <b>{each.title}</b> <small>{playerCount(each)}</small>
                  </button>
                ))}
              </div>
            </>
          )}
          {game && (
            <NewGame
              key={game.id}
              {...{ ask, game, onOpen }}
              place={games.indexOf(game)}
              players={game === games[0] ? players : null}
              hasLinks={transport.link("") !== null}
            />
          )}
        </section>
        <section class="column" aria-label="Your tables">
          <h2>Your tables</h2>
          {tables.length === 0 && <p class="muted">There are none yet.</p>}
          {tables.map((table) => (
            <Row
              key={table.key}
              table={table}
              onOpen={onOpen}
              onDelete={() => transport.send("table/remove", table.key).then(again)}
            />
          ))}
          <label class="field">
            <span>Play on from a saved game</span>
            <input
              type="file"
              accept=".json,application/json"
              onChange={({ currentTarget }) => upload(currentTarget.files?.[0])}
            />
          </label>
          {uploading.isBusy && <Spinner label="Playing its moves…" />}
          {uploading.failure && (
            <Notice tone="bad" onDismiss={uploading.forget}>
              <pre>{uploading.failure.text}</pre>
            </Notice>
          )}
        </section>
      </div>
    </div>
  );
}

function playerCount({ players }: GameSummary): string {
  const [fewest, most] = players ?? [];
  return !players
    ? "has mistakes"
    : fewest === most
      ? `${most} ${most === 1 ? "player" : "players"}`
      : `${fewest} to ${most} players`;
}

const HOLDERS: Record<string, string> = { host: "this screen", link: "a friend" };

function Row({
  table,
  onOpen,
  onDelete,
}: {
  table: TableSummary;
  onOpen: (key: string) => void;
  onDelete: () => Promise<void>;
}) {
  const [isAsking, setAsking] = useState(false);
  const { attempt, failure } = useAttempt();
  const when = new Date(1000 * table.changed_at).toLocaleString(undefined, { dateStyle: "medium", timeStyle: "short" });
  const who = table.seats.map(({ name, player }) => (HOLDERS[player] ? name || HOLDERS[player] : "a bot")).join(", ");
  return (
    <div class="table-row">
      <button type="button" onClick={() => onOpen(table.key)}>
        <b>{table.title}</b>
        <small>
          {table.is_finished && "Finished · "}
          {who} · {when}
        </small>
      </button>
      <Button kind="quiet" label={`Delete ${table.title}`} onClick={() => setAsking(true)}>
        ✕
      </Button>
      {isAsking && (
        <Dialog title="Delete this table?" onClose={() => setAsking(false)}>
          <p>{table.title} will be gone for good, and its links will stop working.</p>
          {failure && <Notice tone="bad">{failure.text}</Notice>}
          <div class="row">
            <Button onClick={() => setAsking(false)}>Keep it</Button>
            <Button kind="danger" onClick={() => attempt(onDelete)}>
              Delete it
            </Button>
          </div>
        </Dialog>
      )}
    </div>
  );
}
