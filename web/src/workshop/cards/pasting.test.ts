import { expect, test } from "vitest";
import { cellsFor, rowsOf } from "./pasting";

const COLUMNS = [
  { name: "name", title: "Name" },
  { name: "cost", title: "Cost" },
  { name: "text", title: "Rules text" },
];

test.each([
  [
    "a\tb\r\nc\td\r\n",
    [
      ["a", "b"],
      ["c", "d"],
    ],
  ],
  [
    "a\t\t\n\t\tb",
    [
      ["a", "", ""],
      ["", "", "b"],
    ],
  ],
  ['"two\nlines"\t"say ""no"""', [["two\nlines", 'say "no"']]],
  ['"Run!" he said\t"Quoted"', [['"Run!" he said', '"Quoted"']]],
  ["", [[""]]],
])("the clipboard's %j", (text, rows) => {
  expect(rowsOf(text)).toEqual(rows);
});

test("a block starts at the selected cell", () => {
  expect(cellsFor("2\tDraw.\n", COLUMNS, { row: 4, column: 1 })).toEqual([
    { row: 4, column: 1, text: "2" },
    { row: 4, column: 2, text: "Draw." },
  ]);
});

test("headings are not pasted, and put each column in its place", () => {
  expect(cellsFor("COST\tname\n3\tWell", COLUMNS, { row: 0, column: 2 })).toEqual([
    { row: 0, column: 1, text: "3" },
    { row: 0, column: 0, text: "Well" },
  ]);
});

test("a column with an unknown heading is not dropped in silence", () => {
  expect(() => cellsFor("Name\tCost\tPower\nWell\t3\t9", COLUMNS, { row: 0, column: 0 })).toThrow("no column “Power”");
});

test.each([
  "My cards\t\n\t\nName\tCost\nWell\t3\n",
  '"Name"\t"Cost"\n"Well"\t"3"',
  "\nName\tCost\n\t\nWell\t3\n\t\n",
  "\ufeffName\tCost\t\r\nWell\t3\t\r\n",
])("%j is pasted as the clean block is", (text) => {
  expect(cellsFor(text, COLUMNS, { row: 2, column: 0 })).toEqual([
    { row: 2, column: 0, text: "Well" },
    { row: 2, column: 1, text: "3" },
  ]);
});

test.each([
  ["Name\tCost\nWell\t3\t9", "no heading"],
  ["Name\tCost\tCost\nWell\t3\t9", "Two columns"],
  ["Mill\t2\nName\tCost\nWell\t3", "above the headings"],
  ["Name;Cost\nWell;3", "text of a CSV file"],
])("no cell of %j is lost", (text, reason) => {
  expect(() => cellsFor(text, COLUMNS, { row: 0, column: 0 })).toThrow(reason);
});

test("an empty cell of a single column keeps its row", () => {
  expect(cellsFor("Cost\n1\n\n3", COLUMNS, { row: 0, column: 0 }).map(({ text }) => text)).toEqual(["1", "", "3"]);
});
