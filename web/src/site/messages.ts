// Written by `python -m rulewright.table.typescript rulewright.sharing.messages`. Do not edit it.

export interface SiteRoutes {
  "prepare": { request: object; reply: null };
  "start": { request: Start; reply: Progress };
  "resume": { request: Resume; reply: Progress };
  "progress": { request: object; reply: Progress };
}

/** All that the front page shows, so that it need not wait for Python. Addresses are relative to it. */
export interface About {
  title: string;
  edition: string[];
  blurb: string;
  version: string;
  fewest: number;
  seats: string[];
  rules: string;
  faces: string;
  kit: KitFile[];
}

export interface KitFile {
  address: string;
  title: string;
  bytes: number;
}

/** A game as far as it has come. The browser keeps this. */
export interface Progress {
  key: string;
  table: string;
  save: string;
  moves: number;
  is_over: boolean;
}

export interface Resume {
  key: string;
  table: string;
}

export interface Start {
  players: ("bot" | "host" | "random")[];
}
