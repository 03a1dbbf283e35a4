// The one list of steps that Undo and Redo go through, whichever files they touched.

import { signal } from "@preact/signals";
import type { Change } from "./messages";

/** It turns a file's text `from` back into `to`. A text of null is a file that is not there. */
export interface TextStep {
  label: string;
  path: string;
  from: string | null;
  to: string | null;
}

/** What takes something back. */
export type Step = TextStep | Change;
export type Direction = "undo" | "redo";
export type Steps = Record<Direction, Step[]>;

const MOST_STEPS = 200;
/** Milliseconds. Typing is one step until it pauses, or has gone on for long. */
const PAUSE = 1000;
const LONGEST_TYPING = 6000;

export class History {
  readonly steps = signal<Steps>({ undo: [], redo: [] });
  #typing: { step: TextStep; began: number; last: number } | null = null;

  add(step: Step): void {
    this.steps.value = { undo: [...this.steps.value.undo, step].slice(-MOST_STEPS), redo: [] };
  }

  addTyping(step: TextStep, now = Date.now()): void {
    const typing = this.#typing;
    const goesOn = typing && typing.step === this.next("undo") && typing.step.path === step.path;
    if (goesOn && now - typing.last < PAUSE && now - typing.began < LONGEST_TYPING) {
      typing.step.from = step.from;
      typing.last = now;
    } else {
      this.add(step);
      this.#typing = { step, began: now, last: now };
    }
  }

  next(direction: Direction): Step | undefined {
    return this.steps.value[direction].at(-1);
  }

  /** The step has been taken, and `back` would reverse it. With null, it is only forgotten. */
  taken(direction: Direction, step: Step, back: Step | null): void {
    const steps = { ...this.steps.value, [direction]: this.steps.value[direction].filter((each) => each !== step) };
    const other = direction === "undo" ? "redo" : "undo";
    this.steps.value = back ? { ...steps, [other]: [...steps[other], back] } : steps;
  }
}
