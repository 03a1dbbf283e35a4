// The transport to a `DirectHost`, which answers one call at a time and starts nothing by itself.

import { asDeclined, Declined, type Feed, type Listener, type Paper, type Transport, type Wish } from "./transport";

export interface Reply {
  status: number;
  type: string;
  body: Uint8Array;
}

export type Call = (route: string, key: string, body: Uint8Array) => Promise<Reply>;

/** Milliseconds that a bot's move takes at least, so that people can follow the game. */
const BOT_PACE = 400;
/** The status of a call that has changed a table. */
export const CHANGED = 205;
/** To look again after one of these has failed would only ask for it again, without end. */
const FOR_LOOKING = ["look", "face", "table/legend"];

export class DirectTransport implements Transport {
  readonly #feeds = new Set<DirectFeed>();
  readonly #faces = new Map<string, Promise<string>>();
  readonly #books = new Map<string, string>();

  constructor(private readonly call: Call) {}

  async send(route: string, key: string, body: unknown = {}): Promise<Blob> {
    const bytes = body instanceof Blob ? new Uint8Array(await body.arrayBuffer()) : encode(body);
    const reply = await this.call(route, key, bytes).catch((error) => Promise.reject(asDeclined(error)));
    // A failure may have left a note for the host, or stopped the bots.
    if (reply.status === CHANGED || (reply.status >= 400 && !FOR_LOOKING.includes(route))) this.refresh();
    if (reply.status >= 400) throw new Declined(JSON.parse(new TextDecoder().decode(reply.body)), reply.status);
    return new Blob([new Uint8Array(reply.body)], { type: reply.type });
  }

  watch(wish: Wish, listener: Listener): Feed {
    const feed: DirectFeed = new DirectFeed(this, listener, () => this.#feeds.delete(feed));
    this.#feeds.add(feed);
    feed.ask(wish);
    return feed;
  }

  /** Makes every open table look again. */
  refresh(): void {
    for (const feed of this.#feeds) void feed.look();
  }

  async address(key: string, paper: Paper): Promise<string> {
    if (paper.type === "face") {
      const name = JSON.stringify(paper);
      const face = this.#faces.get(name) ?? this.send("face", key, paper).then(URL.createObjectURL);
      this.#faces.set(name, face);
      face.catch(() => this.#faces.delete(name));
      return face;
    }
    const book = URL.createObjectURL(await this.send(paper.type, key));
    URL.revokeObjectURL(this.#books.get(paper.type) ?? "");
    this.#books.set(paper.type, book);
    if (paper.type === "rulebook" || !paper.about) return book;
    return `${book}#${await (await this.send("paragraph", key, { about: paper.about })).text()}`;
  }

  link(): null {
    return null;
  }
}

const encode = (body: unknown) => new TextEncoder().encode(JSON.stringify(body));

/** It looks again after each change, and has the bots move while it is open. */
class DirectFeed implements Feed {
  #wish: Wish = {};
  #isBehind = false;
  #isLooking = false;
  #isOpen = true;
  #botsTurn: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly transport: Transport,
    private readonly listener: Listener,
    private readonly onClose: () => void,
  ) {}

  ask(wish: Wish): void {
    this.#wish = wish;
    void this.look();
  }

  close(): void {
    this.#isOpen = false;
    clearTimeout(this.#botsTurn);
    this.onClose();
  }

  async look(): Promise<void> {
    this.#isBehind = true;
    if (this.#isLooking) return;
    this.#isLooking = true;
    while (this.#isBehind && this.#isOpen) {
      this.#isBehind = false;
      await this.#attempt(async () => {
        const update = JSON.parse(await (await this.#send("look", this.#wish)).text());
        if (!this.#isOpen) return;
        this.listener.onUpdate(update);
        clearTimeout(this.#botsTurn);
        if (update.is_a_bot_due) this.#botsTurn = setTimeout(() => this.#attempt(() => this.#send("bot")), BOT_PACE);
      });
    }
    this.#isLooking = false;
  }

  #send(route: string, body?: unknown): Promise<Blob> {
    return this.transport.send(route, this.#wish.key ?? "", body);
  }

  async #attempt(work: () => Promise<unknown>): Promise<void> {
    try {
      await work();
    } catch (error) {
      if (this.#isOpen) this.listener.onTrouble(asDeclined(error));
    }
  }
}
