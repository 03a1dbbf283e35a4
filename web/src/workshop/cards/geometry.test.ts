import { expect, test } from "vitest";
import { dragged } from "./geometry";

const CARD = { width: 63, height: 88 };
const BOX = { left: 10, top: 20, width: 30, height: 8 };

test("a box moves by half millimetres", () => {
  expect(dragged(BOX, "", 1.3, -2.1, CARD)).toEqual({ ...BOX, left: 11.5, top: 18 });
});

test("it stops at the edge of the card, and keeps its size", () => {
  expect(dragged(BOX, "", 100, -100, CARD)).toEqual({ ...BOX, left: 33, top: 0 });
});

test("a corner moves two sides, and leaves the others", () => {
  expect(dragged(BOX, "nw", -4, 3, CARD)).toEqual({ left: 6, top: 23, width: 34, height: 5 });
});

test("a side cannot be dragged past its opposite", () => {
  expect(dragged(BOX, "e", -100, 9, CARD)).toEqual({ ...BOX, width: 2 });
});
