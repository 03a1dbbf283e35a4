// The marks that the press leaves in a page or on a card, and what they look like.

import type { Inspect } from "../messages";

export type Mark = Inspect["mark"];

const sort = (type: Mark["type"]) => `[data-mark^='{"type":"${type}"']`;
const [NUMBER, ROW, CONDITION, WORDS] = [sort("NumberMark"), sort("RowMark"), sort("ConditionMark"), sort("WordsMark")];
const PARAGRAPH = "p, li, td, figcaption";

export const CONTROLS = `${NUMBER}, ${ROW}, ${CONDITION}`;
export const ROWS = ROW;

export const markOf = (element: Element): Mark => JSON.parse(element.getAttribute("data-mark") ?? "");

/** Whether it is a number that comes from nothing that a click could change. `places` are those of typed ones, as JSON. */
export const isFixed = (mark: Mark, places: Set<string>): boolean =>
  mark.type === "NumberMark" &&
  (mark.sources ?? []).every((source) => source.type === "Numeral" && places.has(JSON.stringify(source.at)));

/** A click on an icon or in the gap after a line is a click on its paragraph. Links keep their own meaning. */
export function markedAt(target: Element): Element | null {
  if (target.closest("a[href]")) return null;
  const own = target.closest("[data-mark]");
  return own ?? target.closest(PARAGRAPH)?.querySelector(`span:is(${WORDS}, ${CONDITION})`) ?? null;
}

/** For a printed page, which is white in any theme. Nothing here moves a word. */
export const PAGE_STYLE = `
  span${NUMBER}:not(.is-fixed) { border-radius: 4px; background: #dcebff; box-shadow: 0 0 0 1.5px #dcebff; color: #16407a; }
  mark span${NUMBER}:not(.is-fixed) { background: #ffd968; box-shadow: 0 0 0 1.5px #ffd968; }
  span:is(${ROW}, ${CONDITION}) { text-decoration: underline dotted #7f9fce 1.5px; text-underline-offset: 4px; }
  [data-mark], :is(${PARAGRAPH}):has(span${WORDS}) { cursor: pointer; }
  span:is(${CONTROLS}):not(.is-fixed):is(:hover, :focus-visible, .is-open) { border-radius: 4px; outline: 2px solid #24569b; outline-offset: 1px; }
  :is(${PARAGRAPH}):has(span${WORDS}):hover { border-radius: 4px; background: #f4f6f9; }
  svg a:is(${NUMBER}, ${ROW}):is(:hover, .is-open) rect { fill: #24569b33; stroke: #24569b; }
  .add-row { position: relative; height: 1rem; margin-top: -1rem; }
  .add-row > button { position: absolute; top: 0; right: 0; padding: 1px 6px; border: 0; background: none; color: #24569b;
    font: 12px system-ui, sans-serif; cursor: pointer; }
  .add-row > button:hover { text-decoration: underline; }
`;
