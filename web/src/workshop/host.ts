// What the application needs of its host, which is the local server or Python in a Web Worker.

import type { ComponentType } from "preact";
import type { Failure as FailureData, Progress, WorkshopRoutes } from "./messages";
import type { Workshop } from "./workshop";

export type Request = WorkshopRoutes[keyof WorkshopRoutes]["request"];
export type Reply<R extends Request> = WorkshopRoutes[R["type"]]["reply"];
/** The requests whose reply is a `T`. */
export type Giving<T> = Extract<WorkshopRoutes[keyof WorkshopRoutes], { reply: T }>["request"];
export type Answer = { reply: unknown } | { error: FailureData };
/** "changed" is of files that this page did not write. "lost" and "back" are of the host itself. */
export type HostEvent = "changed" | "lost" | "back";

export interface SendOptions {
  onProgress?: (progress: Progress) => void;
  stop?: AbortSignal;
}

export interface Host {
  /** Requests of one lane, which is the first part of their type, are answered in order. */
  send(request: Request, options?: SendOptions): Promise<Answer>;
  watch(listener: (event: HostEvent) => void): void;
  /** Whether the folder is on the designer's own disk, with the whole program at hand. */
  readonly isInstalled: boolean;
  /** More ways to take a project out, and to bring one in. */
  readonly Share?: ComponentType<{ workshop: Workshop }>;
  readonly Import?: ComponentType<{ workshop: Workshop }>;
}

/** A request was not carried out. The message is for the designer. */
export class Failure extends Error {
  readonly code: NonNullable<FailureData["code"]>;

  constructor({ text, code = "declined" }: FailureData) {
    super(text);
    this.code = code;
  }
}

export const asFailure = (error: unknown): Failure =>
  error instanceof Failure ? error : new Failure({ text: error instanceof Error ? error.message : String(error) });

export async function ask<R extends Request>(host: Host, request: R, options?: SendOptions): Promise<Reply<R>> {
  const answer = await host.send(request, options);
  if ("error" in answer) throw new Failure(answer.error);
  return answer.reply as Reply<R>;
}
