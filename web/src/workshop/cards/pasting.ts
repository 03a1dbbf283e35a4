// What a spreadsheet puts on the clipboard, and which cells of the grid that fills.

import type { CellText, Column } from "../messages";

/** A cell is in quotation marks only if it holds a line break, a tab or a quotation mark. */
const CELL = /"((?:[^"]|"")*)"(?=\t|\r|\n|$)|[^\t\r\n]*/y;

export function rowsOf(text: string): string[][] {
  const rows: string[][] = [[]];
  const whole = text.replace(/\r\n?/g, "\n").replace(/\n$/, "");
  for (let at = 0; at <= whole.length; at = CELL.lastIndex + 1) {
    CELL.lastIndex = at;
    const [typed = "", inside] = CELL.exec(whole) ?? [];
    rows.at(-1)?.push(inside !== undefined && /[\t\n"]/.test(inside) ? inside.replaceAll('""', '"') : typed);
    if (whole[CELL.lastIndex] === "\n") rows.push([]);
  }
  return rows;
}

const loosely = (title: string) => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

/**
 * The block starts at the selected cell. If its first row is the grid's own headings, in any order, each column goes
 * under its heading. Throws if it has a further heading, since those cells would be lost.
 */
export function cellsFor(text: string, columns: Column[], start: { row: number; column: number }): CellText[] {
  const [first = [], ...below] = rowsOf(text);
  const placeOf = (title: string) =>
    columns.findIndex((each) => loosely(title) && [each.title, each.name].map(loosely).includes(loosely(title)));
  const places = first.map(placeOf);
  const known = places.filter((place) => place >= 0).length;
  const hasHeadings = below.length > 0 && known > first.filter((title) => title.trim()).length / 2;
  const strangers = first.filter((_, at) => places[at] === -1 && below.some((row) => row[at]?.trim()));
  if (hasHeadings && strangers.length) {
    throw new Error(`There is no column “${strangers.join("” or “")}” here. Add it first, or paste without it.`);
  }
  return (hasHeadings ? below : [first, ...below]).flatMap((cells, down) =>
    cells
      .map((text, at) => ({
        row: start.row + down,
        column: hasHeadings ? (places[at] ?? -1) : start.column + at,
        text,
      }))
      .filter(({ column }) => column >= 0),
  );
}
