// Moving and sizing a box on a card, in millimetres.

export interface Area {
  left: number;
  top: number;
  width: number;
  height: number;
}

/** The sides that a drag moves, by the points of the compass. With none, the whole box moves. */
export type Grip = "" | "n" | "ne" | "e" | "se" | "s" | "sw" | "w" | "nw";
export const GRIPS: Grip[] = ["n", "ne", "e", "se", "s", "sw", "w", "nw"];
export const STEP = 0.5;
const SMALLEST = 2;

const within = (value: number, least: number, most: number) => Math.min(Math.max(value, least), Math.max(least, most));
const tenths = (value: number) => Math.round(value * 10) / 10;

function along(start: number, length: number, by: number, side: number, moves: "both" | "near" | "far" | null) {
  const end = start + length;
  if (moves === "both") return [within(start + by, 0, side - length), length];
  if (moves === "far") return [start, within(length + by, SMALLEST, side - start)];
  const near = moves ? within(start + by, 0, end - SMALLEST) : start;
  return [near, end - near];
}

/** It goes by whole steps, and stays on the card. */
export function dragged(area: Area, grip: Grip, x: number, y: number, card: { width: number; height: number }): Area {
  const moves = (near: string, far: string) =>
    !grip ? "both" : grip.includes(near) ? "near" : grip.includes(far) ? "far" : null;
  const steps = (by: number) => Math.round(by / STEP) * STEP;
  const [left = 0, width = 0] = along(area.left, area.width, steps(x), card.width, moves("w", "e")).map(tenths);
  const [top = 0, height = 0] = along(area.top, area.height, steps(y), card.height, moves("n", "s")).map(tenths);
  return { left, top, width, height };
}
