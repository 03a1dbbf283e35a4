// Makes the changes that clicks ask for, one at a time.

import { useState } from "preact/hooks";
import { asFailure, type Giving } from "../host";
import type { At, Change, ProjectInfo } from "../messages";
import type { Workshop } from "../workshop";

export interface PaneProps {
  workshop: Workshop;
  project: ProjectInfo;
}

/** Each waits for the one before, since it must start from that one's files. Rejects with a `Failure`. */
export function edit(workshop: Workshop, request: Giving<Change>): Promise<void> {
  const queue = workshop.kept("edits", () => ({ last: Promise.resolve() }));
  const done = queue.last.then(async () => {
    const change = (await workshop.ask(request)) as Change;
    if (!change.edits.length) return;
    await workshop.files.apply(change);
    workshop.notify(change.label);
  });
  queue.last = done.catch(() => {});
  return done;
}

export interface Editing {
  /** Gives whether it worked. */
  run(request: Giving<Change>): Promise<boolean>;
  isBusy: boolean;
  /** Why the last one was refused, to be shown beside whatever asked for it. */
  refusal: string | null;
}

export function useEditing(workshop: Workshop): Editing {
  const [running, setRunning] = useState(0);
  const [refusal, setRefusal] = useState<string | null>(null);
  const run = async (request: Giving<Change>) => {
    setRunning((count) => count + 1);
    const failure = await edit(workshop, request).then(() => null, asFailure);
    setRefusal(failure?.message ?? null);
    setRunning((count) => count - 1);
    return !failure;
  };
  return { run, isBusy: running > 0, refusal };
}

export function showSource({ workshop, project }: PaneProps, at: At): Promise<boolean> {
  return workshop.attempt(async () => {
    const place = await workshop.ask({ type: "rules/Locate", project: project.path, at });
    if (place) workshop.reveal(place);
    else workshop.notify("That is written in a file outside the workshop’s folder.");
  });
}
