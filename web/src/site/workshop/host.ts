// The workshop's host when nothing is installed: Python in Web Workers, over a folder that the browser keeps.

import type { Answer, Host, HostEvent, Request, SendOptions } from "../../workshop/host";
import { fetchRuntime } from "../manifest";
import { Python, Stopped } from "../python";
import { Import } from "./Import";
import { Share } from "./Share";

/** As `SECONDS` in workbench/workshop/limits.py. A job has no limit, since it has a button. */
const PATIENCE = 60;

const worker = () => new Python(async () => ({ host: "workshop", runtime: await fetchRuntime() }));

export class BrowserHost implements Host {
  readonly isInstalled = false;
  readonly Import = Import;
  readonly Share = Share;
  /** Each starts when it is first needed. Saving has one to itself, so that no rule can hold it up. */
  readonly #workers = { files: worker(), rules: worker(), table: worker(), job: worker() };
  readonly #otherTabs = new BroadcastChannel("rulewright-projects");

  watch(listener: (event: HostEvent) => void): void {
    this.#otherTabs.addEventListener("message", () => listener("changed"));
  }

  /** Starts the worker for previews while the designer is still choosing a game. */
  prepare(): void {
    this.#workers.rules.prepare();
  }

  async send(request: Request, { stop, onProgress }: SendOptions = {}): Promise<Answer> {
    const lane = request.type.split("/")[0];
    const python = this.#workers[lane === "files" || lane === "table" || lane === "job" ? lane : "rules"];
    const writes = request.type === "files/Write";
    const call = { route: request.type, key: "", body: new TextEncoder().encode(JSON.stringify(request)), writes };
    try {
      const { body } = await python.call(call, {
        stop,
        onProgress: (json) => onProgress?.(JSON.parse(json)),
        patience: lane === "files" || lane === "job" ? undefined : PATIENCE,
      });
      if (writes) this.#otherTabs.postMessage(null);
      return JSON.parse(new TextDecoder().decode(body));
    } catch (error) {
      return { error: { text: (error as Error).message, code: error instanceof Stopped ? "stopped" : "declined" } };
    }
  }
}
