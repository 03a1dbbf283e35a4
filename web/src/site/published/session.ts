// The game that is being played on a published site, and the worker that referees it.

import { computed, signal } from "@preact/signals";
import { CHANGED, type Reply } from "../../shared/direct";
import { asDeclined, asker } from "../../shared/transport";
import { fetchFile, fetchRuntime } from "../manifest";
import type { About, Progress, SiteRoutes, Start } from "../messages";
import { Python } from "../python";
import { advanced, type Game, games, keep, keepOpened } from "./games";
import { PublishedTransport } from "./transport";

/** Milliseconds for which the table may keep a tester waiting before it offers to stop. */
const SLOW = 10_000;

export class Session {
  readonly transport: PublishedTransport;
  readonly table = signal<{ key: string; startedAt: number } | null>(null);
  readonly game = computed(() => games.value.find(({ startedAt }) => startedAt === this.table.value?.startedAt));
  readonly isOpening = signal(false);
  readonly isSlow = signal(false);
  readonly trouble = signal("");
  readonly #python: Python;
  #stop = new AbortController();
  #calls = 0;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(readonly about: About) {
    this.#python = new Python(async () => {
      const rules = fetchFile(about.rules, "force-cache").then((response) => response.blob());
      const [runtime, game] = await Promise.all([fetchRuntime(), rules]);
      return { host: "game", runtime, game };
    });
    this.transport = new PublishedTransport((...call) => this.#call(...call), about);
    // The rules are compiled while the tester reads. If that fails, so will starting a game, which says why.
    this.#asker("")("prepare", {}).catch(() => {});
  }

  start(players: Start["players"]): Promise<void> {
    const { title, version } = this.about;
    return this.#open(this.#asker("")("start", { players }), { startedAt: Date.now(), title, version, comments: [] });
  }

  resume(game: Game): Promise<void> {
    const { key, table } = game.progress;
    return this.#open(this.#asker("")("resume", { key, table }), game);
  }

  /** Ends whatever the referee is doing. The game is kept as of its last move. */
  leave(trouble = ""): void {
    this.#stop.abort();
    this.#stop = new AbortController();
    [this.table.value, this.trouble.value] = [null, trouble];
  }

  async #open(opening: Promise<Progress>, game: Omit<Game, "progress">): Promise<void> {
    const stop = this.#stop.signal;
    [this.isOpening.value, this.trouble.value] = [true, ""];
    try {
      const progress = await opening;
      await keepOpened(game, progress);
      this.table.value = { key: progress.key, startedAt: game.startedAt };
    } catch (error) {
      if (!stop.aborted) this.trouble.value = asDeclined(error).text;
    }
    this.isOpening.value = false;
  }

  #asker(key: string) {
    return asker<SiteRoutes>(this.transport, "site", key);
  }

  async #call(route: string, key: string, body: Uint8Array): Promise<Reply> {
    const stop = this.#stop.signal;
    if (this.#calls++ === 0) this.#time();
    try {
      const reply = await this.#python.call({ route, key, body }, { stop });
      // Before the move is shown, so that a move which has been seen is never lost.
      if (reply.status === CHANGED) await this.#keepProgress(key);
      return reply;
    } catch (error) {
      // The table went with its worker.
      if (!stop.aborted && this.table.value) this.leave(`The game has stopped. ${asDeclined(error).text}`);
      throw error;
    } finally {
      this.#calls--;
      this.#time();
    }
  }

  /** Starts the clock of the call that is now at work, if there is one. */
  #time(): void {
    clearTimeout(this.#timer);
    this.isSlow.value = false;
    if (this.#calls && this.table.value) this.#timer = setTimeout(() => (this.isSlow.value = true), SLOW);
  }

  async #keepProgress(key: string): Promise<void> {
    const progress = await this.#asker(key)("progress", {});
    if (this.game.value && key === this.table.value?.key) await keep(advanced(this.game.value, progress));
  }
}
