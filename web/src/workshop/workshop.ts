// The application's state, and all that a pane may ask of it.

import { batch, computed, effect, signal } from "@preact/signals";
import { uploadsOf } from "./bytes";
import { Files } from "./files";
import type { Direction, Steps } from "./history";
import { asFailure, ask, type Giving, type Host, type Reply, type Request, type SendOptions } from "./host";
import type { Change, Listing, Place, ProjectInfo, Started } from "./messages";
import { Stored } from "./storage";

export type Side = "left" | "right";

/** What every pane is given. */
export interface PaneProps {
  workshop: Workshop;
  project: ProjectInfo;
}

/** What a reload brings back. */
interface View {
  project: string | null;
  file: string | null;
  panes: Partial<Record<Side, string>>;
}

export interface Note {
  text: string;
  tone: "info" | "warn" | "bad";
}

/** Milliseconds after which work that should be quick gets a Stop button. */
const PATIENCE = 5000;

export class Workshop {
  readonly files: Files;
  readonly revision;
  readonly #chosen = signal<string | null>(null);
  #lastProject: ProjectInfo | null = null;
  readonly project = computed(() => this.#projectAt(this.#chosen.value));
  readonly panes = signal<View["panes"]>({});
  /** Whether the preview has the whole window. */
  readonly isWide = signal(false);
  /** The file in the editor, and what to select in it. */
  readonly place = signal<Place | { path: string } | null>(null);
  readonly note = signal<Note | null>(null);
  /** Work that is taking longer than it should. */
  readonly overdue = signal<AbortController[]>([]);
  readonly #kept = new Map<string, unknown>();
  #editing: Promise<void> = Promise.resolve();

  constructor(
    readonly host: Host,
    listing: Listing,
    private readonly sideOf: (pane: string) => Side | undefined,
  ) {
    this.files = new Files(host, listing);
    this.revision = this.files.revision;
    this.#remember(listing);
    host.watch(() => this.files.refresh());
  }

  /** Typing is saved first, so the reply is about what is on the screen. Rejects with a `Failure`. */
  async ask<R extends Request>(request: R, options?: SendOptions): Promise<Reply<R>> {
    if (!request.type.startsWith("editor/")) await this.files.save();
    if (options?.stop || /^(files|job)\//.test(request.type)) return ask(this.host, request, options);
    const work = new AbortController();
    const timer = setTimeout(() => {
      this.overdue.value = [...this.overdue.value, work];
    }, PATIENCE);
    try {
      return await ask(this.host, request, { ...options, stop: work.signal });
    } finally {
      clearTimeout(timer);
      if (this.overdue.value.includes(work)) this.overdue.value = this.overdue.value.filter((each) => each !== work);
    }
  }

  /** Asks for a change and makes it, once the one before is made. Rejects with a `Failure`. */
  edit(request: Giving<Change>): Promise<void> {
    const done = this.#editing.then(async () => this.#apply((await this.ask(request)) as Change));
    this.#editing = done.catch(() => {});
    return done;
  }

  /** As `edit`, but it gives whether that worked, and tells the designer either way. */
  change(request: Giving<Change>): Promise<boolean> {
    return this.attempt(() => this.edit(request));
  }

  apply(change: Change): Promise<boolean> {
    return this.attempt(() => this.#apply(change));
  }

  /** Makes a new project, and opens it. */
  async begin({ project, change, remark }: Started): Promise<void> {
    await this.files.apply(change);
    this.open(project);
    if (remark) this.notify(remark, "warn");
  }

  addFiles(files: File[]): Promise<boolean> {
    const project = this.project.value?.path ?? "";
    return this.attempt(async () =>
      this.#apply(await this.ask({ type: "files/AddFiles", project, files: await uploadsOf(files) })),
    );
  }

  take(direction: Direction): Promise<boolean> {
    return this.attempt(async () => {
      const step = await this.files.take(direction);
      if (!step) return;
      const isInView = "path" in step && step.path === this.place.value?.path && document.querySelector(".cm-editor");
      this.note.value = isInView ? null : { text: `${DONE[direction]}: ${step.label}`, tone: "info" };
    });
  }

  /** Null shows the gallery. */
  open(project: string | null): void {
    batch(() => {
      this.#chosen.value = project;
      this.place.value = project ? { path: project } : null;
      this.panes.value = {};
      this.isWide.value = false;
      this.note.value = null;
    });
  }

  reveal(place: Place | { path: string }): void {
    this.place.value = { ...place };
    this.show("rules");
  }

  show(pane: string): void {
    const side = this.sideOf(pane);
    if (side) this.panes.value = { ...this.panes.value, [side]: pane };
    if (side === "left") this.isWide.value = false;
  }

  notify(text: string, tone: Note["tone"] = "info"): void {
    this.note.value = { text, tone };
  }

  /** Shows the reason if the work fails. */
  async attempt(work: () => Promise<unknown>): Promise<boolean> {
    try {
      await work();
      return true;
    } catch (error) {
      this.notify(asFailure(error).message, "bad");
      return false;
    }
  }

  /** The one result of `make` under this name, for state that must outlive its pane. */
  kept<T>(name: string, make: () => T): T {
    if (!this.#kept.has(name)) this.#kept.set(name, make());
    return this.#kept.get(name) as T;
  }

  async #apply(change: Change): Promise<void> {
    await this.files.apply(change);
    if (change.edits.length) this.notify(change.label);
  }

  /** A project stays open while its title line is being retyped. */
  #projectAt(path: string | null): ProjectInfo | null {
    const { projects, files } = this.files.listing.value;
    const last = this.#lastProject;
    const isStillThere = last?.path === path && files.some((file) => file.path === path);
    const found = projects.find((each) => each.path === path) ?? (isStillThere ? last : null);
    if (JSON.stringify(found) !== JSON.stringify(last)) this.#lastProject = found;
    return this.#lastProject;
  }

  #remember({ folder, projects }: Listing): void {
    const views = new Stored<View>(() => sessionStorage, "rulewright view ");
    const histories = new Stored<Steps>(() => sessionStorage, "rulewright history ");
    const [view, { steps }] = [views.get(folder), this.files.history];
    // A folder that is itself a game or a variant opens on that.
    this.open(view ? view.project : (projects.find(({ path }) => /^(game|variant)\.rules$/.test(path))?.path ?? null));
    this.panes.value = view?.panes ?? {};
    if (view?.file) this.place.value = { path: view.file };
    steps.value = histories.get(folder) ?? steps.value;
    effect(() => {
      views.set(folder, { project: this.#chosen.value, file: this.place.value?.path ?? null, panes: this.panes.value });
    });
    addEventListener("pagehide", () => {
      // Storage is small, so it may hold only the latest steps.
      for (const most of [200, 20, 2]) {
        if (histories.set(folder, { undo: steps.value.undo.slice(-most), redo: steps.value.redo.slice(-most) })) break;
      }
    });
  }
}

const DONE = { undo: "Undone", redo: "Redone" };
