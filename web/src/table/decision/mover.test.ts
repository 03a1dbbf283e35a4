import { describe, expect, it } from "vitest";
import { type Ask, Declined } from "../../shared/transport";
import type { Decision, Rehearsal, Screen, TableRoutes } from "../messages";
import type { Draft } from "./draft";
import { Mover, type Playing } from "./mover";
import { action, decision } from "./samples";

const COIN = [{ label: "coin", words: "1" }];
const settled = () => new Promise((resolve) => setTimeout(resolve));
const screenOf = (asked: Decision, version = 1) => ({ decision: asked, version, rules: "" }) as Screen;

/** A mover whose host says the same of every move. */
async function moverFor(asked: Decision, said: Partial<Rehearsal> = {}, { hasQuotes = true, refusal = "" } = {}) {
  const played: Playing[] = [];
  const about = (move: string) => ({ move, label: move, price: [], because: [], warning: null, ...said });
  const ask = async (route: string, { move = "", moves = [] as string[] }) =>
    route === "rehearse"
      ? about(move)
      : route === "quote" && hasQuotes
        ? Object.fromEntries(moves.map((each) => [each, about(each)]))
        : [];
  const mover = new Mover(ask as unknown as Ask<TableRoutes>, async (playing) => {
    if (refusal) throw new Declined({ text: refusal });
    played.push(playing);
  });
  mover.offer(screenOf(asked));
  await settled();
  const click = async (key: string, isOnBoard = true) => {
    mover.click([key], { isOnBoard });
    await settled();
  };
  const press = async (name: string) => {
    mover.press((mover.draft.value as Draft).choose(name));
    await settled();
  };
  return { mover, played, click, press };
}

const placing = decision(action("place", "Space:1", "Space:2"));

describe("a move", () => {
  it("is played by one click on a space, if it is free and can be undone", async () => {
    const { played, click } = await moverFor(placing);
    await click("Space:2");
    expect(played).toEqual([{ seat: 0, move: "place Space:2", version: 1 }]);
  });

  it("is not followed by another before the next screen", async () => {
    const { played, click } = await moverFor(placing);
    await click("Space:2");
    await click("Space:1");
    expect(played).toHaveLength(1);
  });

  it("is never played by a click on a card", async () => {
    const { mover, played, click } = await moverFor(decision(action("discard", "Card:a", "Card:b")));
    await click("Card:a", false);
    expect([played, mover.proposed.value?.move]).toEqual([[], "discard Card:a"]);
    await mover.confirm();
    expect(played).toHaveLength(1);
  });

  it.each([true, false])("with a price is played at once only if that was on show (%s)", async (hasQuotes) => {
    const { mover, played, click } = await moverFor(placing, { price: COIN }, { hasQuotes });
    expect(mover.tags.value.has("Space:1")).toBe(hasQuotes);
    await click("Space:1");
    expect([played.length, mover.proposed.value === null]).toEqual([Number(hasQuotes), hasQuotes]);
  });

  it("that is final is confirmed, until the player says to stop asking", async () => {
    const rolling = decision(action("roll", ""), action("stop", ""));
    const { mover, played, press } = await moverFor(rolling, { warning: "This cannot be undone." });
    await press("roll");
    expect(played).toHaveLength(0);
    await mover.confirm({ fromNowOn: true });
    mover.offer(screenOf(rolling, 2));
    await press("roll");
    mover.offer(screenOf(rolling, 3));
    await press("stop");
    expect(played.map(({ move, version }) => [move, version])).toEqual([
      ["roll", 1],
      ["roll", 2],
    ]);
  });

  it("that the host refuses leaves the reason, and the choice open", async () => {
    const { mover, click } = await moverFor(placing, {}, { refusal: "Too late." });
    await click("Space:1");
    expect([mover.objections.value[0]?.text, mover.isBusy.value, mover.lit.value.size]).toEqual([
      "Too late.",
      false,
      2,
    ]);
  });

  it("that is half made outlives another's move, but not the mover's own", async () => {
    const sailing = decision(action("sail", "Ship:a Space:1", "Ship:a Space:2", "Ship:b Space:2"));
    const { mover, click } = await moverFor(sailing);
    await click("Ship:a", false);
    mover.offer(screenOf(sailing, 2));
    expect([mover.draft.value?.isBegun, mover.round.value]).toEqual([true, 1]);
    await click("Space:1");
    mover.offer(screenOf(sailing, 3));
    expect([mover.draft.value?.isBegun, mover.round.value]).toEqual([false, 2]);
  });
});
