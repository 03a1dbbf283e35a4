import { expect, it } from "vitest";
import type { Listener, Transport } from "../shared/transport";
import { TableModel } from "./model";

/** The screen that changes are marked against, after one seat's and then the next's. */
async function markedAgainst(hasSecrets: boolean, nextSeat: number) {
  let listener: Listener | undefined;
  const transport = {
    send: async () => new Blob(['{"rules": ""}']),
    watch: (_: unknown, given: Listener) => {
      listener = given;
      return { ask() {}, close() {} };
    },
  };
  const model = new TableModel(transport as unknown as Transport, "", () => {});
  for (const [at, seat] of [0, nextSeat].entries()) {
    const picture = { at, played: at, version: at, seat, own: [0, 1], rules: "", shows_secrets: hasSecrets };
    listener?.onUpdate({ picture: { ...picture, boards: [], display: { things: {} }, decision: null } });
    await expect.poll(() => model.connection.showing.value?.screen.at).toBe(at);
  }
  return model.earlier.value?.seat;
}

it("marks no change against a screen that showed another seat's secrets", async () => {
  expect(await markedAgainst(true, 1)).toBeUndefined();
  expect([await markedAgainst(true, 0), await markedAgainst(false, 1)]).toEqual([0, 0]);
});
