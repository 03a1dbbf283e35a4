// The host of `rulewright open`, at the other end of a WebSocket.

import type { Answer, Host, HostEvent, Request, SendOptions } from "./host";
import type { Progress } from "./messages";

type Incoming = { event: "ready" | "changed" } | { id: number; progress: Progress } | { id: number; answer: Answer };

const WRONG_KEY = 4401;
const RETRY_MILLISECONDS = 1500;
const NOT_RUNNING = "The workshop is not running. Start it again with “rulewright open”, and use its new link.";
const OLD_LINK = "This link does not open the workshop. Use the one that “rulewright open” printed last.";

export class SocketHost implements Host {
  readonly isInstalled = true;
  readonly #listeners: ((event: HostEvent) => void)[] = [];
  readonly #waiting = new Map<number, SendOptions & { resolve: (answer: Answer) => void }>();
  /** It gives the open socket, or else the reason why there is none. */
  #connection: Promise<WebSocket | string>;
  #lastId = 0;

  constructor(
    private readonly address: string,
    private readonly key: string,
  ) {
    this.#connection = this.#connect();
  }

  watch(listener: (event: HostEvent) => void): void {
    this.#listeners.push(listener);
  }

  async send(request: Request, options: SendOptions = {}): Promise<Answer> {
    const socket = await this.#connection;
    if (typeof socket === "string") return unreachable(socket);
    const id = ++this.#lastId;
    const stop = () => this.#waiting.has(id) && socket.send(JSON.stringify({ id, stop: true }));
    return new Promise((resolve) => {
      this.#waiting.set(id, { ...options, resolve });
      socket.send(JSON.stringify({ id, request }));
      if (options.stop?.aborted) stop();
      options.stop?.addEventListener("abort", stop);
    });
  }

  #connect(): Promise<WebSocket | string> {
    const socket = new WebSocket(this.address);
    return new Promise((resolve) => {
      socket.onopen = () => socket.send(this.key);
      socket.onmessage = ({ data }) => {
        const message: Incoming = JSON.parse(data);
        if ("event" in message && message.event === "ready") {
          resolve(socket);
          this.#connection = Promise.resolve(socket);
        }
        this.#receive(message);
      };
      socket.onclose = ({ code }) => {
        const reason = code === WRONG_KEY ? OLD_LINK : NOT_RUNNING;
        resolve(reason);
        this.#connection = Promise.resolve(reason);
        for (const { resolve } of this.#waiting.values()) resolve(unreachable(reason));
        this.#waiting.clear();
        this.#tell("lost");
        if (code !== WRONG_KEY) setTimeout(() => this.#connect(), RETRY_MILLISECONDS);
      };
    });
  }

  #receive(message: Incoming): void {
    if ("event" in message) this.#tell(message.event === "ready" ? "back" : "changed");
    else if ("progress" in message) this.#waiting.get(message.id)?.onProgress?.(message.progress);
    else {
      this.#waiting.get(message.id)?.resolve(message.answer);
      this.#waiting.delete(message.id);
    }
  }

  #tell(event: HostEvent): void {
    for (const listener of this.#listeners) listener(event);
  }
}

const unreachable = (text: string): Answer => ({ error: { text, code: "unreachable" } });
