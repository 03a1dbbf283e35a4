import { describe, expect, it } from "vitest";
import { Privacy } from "./privacy";
import { slipDetector } from "./slips";

const seen = (seat: number | null, wanted: number | null, nextUp: number | null, own = [0, 1]) => ({
  seat,
  wanted,
  own,
  next_up: nextUp,
  shows_secrets: seat !== null,
});

/** A shared screen that the first seat has taken. */
function taken() {
  const privacy = new Privacy(() => {});
  privacy.note(seen(null, null, 0));
  privacy.take(0);
  privacy.note(seen(0, 0, null));
  return privacy;
}

describe("a shared screen", () => {
  it("hides at once, with no word from the host, and names who is next", () => {
    const [privacy, screen] = [taken(), seen(0, 0, 1)];
    privacy.note(screen);
    expect(privacy.covers(screen)).toBe(false);
    privacy.hide();
    expect([privacy.covers(screen), privacy.nextHolder(screen)]).toEqual([true, 1]);
  });

  it("stays covered for the next seat until that seat's own screen has come", () => {
    const privacy = taken();
    privacy.take(1);
    privacy.note(seen(0, 0, 1));
    expect([privacy.covers(seen(0, 0, 1)), privacy.covers(seen(1, 1, null))]).toEqual([true, false]);
  });

  it("asks before it looks as another seat", () => {
    const [privacy, screen] = [taken(), seen(1, 1, 0)];
    privacy.invite(1);
    privacy.note(screen);
    expect([privacy.covers(screen), privacy.nextHolder(screen)]).toEqual([true, 1]);
  });

  it("asks when a seat is given away, and leaves another's as the only one", () => {
    const [privacy, screen] = [taken(), seen(1, 0, null, [1])];
    privacy.note(screen);
    expect(privacy.covers(screen)).toBe(true);
  });

  it("does not bring a seat's secrets back once the screen has gone on", () => {
    const privacy = taken();
    privacy.note({ ...seen(1, 0, null), shows_secrets: false });
    expect(privacy.covers(seen(0, 0, null))).toBe(true);
  });

  it("never covers a link that has one seat", () => {
    const [privacy, screen] = [new Privacy(() => {}), seen(1, null, null, [1])];
    privacy.note(screen);
    expect(privacy.covers(screen)).toBe(false);
  });
});

it("the second half of a double click is ignored, and no other click is", () => {
  const isASlip = slipDetector();
  const clicks = [
    [0, 100, 1],
    [200, 103, 1],
    [300, 200, 1],
    [1200, 200, 2],
    [2000, 200, 1],
  ] as const;
  const ignored = clicks.map(([timeStamp, clientX, detail]) => isASlip({ timeStamp, clientX, clientY: 0, detail }));
  expect(ignored).toEqual([false, true, false, true, false]);
});
