// What passes between a page and its worker. The page sends one `Start`, and then one `Call` at a time.

import type { Reply } from "../shared/direct";
import type { Library, Runtime } from "./manifest";

export type HostName = "workshop" | "game";

export interface Start {
  type: "start";
  host: HostName;
  runtime: Runtime;
  /** A ZIP of a published game's rules. */
  game?: Blob | undefined;
}

export interface Call {
  route: string;
  key: string;
  body: Uint8Array;
  /** What it leaves in the projects' folder is to be kept. */
  writes?: boolean;
  /** A `blob:` address, which the page revokes to ask for a stop. A busy worker hears no message, but can try this. */
  permit?: string | undefined;
  /** Those that it lacked when it was last tried. */
  libraries?: Library[];
}

export type ToWorker = Start | ({ type: "call" } & Call);

export type FromWorker =
  | { type: "ready" }
  | { type: "reply"; reply: Reply }
  | { type: "progress"; json: string }
  /** The call has been given up, and can be made again with this module's library. */
  | { type: "lacks"; module: string }
  /** The worker is of no more use. */
  | { type: "failure"; text: string };
