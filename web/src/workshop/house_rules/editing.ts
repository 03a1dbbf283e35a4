// What the forms that change a game share: their state while they wait, and the way to a rule's source.

import { useState } from "preact/hooks";
import { asFailure, type Giving } from "../host";
import type { At, Change, Grid } from "../messages";
import type { PaneProps, Workshop } from "../workshop";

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
    const failure = await workshop.edit(request).then(() => null, asFailure);
    setRefusal(failure?.message ?? null);
    setRunning((count) => count - 1);
    return !failure;
  };
  return { run, isBusy: running > 0, refusal };
}

/** It goes with each change to a grid, which is refused if its rows have moved meanwhile. */
export const cardsIn = (grid: Grid): string[] => grid.rows.map(({ card }) => card);

export function showSource({ workshop, project }: PaneProps, at: At): Promise<boolean> {
  return workshop.attempt(async () => {
    const place = await workshop.ask({ type: "rules/Locate", project: project.path, at });
    if (place) workshop.reveal(place);
    else workshop.notify("That is written in a file outside the workshop’s folder.");
  });
}
