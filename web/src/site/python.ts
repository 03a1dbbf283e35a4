// Python in a Web Worker, as a page sees it: calls wait their turn, and any of them can be stopped.
//
// Python can be interrupted only through shared memory, which needs headers that plain hosts do not send. So to stop a
// call is to end the worker, and the next call starts another. Only one that reports progress is asked first.

import type { Reply } from "../shared/direct";
import { fetchLibrary } from "./manifest";
import type { Call, FromWorker, Start, ToWorker } from "./protocol";

export class Stopped extends Error {}

export interface Options {
  stop?: AbortSignal | undefined;
  onProgress?: ((json: string) => void) | undefined;
  /** Seconds of Python's own work, after which the call is stopped. */
  patience?: number | undefined;
}

interface Pending extends Options {
  call: Call;
  /** It lacks a library. Later calls go ahead while that is fetched. */
  isSetAside?: boolean;
  resolve(reply: Reply): void;
  reject(error: Error): void;
}

/** As much of a `Worker` as is used here. */
export interface Thread {
  postMessage(message: ToWorker): void;
  terminate(): void;
  onmessage: ((event: MessageEvent<FromWorker>) => void) | null;
  onerror: ((event: ErrorEvent) => void) | null;
}

/** Seconds that a call has in which to notice that it should stop, and then to finish. */
const TO_NOTICE = 3;
const TO_FINISH = 20;

const newThread = (): Thread => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

export class Python {
  /** Oldest first. */
  readonly #pending = new Set<Pending>();
  #running: Pending | null = null;
  #thread: Thread | null = null;
  #isReady = false;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly startWith: () => Promise<Omit<Start, "type">>,
    private readonly spawn = newThread,
    private readonly libraryFor = fetchLibrary,
  ) {}

  /** Starts the worker before it is needed. */
  prepare(): void {
    if (this.#thread) return;
    const thread = this.spawn();
    [this.#thread, this.#isReady] = [thread, false];
    const hear = (message: FromWorker) => thread === this.#thread && this.#hear(message);
    thread.onmessage = ({ data }) => hear(data);
    thread.onerror = ({ message }) => hear({ type: "failure", text: message ?? "Python could not be started." });
    this.startWith().then(
      (start) => thread.postMessage({ type: "start", ...start }),
      (error: Error) => hear({ type: "failure", text: error.message }),
    );
  }

  call(call: Call, options: Options = {}): Promise<Reply> {
    return new Promise((resolve, reject) => {
      if (options.stop?.aborted) return reject(new Stopped("Stopped."));
      const permit = options.onProgress && options.stop && URL.createObjectURL(new Blob());
      const pending = { call: { ...call, permit }, resolve, reject, ...options };
      options.stop?.addEventListener("abort", () => {
        if (permit) URL.revokeObjectURL(permit);
        if (permit && pending === this.#running) this.#allow(TO_NOTICE, "Stopped.");
        else this.#fail([pending], new Stopped("Stopped."));
      });
      this.#pending.add(pending);
      this.#next();
    });
  }

  #next(): void {
    const next = [...this.#pending].find(({ isSetAside }) => !isSetAside);
    if (!next || this.#running) return;
    this.prepare();
    if (!this.#isReady) return;
    this.#running = next;
    this.#thread?.postMessage({ type: "call", ...next.call });
    if (next.patience) this.#allow(next.patience, `This was stopped after ${next.patience} seconds.`);
  }

  /** Gives the running call so much more time. */
  #allow(seconds: number, reason: string): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.#running && this.#fail([this.#running], new Stopped(reason)), seconds * 1000);
  }

  #hear(message: FromWorker): void {
    const running = this.#running;
    if (message.type === "progress") {
      if (running?.stop?.aborted) this.#allow(TO_FINISH, "Stopped.");
      running?.onProgress?.(message.json);
    } else if (message.type === "failure") {
      this.#end();
      // If it could not even start, another would fail in the same way for each call that waits.
      this.#fail(running ? [running] : [...this.#pending], new Error(message.text));
    } else {
      clearTimeout(this.#timer);
      [this.#running, this.#isReady] = [null, true];
      if (running && message.type === "lacks") void this.#supply(running, message.module);
      if (running && message.type === "reply") {
        this.#pending.delete(running);
        running.resolve(message.reply);
      }
      this.#next();
    }
  }

  async #supply(pending: Pending, module: string): Promise<void> {
    pending.isSetAside = true;
    if (pending.stop?.aborted) this.#fail([pending], new Stopped("Stopped."));
    try {
      const library = await this.libraryFor(module);
      pending.call = { ...pending.call, libraries: [...(pending.call.libraries ?? []), library] };
      pending.isSetAside = false;
      this.#next();
    } catch (error) {
      this.#fail([pending], error as Error);
    }
  }

  #fail(calls: Pending[], reason: Error): void {
    for (const pending of calls) {
      if (pending === this.#running) this.#end();
      this.#pending.delete(pending);
      pending.reject(reason);
    }
    this.#next();
  }

  #end(): void {
    clearTimeout(this.#timer);
    this.#thread?.terminate();
    [this.#thread, this.#running] = [null, null];
  }
}
