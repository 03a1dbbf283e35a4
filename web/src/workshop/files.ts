// The folder as the page knows it. Typing is kept in the browser at once, and saved a moment later.

import { batch, signal } from "@preact/signals";
import { fileName } from "./bytes";
import { type Direction, History, type Step } from "./history";
import { asFailure, ask, Failure, type Host } from "./host";
import type { Change, Contents, Listing } from "./messages";
import { Stored } from "./storage";

/** A preview waits for the save, so this only gathers edits that come together. */
const SAVE_MILLISECONDS = 5;

/** Typing that is not yet saved, and the digest of the file that it began from. */
interface Draft {
  text: string | null;
  was: string | null;
}

/** A text file that has been opened. */
export class TextFile {
  /** Null if there is no such file, or it is no longer text. */
  readonly text = signal<string | null>(null);
  /** What another program saved while there was typing here. Nothing is saved until one of the two is chosen. */
  readonly rival = signal<{ contents: Contents | null } | null>(null);
  savedText: string | null | undefined = null;
  /** What is on disk, if that is not text. */
  savedData: string | null = null;
  digest: string | null = null;

  constructor(readonly path: string) {}

  get isSaved(): boolean {
    return this.text.peek() === this.savedText;
  }

  noteOnDisk(contents: Contents | null): void {
    this.savedText = contents?.text ?? null;
    this.savedData = contents?.data ?? null;
    this.digest = contents?.digest ?? null;
  }

  /** What would bring back this version once `contents` have taken its place. A text cannot stand for other bytes. */
  stepBackFrom(contents: Contents | null, label: string): Step {
    const [{ path }, text] = [this, this.text.peek()];
    const data = text === null ? this.savedData : null;
    if (!data && !contents?.data) return { label, path, from: contents?.text ?? null, to: text };
    return { label, edits: [{ path, was: contents?.digest ?? null, text, data }] };
  }
}

export class Files {
  readonly listing;
  /** It goes up whenever any file has changed. */
  readonly revision = signal(0);
  readonly unsaved = signal<TextFile[]>([]);
  /** Why the folder could not be read or written, the last time. */
  readonly trouble = signal<Failure | null>(null);
  readonly history = new History();
  readonly #opened = new Map<string, TextFile>();
  readonly #drafts: Stored<Draft>;
  #queue: Promise<unknown> = Promise.resolve();
  #undoing: Promise<unknown> = Promise.resolve();
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly host: Host,
    listing: Listing,
    storage: () => Storage = () => localStorage,
  ) {
    this.listing = signal(listing);
    this.#drafts = new Stored(storage, `rulewright draft ${listing.folder} `);
  }

  /** Saves the typing that an earlier page left behind. Gives the files that had some. */
  async recover(): Promise<string[]> {
    const recovered = [];
    for (const path of this.#drafts.names()) {
      const [draft, file] = [this.#drafts.get(path), await this.open(path).catch(() => null)];
      if (!draft || !file) continue;
      if (draft.text !== file.savedText) {
        this.history.add({ label: `Typing in ${fileName(path)}`, path, from: draft.text, to: file.text.peek() });
        if (draft.was !== file.digest) [file.digest, file.savedText] = [draft.was, undefined];
        recovered.push(path);
      }
      this.#setText(file, draft.text);
    }
    await this.save();
    return recovered;
  }

  async open(path: string): Promise<TextFile> {
    return this.#opened.get(path) ?? this.#inTurn(() => this.#open(path));
  }

  type(file: TextFile, text: string): void {
    const { path } = file;
    this.history.addTyping({ label: `Typing in ${fileName(path)}`, path, from: text, to: file.text.peek() });
    this.#setText(file, text);
  }

  /** It never rejects: what cannot be saved stays as a draft, and `trouble` says why. */
  async save(): Promise<void> {
    clearTimeout(this.#timer);
    if (this.unsaved.peek().some((file) => !file.rival.peek())) await this.refresh();
  }

  /** Saves, and looks for what other programs have changed. */
  refresh(): Promise<void> {
    return this.#inTurn(async () => {
      const failures: unknown[] = [];
      for (const file of this.unsaved.peek()) await this.#save(file).catch((error) => failures.push(error));
      await this.#look([]).catch((error) => failures.push(error));
      this.trouble.value = failures.length ? asFailure(failures[0]) : null;
    });
  }

  /** Makes all the edits as one step, or rejects and makes none. */
  async apply(change: Change): Promise<void> {
    if (change.edits.length) this.history.add(await this.#write(change));
  }

  /** Undoes or redoes, and gives the step that was taken. */
  take(direction: Direction): Promise<Step | undefined> {
    const taking = this.#undoing.then(async () => {
      const step = this.history.next(direction);
      if (!step) return;
      try {
        this.history.taken(direction, step, await this.#reverse(step));
      } catch (error) {
        if (asFailure(error).code === "conflict") this.history.taken(direction, step, null);
        throw error;
      }
      return step;
    });
    this.#undoing = taking.catch(() => {});
    return taking;
  }

  /** Settles a clash with another program. Undo brings back the version that was not chosen. */
  async choose(file: TextFile, winner: "mine" | "theirs"): Promise<void> {
    const rival = file.rival.peek();
    if (!rival) return;
    const toMine = file.stepBackFrom(rival.contents, `The choice between two versions of ${fileName(file.path)}`);
    this.history.add(toMine);
    this.#takeOn(file, rival.contents);
    if (winner === "theirs") return;
    const toTheirs = await this.#reverse(toMine);
    this.history.taken("undo", toMine, null);
    this.history.add(toTheirs);
  }

  async #reverse(step: Step): Promise<Step> {
    if ("edits" in step) return this.#write(step);
    const file = await this.open(step.path);
    if (file.text.peek() !== step.from) {
      throw new Failure({ text: `${step.path} has been changed since, so that step is gone.`, code: "conflict" });
    }
    this.#setText(file, step.to);
    return { ...step, from: step.to, to: step.from };
  }

  async #write(change: Change): Promise<Change> {
    await this.save();
    return this.#inTurn(async () => {
      const { paths, undo } = await ask(this.host, { type: "files/Write", change });
      await this.#look(paths).catch((error) => {
        this.trouble.value = asFailure(error);
      });
      return undo;
    });
  }

  #setText(file: TextFile, text: string | null): void {
    file.text.value = text;
    this.#noteDraft(file);
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => this.save(), SAVE_MILLISECONDS);
  }

  #noteDraft(file: TextFile): void {
    if (file.isSaved) this.#drafts.remove(file.path);
    else this.#drafts.set(file.path, { text: file.text.peek(), was: file.digest });
    this.unsaved.value = [...this.#opened.values()].filter((each) => !each.isSaved);
  }

  async #open(path: string): Promise<TextFile> {
    const known = this.#opened.get(path);
    if (known) return known;
    const file = new TextFile(path);
    file.noteOnDisk(await ask(this.host, { type: "files/Read", path }));
    file.text.value = file.savedText ?? null;
    this.#opened.set(path, file);
    return file;
  }

  async #save(file: TextFile): Promise<void> {
    if (file.rival.peek()) return;
    const text = file.text.peek();
    const change = { label: "Save", edits: [{ path: file.path, was: file.digest, text }] };
    try {
      const { undo } = await ask(this.host, { type: "files/Write", change });
      [file.savedText, file.digest] = [text, undo.edits[0]?.was ?? null];
      this.#noteDraft(file);
    } catch (error) {
      if (asFailure(error).code !== "conflict") throw error;
      await this.#reread(file, false);
    }
  }

  /** `written` are the files that this page has just changed. */
  async #look(written: string[]): Promise<void> {
    const listing = await ask(this.host, { type: "files/List" });
    const [before, now] = [stampsIn(this.listing.peek()), stampsIn(listing)];
    const changed = [...before.keys(), ...now.keys()].filter((path) => before.get(path) !== now.get(path));
    for (const path of new Set([...changed, ...written])) {
      const file = this.#opened.get(path);
      if (file) await this.#reread(file, written.includes(path));
    }
    if (!changed.length && !written.length) return;
    batch(() => {
      this.listing.value = listing;
      this.revision.value++;
    });
  }

  async #reread(file: TextFile, isOurs: boolean): Promise<void> {
    const { path } = file;
    const contents = await ask(this.host, { type: "files/Read", path });
    const isAsKnown = (contents?.digest ?? null) === file.digest;
    if (isAsKnown && !file.rival.peek()) return;
    const differs = (contents?.text ?? null) !== file.text.peek();
    if (isAsKnown) {
      // The other program has taken its change back.
      file.noteOnDisk(contents);
      file.rival.value = null;
      this.#setText(file, file.text.peek());
    } else if (differs && !file.isSaved) {
      // Undoing the typing must not make the file seem saved.
      file.savedText = undefined;
      file.rival.value = { contents };
    } else {
      if (differs && !isOurs) this.history.add(file.stepBackFrom(contents, `An outside change to ${fileName(path)}`));
      this.#takeOn(file, contents);
    }
  }

  #takeOn(file: TextFile, contents: Contents | null): void {
    file.noteOnDisk(contents);
    file.rival.value = null;
    file.text.value = contents?.text ?? null;
    this.#noteDraft(file);
  }

  /** One thing at a time, so that a reply never tells of a file that has been written since. */
  #inTurn<T>(work: () => Promise<T>): Promise<T> {
    const result = this.#queue.then(work);
    this.#queue = result.catch(() => {});
    return result;
  }
}

const stampsIn = (listing: Listing) => new Map(listing.files.map((file) => [file.path, file.stamp]));
