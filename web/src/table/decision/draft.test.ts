import { describe, expect, it } from "vitest";
import { commonClause } from "./captions";
import { Draft } from "./draft";
import { action, decision } from "./samples";
import { spell, startOf } from "./values";

const sail = action("sail", "Ship:a Space:1", "Ship:a Space:2", "Ship:b Space:2");
const load = action("load", "Ship:a 1", "Ship:a 2");
const after = (draft: Draft, ...keys: string[]) =>
  keys.reduce<Draft | null>((each, key) => each?.click([key]) ?? null, draft);

describe("a draft", () => {
  it("lights the first part of each move, and then what can follow", () => {
    const start = new Draft(decision(sail, action("pass", "")));
    expect([...start.lit]).toEqual(["Ship:a", "Ship:b"]);
    expect([...(after(start, "Ship:a")?.lit ?? [])]).toEqual(["Space:1", "Space:2"]);
    expect(after(start, "Ship:a", "Space:1")).toMatchObject({ move: "sail Ship:a Space:1", isSpelledOut: true });
  });

  it("takes clicks in any order, and refuses one that leads nowhere", () => {
    const start = new Draft(decision(sail));
    expect(after(start, "Space:2", "Ship:b")?.move).toBe("sail Ship:b Space:2");
    expect(after(start, "Ship:b", "Space:1")).toBeNull();
  });

  it("does not call a move spelled out while a part of it was never chosen", () => {
    const cloak = action("activate", "Card:cloak Ship:a Card:die");
    const clicked = after(new Draft(decision(cloak, sail)), "Ship:a", "Card:die");
    expect(clicked).toMatchObject({ move: "activate Card:cloak Ship:a Card:die", isSpelledOut: false });
  });

  it("keeps every action that a click could be for, until one is chosen", () => {
    const clicked = after(new Draft(decision(sail, load)), "Ship:a") as Draft;
    expect(clicked.ways.map((way) => way.action.name)).toEqual(["sail", "load"]);
    expect(clicked.choose("load").answer("load", 1, "2")).toMatchObject({ move: "load Ship:a 2", isSpelledOut: true });
  });

  it("passes over a question with one answer", () => {
    expect(new Draft(decision(load, sail)).choose("load").way?.nextPlace).toBe(1);
  });

  it("prefers the reading of a click that is lit", () => {
    expect(new Draft(decision(sail)).click(["Space:2", "Ship:a"])?.picked).toEqual(new Set(["Ship:a"]));
  });

  it("builds a list of things click by click, with copies", () => {
    const fire = action("fire", "Card:x+", "Card:x+Card:x", "Card:x+Card:y");
    const one = after(new Draft(decision(fire)), "Card:x") as Draft;
    expect([one.move, one.way?.exactly(0)?.spelled, [...one.lit]]).toEqual([
      undefined,
      "Card:x+",
      ["Card:x", "Card:y"],
    ]);
    expect(after(one, "Card:x")?.move).toBe("fire Card:x+Card:x");
    expect(after(one, "Card:y", "Card:y")).toBeNull();
    expect(one.unclick(["Card:x"])?.isBegun).toBe(false);
  });

  it("goes back a step at a time", () => {
    const chosen = new Draft(decision(sail, load)).choose("sail").answer("sail", 0, "Ship:a");
    expect([chosen.back().action, chosen.back().picked.size, chosen.back().back().isBegun]).toEqual(["sail", 0, false]);
  });

  it("outlives a change in the moves only while it still leads to one", () => {
    const begun = after(new Draft(decision(sail)), "Ship:b") as Draft;
    expect(begun.under(decision(action("sail", "Ship:b Space:1", "Ship:b Space:3"))).picked).toEqual(
      new Set(["Ship:b"]),
    );
    expect(begun.under(decision(action("sail", "Ship:a Space:1"))).isBegun).toBe(false);
  });
});

describe("a form", () => {
  const amount = { name: "amount", label: "Amount", type: "number" as const };

  it("has a box for each thing that its list stands for, whatever it was started from", () => {
    const bids = {
      name: "bids",
      label: "Bids",
      type: "list" as const,
      parts: [{ ...amount, is_optional: true }],
      captions: ["Ore", "Food"],
    };
    expect(spell(startOf(bids, [7]))).toBe("[7, none]");
    expect(spell(startOf(bids, [7, 8, 9]))).toBe("[7, 8]");
  });

  it("writes a record with its defaults, as a move does", () => {
    const parts = [
      { ...amount, start: 3 },
      { name: "now", label: "Now", type: "truth" as const },
    ];
    expect(spell(startOf({ name: "gift", label: "Gift", type: "record", parts }))).toBe("(amount: 3, now: no)");
  });
});

it("captions an answer with what its moves' labels share", () => {
  expect(commonClause(["Turn left, using Any", "Turn left, using Stress"])).toBe("Turn left");
  expect(commonClause(["Raid with 2"])).toBe("Raid with 2");
  expect(commonClause(["Raid with 2", "Raid with 3"])).toBeUndefined();
  expect(commonClause(["Turn left, using Any", undefined])).toBeUndefined();
});
