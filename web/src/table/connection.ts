// What a page knows of its table. It holds no game of its own: it shows each screen that the host sends.

import { batch, signal } from "@preact/signals";
import { type Ask, asDeclined, asker, type Declined, type Feed, type Transport } from "../shared/transport";
import { Catalogue } from "./catalogue";
import type { Legend, Look, News, Screen, TableRoutes, Update } from "./messages";

const BACKDROPS_KEPT = 16;
const PAUSE_BEFORE_RETRY = 1000;

/** One screen, with all that is needed to draw it. */
export interface Showing {
  screen: Screen;
  news: News;
  legend: Legend;
  catalogue: Catalogue;
}

export class Connection {
  readonly showing = signal<Showing | null>(null);
  readonly trouble = signal<Declined | null>(null);
  readonly ask: Ask<TableRoutes>;
  wish: Look;
  readonly #feed: Feed;
  readonly #backdrops = new Map<string, string>();
  #latest: Update | null = null;
  #legend: Legend | null = null;
  #isOpen = true;

  /** `onScreen` is told of each before it is shown. */
  constructor(
    readonly transport: Transport,
    readonly key: string,
    private readonly onScreen: (screen: Screen) => void = () => {},
  ) {
    this.ask = asker<TableRoutes>(transport, "table", key);
    this.wish = { key, seat: null, at: null, known: [], in_words: true };
    this.#feed = transport.watch(this.wish, {
      onUpdate: (update) => void this.#receive(update as Update),
      onTrouble: (trouble) => {
        this.trouble.value = trouble;
      },
    });
  }

  look(changes: Look): void {
    this.wish = { ...this.wish, ...changes };
    this.#feed.ask(this.wish);
  }

  close(): void {
    this.#isOpen = false;
    this.#feed.close();
  }

  async #receive(update: Update): Promise<void> {
    const { picture: screen, news } = update;
    this.#latest = update;
    this.#restoreBackdrops(screen);
    if (this.#legend?.rules !== screen.rules) await this.#fetchLegend();
    const legend = this.#legend;
    if (this.#latest !== update || legend?.rules !== screen.rules || !this.#isOpen) return;
    batch(() => {
      this.onScreen(screen);
      this.trouble.value = null;
      this.showing.value = { screen, news, legend, catalogue: new Catalogue(legend, screen.display.things) };
    });
  }

  async #fetchLegend(): Promise<void> {
    try {
      this.#legend = await this.ask("legend", {});
    } catch (error) {
      this.trouble.value = asDeclined(error);
      setTimeout(() => this.#isOpen && this.look({}), PAUSE_BEFORE_RETRY);
    }
  }

  /** The host leaves out an empty board that the page says it has. */
  #restoreBackdrops({ boards }: Screen): void {
    for (const board of boards) {
      board.backdrop ??= this.#backdrops.get(board.digest) ?? "";
      this.#backdrops.delete(board.digest);
      this.#backdrops.set(board.digest, board.backdrop);
    }
    for (const digest of [...this.#backdrops.keys()].slice(0, -BACKDROPS_KEPT)) this.#backdrops.delete(digest);
    const known = [...new Set(boards.map(({ digest }) => digest))];
    if (known.join() !== this.wish.known?.join()) this.look({ known });
  }
}
