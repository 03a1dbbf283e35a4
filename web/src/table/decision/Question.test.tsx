// @vitest-environment happy-dom
import { render } from "preact";
import { expect, it } from "vitest";
import { TableContext, type TableModel } from "../model";
import { Draft, type Move, type Way } from "./draft";
import { Asking } from "./Question";
import { action, decision } from "./samples";

it("shows the price of the things that have been picked, since the button beside it plays at once", () => {
  const pairs = [..."abcdefghi"].map((name) => `Card:z+Card:${name}`);
  const draft = new Draft(decision(action("sell", "Card:z+", ...pairs))).choose("sell").click(["Card:z"]) as Draft;
  const priceOf = (moves: Move[]) => ({ price: [{ words: "2", label: `for ${moves[0]?.[0]}` }], because: [] });
  const model = { mover: { priceOf }, showing: { catalogue: { title: String } } } as unknown as TableModel;
  render(
    <TableContext.Provider value={model}>
      <Asking draft={draft} way={draft.way as Way} />
    </TableContext.Provider>,
    document.body,
  );
  expect(document.querySelector(".price")?.textContent).toBe("2 for sell Card:z+");
});
