// What a spreadsheet puts on the clipboard, and which cells of the grid that fills.

import type { CellText, Column } from "../messages";

/** A cell is in quotation marks only if it holds a line break, a tab or a quotation mark. */
const CELL = /"((?:[^"]|"")*)"(?=\t|\r|\n|$)|[^\t\r\n]*/y;

/** For headings under a title. */
const ROWS_SEARCHED = 5;

export function rowsOf(text: string): string[][] {
  const rows: string[][] = [[]];
  const whole = text
    .replace(/^\ufeff/, "")
    .replace(/\r\n?/g, "\n")
    .replace(/\n$/, "");
  // Some programs put quotation marks round every cell, which shows in the first row.
  const quotesAll = /^"[^"\n]*"(?:\t"[^"\n]*")+\n/.test(whole);
  for (let at = 0; at <= whole.length; at = CELL.lastIndex + 1) {
    CELL.lastIndex = at;
    const [typed = "", inside] = CELL.exec(whole) ?? [];
    rows
      .at(-1)
      ?.push(inside !== undefined && (quotesAll || /[\t\n"]/.test(inside)) ? inside.replaceAll('""', '"') : typed);
    if (whole[CELL.lastIndex] === "\n") rows.push([]);
  }
  return rows;
}

const loosely = (title: string) => title.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");

const isFilled = (text: string | undefined) => Boolean(text?.trim());

/**
 * The block starts at the selected cell. If it has the grid's own headings, in any order and under any title, each
 * column goes under its heading. Throws if a column would then be lost.
 */
export function cellsFor(text: string, columns: Column[], start: { row: number; column: number }): CellText[] {
  const rows = rowsOf(text);
  const placeOf = (title: string) =>
    columns.findIndex((each) => loosely(title) && [each.title, each.name].map(loosely).includes(loosely(title)));
  const isHeading = (row: string[]) =>
    row.filter((title) => placeOf(title) >= 0).length > row.filter(isFilled).length / 2;
  const first = rows.find((row) => row.some(isFilled)) ?? [];
  const parts = first.length === 1 ? (first[0] ?? "").split(/[,;]/) : [];
  if (parts.length > 1 && isHeading(parts)) {
    throw new Error("That is the text of a CSV file. Open it in your spreadsheet program, and copy its cells there.");
  }
  // One word such as “Cost” could be a cell, so it is a heading only at the very top, and with more below it.
  const heading =
    rows.slice(0, ROWS_SEARCHED).find((row) => row.filter(isFilled).length > 1 && isHeading(row)) ??
    (rows.length > 1 && isHeading(first) ? first : null);
  if (!heading) return placed(rows, start.row, (at) => start.column + at);
  const top = rows.indexOf(heading);
  if (rows.slice(0, top).some((row) => row.filter(isFilled).length > 1)) {
    throw new Error("There are cells above the headings. Copy from the headings down, or copy no headings.");
  }
  const rest = rows.slice(top + 1);
  const places = heading.map(placeOf);
  // Without names, an empty row may stand for a card whose cells are empty.
  const hasNames = places.some((place) => columns[place]?.name === "name");
  const below = rest.filter((row) => !hasNames || row.some(isFilled));
  const lost = below.flatMap((row) => [...row.keys()].filter((at) => isFilled(row[at]) && (places[at] ?? -1) < 0));
  if (lost.some((at) => !isFilled(heading[at])))
    throw new Error("A column has no heading. Give it one, or paste without it.");
  if (lost.length) {
    const strangers = [...new Set(lost)].map((at) => heading[at]);
    throw new Error(`There is no column “${strangers.join("” or “")}” here. Add it first, or paste without it.`);
  }
  const twice = heading.find((_, at) => (places[at] ?? -1) >= 0 && places.indexOf(places[at] ?? -1) < at);
  if (twice) throw new Error(`Two columns are headed “${twice}”. Paste only one of them.`);
  return placed(below, start.row, (at) => places[at] ?? -1);
}

const placed = (rows: string[][], top: number, columnOf: (at: number) => number): CellText[] =>
  rows.flatMap((cells, down) =>
    cells.map((text, at) => ({ row: top + down, column: columnOf(at), text })).filter(({ column }) => column >= 0),
  );
