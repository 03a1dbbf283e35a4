// The transport to the local server. A key travels in a header or a message, and never in a cookie.

import { Declined, type Feed, type Listener, type Paper, type Transport, type Wish } from "./transport";

const SHORTEST_PAUSE = 250;
const LONGEST_PAUSE = 5000;

export class HttpTransport implements Transport {
  async send(route: string, key: string, body: unknown = {}): Promise<Blob> {
    const response = await fetch(`/api/${route}`, {
      method: "POST",
      headers: { authorization: `Bearer ${encodeURIComponent(key)}` },
      body: body instanceof Blob ? body : JSON.stringify(body),
    }).catch(() => {
      throw new Declined({ text: "The server cannot be reached." });
    });
    if (response.ok) return response.blob();
    const reason = await response.json().catch(() => ({ text: `The server answered ${response.status}.` }));
    throw new Declined(reason, response.status);
  }

  watch(wish: Wish, listener: Listener): Feed {
    return new SocketFeed(wish, listener);
  }

  async address(key: string, paper: Paper): Promise<string> {
    const path = (...parts: string[]) => `/${[paper.type, key, ...parts].map(encodeURIComponent).join("/")}`;
    // The rules' digest lets the browser keep a face for as long as they stay the same.
    if (paper.type === "face") return `${path(paper.deck, paper.card)}?${paper.rules}`;
    return paper.type === "reference" && paper.about ? `${path()}?about=${encodeURIComponent(paper.about)}` : path();
  }

  link(key: string): string {
    return `${location.origin}/table#${key}`;
  }
}

/** Connects again by itself, after ever longer pauses. */
class SocketFeed implements Feed {
  #socket: WebSocket;
  #pause = SHORTEST_PAUSE;
  #retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private wish: Wish,
    private readonly listener: Listener,
  ) {
    this.#socket = this.#connect();
  }

  ask(wish: Wish): void {
    this.wish = wish;
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(wish));
  }

  close(): void {
    clearTimeout(this.#retry);
    this.#socket.onclose = this.#socket.onmessage = null;
    this.#socket.close();
  }

  #connect(): WebSocket {
    const socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live`);
    let trouble = new Declined({ text: "The server cannot be reached. Trying again…" });
    socket.onopen = () => this.ask(this.wish);
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.declined) {
        trouble = new Declined({ text: message.declined }, message.status);
      } else {
        this.#pause = SHORTEST_PAUSE;
        this.listener.onUpdate(message);
      }
    };
    socket.onclose = () => {
      this.listener.onTrouble(trouble);
      if (trouble.isUnknownLink) return;
      this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
      this.#retry = setTimeout(() => {
        this.#socket = this.#connect();
      }, this.#pause);
    };
    return socket;
  }
}
