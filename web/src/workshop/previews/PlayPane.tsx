// A table at which to try the rules as they are now.

import { signal } from "@preact/signals";
import { useEffect, useState } from "preact/hooks";
import { Button, Dialog, Notice, Spinner } from "../../shared/controls";
import { DirectTransport } from "../../shared/direct";
import { Table } from "../../table/Table";
import { useAnswer } from "../answers";
import { fromBase64, toBase64 } from "../bytes";
import { Explanation } from "../Explanation";
import { AskName } from "../gallery/NameDialog";
import { asFailure, type Failure } from "../host";
import { Choice, playerCounts, useForm } from "../jobs/form";
import type { NewGame } from "../messages";
import { Stored } from "../storage";
import type { PaneProps, Workshop } from "../workshop";

type Seating = Required<Pick<NewGame, "players" | "others">>;

/** Milliseconds. On the way to typing 15 a target is 1, which must not end the game. */
const TYPING_PAUSE = 900;
const KEYS = new Stored<string>(() => sessionStorage, "rulewright game ");
const OTHERS = [
  ["bots", "Bots"],
  ["me", "I do"],
] as const;

/** A project's one game in play. It outlasts its pane, and a reload. */
class Game {
  readonly key = signal<string | null>(null);
  readonly failure = signal<Failure | null>(null);
  readonly transport;
  #queue: Promise<void> = Promise.resolve();

  constructor(
    private readonly workshop: Workshop,
    private readonly project: string,
  ) {
    this.transport = new DirectTransport(async (route, key, body) => {
      const sent = await toBase64(new Blob([new Uint8Array(body)]));
      const reply = await workshop.ask({ type: "table/AtTable", route, key, body: sent }).catch((error) => {
        this.#lose(asFailure(error));
        throw error;
      });
      return { status: reply.status, type: reply.media_type, body: fromBase64(reply.body) };
    });
  }

  start(seating: Seating): void {
    this.#inTurn(() => this.#start(seating));
  }

  /** Takes up the rules as they are now, or starts a game if there is none. */
  catchUp(seating: Seating): void {
    const revision = this.workshop.revision.peek();
    this.#inTurn(async () => {
      if (revision !== this.workshop.revision.peek()) return;
      const key = KEYS.get(this.project);
      if (!key || !(await this.workshop.ask({ type: "table/CatchUp", project: this.project, key }))) {
        return this.#start(seating);
      }
      this.key.value = key;
      this.transport.refresh();
    });
  }

  async #start(seating: Seating): Promise<void> {
    const { project } = this;
    const replacing = KEYS.get(project) ?? null;
    this.key.value = await this.workshop.ask({ type: "table/NewGame", project, replacing, ...seating });
    KEYS.set(project, this.key.value);
  }

  #inTurn(work: () => Promise<void>): void {
    this.#queue = this.#queue.then(work).then(
      () => {
        this.failure.value = null;
      },
      (error) => this.#lose(asFailure(error)),
    );
  }

  /** To stop a worker is to lose the games that it held. */
  #lose(failure: Failure): void {
    this.failure.value = failure;
    if (failure.code === "stopped") this.key.value = null;
  }
}

export function PlayPane({ workshop, project: { path: project } }: PaneProps) {
  const game = workshop.kept(`game ${project}`, () => new Game(workshop, project));
  const [isSeating, setSeating] = useState(false);
  const facts = useAnswer(workshop, isSeating ? { type: "rules/Survey", project } : null).value;
  const [seating, set] = useForm<Seating>(workshop, "play", { players: null, others: "bots" });
  const [saving, setSaving] = useState<{ key: string; at: number } | null>(null);
  const [key, failure] = [game.key.value, game.failure.value];
  useEffect(() => {
    const timer = setTimeout(() => game.catchUp(seating), game.key.peek() ? TYPING_PAUSE : 0);
    return () => clearTimeout(timer);
  }, [game, workshop.revision.value]);
  const startAgain = () => {
    game.start(seating);
    setSeating(false);
  };
  const save = async (title: string) =>
    saving && workshop.apply(await workshop.ask({ type: "table/SaveExample", project, title, ...saving }));
  return (
    <div class="play-pane">
      {failure && (
        <Notice tone="warn">
          <Explanation text={failure.message} />
          {!key && failure.code !== "rules" && <Button onClick={() => game.start(seating)}>New game</Button>}
        </Notice>
      )}
      <div class="play-table">
        {key ? (
          <Table
            key={key}
            transport={game.transport}
            tableKey={key}
            controls={({ screen }) => (
              <>
                <Button onClick={() => setSeating(true)}>New game…</Button>
                <Button onClick={() => setSaving({ key, at: screen.at })}>Save as an example</Button>
              </>
            )}
          />
        ) : (
          !failure && <Spinner label="Setting up…" />
        )}
      </div>
      {isSeating && (
        <Dialog title="A new game" onClose={() => setSeating(false)}>
          <div class="choices">
            {facts && (
              <Choice
                label="Players"
                options={playerCounts(facts)}
                value={seating.players}
                onChoose={(players) => set({ players })}
              />
            )}
            <Choice
              label="Who plays the other seats?"
              options={OTHERS}
              value={seating.others}
              onChoose={(others) => set({ others })}
            />
            <span class="spacer" />
            <Button kind="primary" onClick={startAgain}>
              Start
            </Button>
          </div>
        </Dialog>
      )}
      {saving && (
        <AskName
          heading="Save as an example"
          about="These moves will be played again after every edit, with the same luck. You are told if they go differently."
          label="Title"
          suggestion={`After move ${saving.at}`}
          verb="Save"
          onName={save}
          onClose={() => setSaving(null)}
        />
      )}
    </div>
  );
}
