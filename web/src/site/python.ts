// Python in a Web Worker, as a page sees it: calls wait their turn, and any of them can be stopped.
//
// Python can be interrupted only through shared memory, which needs headers that plain hosts do not send. So to stop a
// call is to end the worker, and the next call starts another.

import { signal } from "@preact/signals";
import type { Reply } from "../shared/direct";
import type { Call, FromWorker, Start, ToWorker } from "./protocol";

export class Stopped extends Error {}

export interface Options {
  stop?: AbortSignal | undefined;
  onProgress?: ((json: string) => void) | undefined;
  /** Seconds of Python's own work, after which the call is stopped. */
  patience?: number | undefined;
}

interface Waiting extends Options {
  call: Call;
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

/** The library that some worker is fetching. */
export const fetching = signal<{ title: string; bytes: number; by: Python } | null>(null);

const newThread = (): Thread => new Worker(new URL("worker.js", import.meta.url), { type: "module" });

export class Python {
  readonly #queue: Waiting[] = [];
  #thread: Thread | null = null;
  #state: "starting" | "idle" | "busy" = "starting";
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly startWith: () => Promise<Omit<Start, "type">>,
    private readonly spawn = newThread,
  ) {}

  /** Starts the worker before it is needed. */
  prepare(): void {
    if (this.#thread) return;
    const thread = this.spawn();
    [this.#thread, this.#state] = [thread, "starting"];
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
      const waiting = { call, resolve, reject, ...options };
      options.stop?.addEventListener("abort", () => this.#drop(waiting, new Stopped("Stopped.")));
      this.#queue.push(waiting);
      this.#next();
    });
  }

  #next(): void {
    const [first] = this.#queue;
    if (!first) return;
    this.prepare();
    if (this.#state !== "idle") return;
    this.#state = "busy";
    this.#thread?.postMessage({ type: "call", ...first.call });
    this.#time(first);
  }

  #time(waiting: Waiting | undefined): void {
    clearTimeout(this.#timer);
    if (!waiting?.patience) return;
    const late = new Stopped(`This was stopped after ${waiting.patience} seconds.`);
    this.#timer = setTimeout(() => this.#drop(waiting, late), waiting.patience * 1000);
  }

  #hear(message: FromWorker): void {
    const [first] = this.#queue;
    switch (message.type) {
      case "progress":
        first?.onProgress?.(message.json);
        return;
      case "fetching":
        fetching.value = message.library && { ...message.library, by: this };
        this.#time(message.library ? undefined : first);
        return;
      case "failure": {
        // If it could not even start, another would fail in the same way for each call that waits.
        const failed = this.#queue.splice(0, this.#state === "starting" ? Infinity : 1);
        this.#end();
        for (const waiting of failed) waiting.reject(new Error(message.text));
        break;
      }
      case "reply":
        this.#time(undefined);
        this.#queue.shift()?.resolve(message.reply);
        this.#state = "idle";
        break;
      case "ready":
        this.#state = "idle";
    }
    this.#next();
  }

  #drop(waiting: Waiting, reason: Stopped): void {
    const place = this.#queue.indexOf(waiting);
    if (place < 0) return;
    if (place === 0 && this.#state === "busy") this.#end();
    this.#queue.splice(place, 1);
    waiting.reject(reason);
    this.#next();
  }

  #end(): void {
    this.#time(undefined);
    this.#thread?.terminate();
    this.#thread = null;
    if (fetching.value?.by === this) fetching.value = null;
  }
}
