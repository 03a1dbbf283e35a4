// How a page reaches its host. The local server and Python in a worker both stand behind this one interface.

/** Why a request was not carried out. */
export class Declined extends Error {
  /** As in HTTP, or 0 if the host could not be reached. */
  readonly status: number;
  /** The rule of the game that forbids it, and the cards that are to blame. */
  readonly rule: string | null;
  readonly because: string[];

  constructor(reason: { text: string; rule?: string | null; because?: string[] }, status = 0) {
    super(reason.text);
    this.status = status;
    this.rule = reason.rule ?? null;
    this.because = reason.because ?? [];
  }

  get text(): string {
    return this.message;
  }

  get isUnknownLink(): boolean {
    return this.status === 401;
  }
}

export const asDeclined = (error: unknown): Declined =>
  error instanceof Declined ? error : new Declined({ text: error instanceof Error ? error.message : String(error) });

/** Something that is printed from a table's rules. */
export type Paper =
  | { type: "rulebook" }
  | { type: "reference"; about?: string }
  | { type: "face"; deck: string; card: string; rules: string };

/** What a page wishes to see of the table that its key opens. */
export interface Wish {
  key?: string;
}

export interface Listener {
  onUpdate(update: unknown): void;
  /** The feed goes on trying, unless the link is unknown. */
  onTrouble(trouble: Declined): void;
}

export interface Feed {
  ask(wish: Wish): void;
  close(): void;
}

export interface Transport {
  /** A `Blob` is sent as it is, and any other body as JSON. Rejects with `Declined`. */
  send(route: string, key: string, body?: unknown): Promise<Blob>;
  /** The listener is told at once, and after each change. */
  watch(wish: Wish, listener: Listener): Feed;
  address(key: string, paper: Paper): Promise<string>;
  /** The address at which somebody else can use a key, or null if nobody else can connect. */
  link(key: string): string | null;
}

type RoutesOf<Routes> = { [Route in keyof Routes]: { request: unknown; reply: unknown } };

export type Ask<Routes extends RoutesOf<Routes>> = <Route extends keyof Routes & string>(
  route: Route,
  request: Routes[Route]["request"],
) => Promise<Routes[Route]["reply"]>;

/** Asks for a family of routes, with the types that were written from Python's. */
export function asker<Routes extends RoutesOf<Routes>>(transport: Transport, family: string, key: string): Ask<Routes> {
  return async (route, request) => JSON.parse(await (await transport.send(`${family}/${route}`, key, request)).text());
}
