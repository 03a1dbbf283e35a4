// The projects' folder. Each worker, in every tab, has a copy in memory, and the one that counts is in IndexedDB.

import type { PyodideAPI } from "pyodide";

/** The part of Emscripten's file system that Pyodide has no types for. */
interface WithIndexedDB {
  filesystems: { IDBFS: Parameters<PyodideAPI["FS"]["mount"]>[0] };
}

export class StoredFolder {
  constructor(
    private readonly pyodide: PyodideAPI,
    private readonly path: string,
  ) {
    pyodide.FS.mkdirTree(path);
    pyodide.FS.mount((pyodide.FS as unknown as WithIndexedDB).filesystems.IDBFS, {}, path);
  }

  /** Brings this copy up to date. */
  refresh(): Promise<void> {
    return this.#locked("shared", () => this.#copy("in"));
  }

  /** What the work changes is stored in one transaction, before its result is given. */
  changing<Result>(work: () => Result): Promise<Result> {
    return this.#locked("exclusive", async () => {
      await this.#copy("in");
      const result = work();
      await this.#copy("out");
      return result;
    });
  }

  /** There are no locks on a site without HTTPS. Only two tabs that save at the same instant would miss them. */
  async #locked<Result>(mode: LockMode, work: () => Promise<Result>): Promise<Result> {
    return navigator.locks ? await navigator.locks.request(this.path, { mode }, work) : work();
  }

  #copy(way: "in" | "out"): Promise<void> {
    const trouble =
      way === "in"
        ? "This browser does not let the workshop keep files. Allow this site to store data."
        : "This browser could not store the change, and may be out of room. Download a ZIP of your work.";
    return new Promise<void>((resolve, reject) => {
      this.pyodide.FS.syncfs(way === "in", (error: unknown) => (error ? reject(error) : resolve()));
    }).catch((cause) => Promise.reject(new Error(trouble, { cause })));
  }
}
