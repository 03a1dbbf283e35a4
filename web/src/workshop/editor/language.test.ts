import { StringStream } from "@codemirror/language";
import { expect, test } from "vitest";
import { rulesParser } from "./language";

/** Each coloured piece of the text, after its sort. */
function coloured(text: string): string[] {
  const parser = rulesParser({ joining: "(?<!\\.)\\bif\\b", literal: "\\byes\\b" });
  const state = parser.startState?.(4);
  const pieces: [string | null, string][] = [];
  for (const line of text.split("\n")) {
    for (const stream = new StringStream(line, 4, 4); state && !stream.eol(); stream.start = stream.pos) {
      const sort = parser.token(stream, state);
      expect(stream.pos).toBeGreaterThan(stream.start);
      const last = pieces.at(-1);
      if (last?.[0] === sort) last[1] += stream.current();
      else pieces.push([sort, stream.current()]);
    }
  }
  return pieces.flatMap(([sort, piece]) => (sort ? [`${sort} ${piece}`] : []));
}

test.each([
  ["if card.if: Épée = yes # 1", ["keyword if", "typeName Épée", "number yes", "comment # 1"]],
  ['"if {3} \\" #" [goal]', ['string "if ', "meta {", "number 3", "meta }", 'string  \\" #"', "meta [goal]"]],
  ['"goes on\n    if indented\nif not', ['string "goes on    if indented', "keyword if"]],
  ['"open {x" if', ['string "open ', "meta {", 'string "', "keyword if"]],
  ['| if "a" | 12 |\nif', ["meta |", "meta |", "number 12", "meta |", "keyword if"]],
])("%s", (text, pieces) => expect(coloured(text)).toEqual(pieces));
