/** The workshop and a published game put the table on their own page, so a rule of one could restyle the other. */
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";

const PARTS = ["table", "workshop", "site"];

function textsIn(part: string, ending: string): string[] {
  const folder = join(import.meta.dirname, "../src", part);
  const names = readdirSync(folder, { recursive: true, encoding: "utf-8" }).filter((name) => name.endsWith(ending));
  return names.map((name) => readFileSync(join(folder, name), "utf-8"));
}

function found(texts: string[], pattern: RegExp): string[] {
  return texts.flatMap((text) => [...text.matchAll(pattern)].map((match) => match[1] ?? ""));
}

/** The classes that start a selector, and so match anywhere on the page. */
function styledBy(part: string): Set<string> {
  return new Set(found(textsIn(part, ".css"), /^ {0,2}\w*\.([\w-]+).*[{,]$/gm));
}

function usedBy(part: string): string[] {
  const written = found(textsIn(part, ".tsx"), /\bclass=("[^"]*"|\{.*\})/g);
  return found(written, /["`]([^"`]*)["`]/g).flatMap((classes) => classes.split(" "));
}

test.each(PARTS)("the styles of %s reach no other part", (part) => {
  const styled = styledBy(part);
  expect(usedBy(part).some((name) => styled.has(name))).toBe(true);
  const others = PARTS.filter((other) => other !== part).flatMap(usedBy);
  expect([...new Set(others)].filter((name) => styled.has(name))).toEqual([]);
});
