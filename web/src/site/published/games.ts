// A tester's games, with their comments. The browser keeps them, so that a reload loses nothing.

import { signal } from "@preact/signals";
import { createStore, del, set, values } from "idb-keyval";
import type { Progress } from "../messages";

/** As `comments` in a saved game has them (docs/formats.md). */
export interface Comment {
  after: number;
  text: string;
}

export interface Game {
  startedAt: number;
  /** Some hosts give each upload a new address, so a game is known by its title. */
  title: string;
  version: string;
  progress: Progress;
  comments: Comment[];
}

export const MOST_COMMENTS = 1000;

/** Newest first. */
export const games = signal<Game[]>([]);
/** False once the browser has refused to store something. */
export const areKept = signal(true);

/** Each tab tells the others what it keeps, or they would write an older copy over it. */
let otherTabs: BroadcastChannel | undefined;
let store: ReturnType<typeof createStore> | undefined;

async function storing<Result>(work: (store: ReturnType<typeof createStore>) => Promise<Result>) {
  try {
    store ??= createStore("rulewright-games", "games");
    return await work(store);
  } catch {
    areKept.value = false;
    return undefined;
  }
}

export async function loadGames(title: string): Promise<void> {
  otherTabs = new BroadcastChannel(`rulewright-games ${title}`);
  otherTabs.onmessage = ({ data }: MessageEvent<Game>) => show(data);
  const stored = (await storing((store) => values<Game>(store))) ?? [];
  games.value = stored.filter((game) => game.title === title).sort((one, other) => other.startedAt - one.startedAt);
}

function show(game: Game): void {
  const isNew = !games.value.some(({ startedAt }) => startedAt === game.startedAt);
  games.value = isNew
    ? [game, ...games.value]
    : games.value.map((old) => (old.startedAt === game.startedAt ? game : old));
}

export async function keep(game: Game): Promise<void> {
  show(game);
  otherTabs?.postMessage(game);
  await storing((store) => set(game.startedAt, game, store));
}

export async function forget({ startedAt }: Game): Promise<void> {
  games.value = games.value.filter((game) => game.startedAt !== startedAt);
  await storing((store) => del(startedAt, store));
}

/** Comments may have been written since `game` was read, as Python can take a while to start. */
export function keepOpened(game: Omit<Game, "progress">, progress: Progress): Promise<void> {
  const latest = games.value.find(({ startedAt }) => startedAt === game.startedAt) ?? game;
  return keep(advanced({ ...latest, progress }, progress));
}

/** A comment on a move that has been taken back now follows the last move that stands. */
export function advanced(game: Game, progress: Progress): Game {
  const comments = game.comments.map(({ after, text }) => ({ after: Math.min(after, progress.moves), text }));
  return { ...game, progress, comments };
}

/** The save with its comments. It is not parsed, since a seed has more digits than a number of JavaScript's. */
export function recordOf(game: Game): string {
  const { progress, comments } = advanced(game, game.progress);
  return `${progress.save.replace(/\s*}\s*$/, "")},\n "comments": ${JSON.stringify(comments, null, 1)}\n}\n`;
}

export function fileNameOf({ title, startedAt }: Game): string {
  const words = title.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ["game"];
  const time = new Date(startedAt).toISOString().slice(0, 16).replace("T", "-").replace(":", "");
  return `${words.join("-").slice(0, 40)}-${time}.json`;
}
