// Small decisions for the tests.

import type { Decision, Offered, Option, Question } from "../messages";

const SORTS: Record<string, Question["sort"]> = { Ship: "thing", Card: "thing", Space: "space" };

/** `Ship:a` is a thing, `Ship:a+Ship:b` a list of things, and anything else a number. */
function optionOf(word: string): Option {
  const keys = word.includes(":") ? word.split("+").filter(Boolean) : [];
  return { spelled: word, words: word, keys };
}

/** An action whose moves have these arguments. */
export function action(name: string, ...moves: string[]): Offered {
  const given = moves.map((move) => move.split(" ").filter(Boolean));
  const columns = (given[0] ?? []).map((_, place) => [...new Set(given.map((words) => words[place] ?? ""))]);
  const sortOf = (words: string[]) =>
    words.some((word) => word.includes("+")) ? "things" : (SORTS[words[0]?.split(":")[0] ?? ""] ?? "number");
  return {
    name,
    questions: columns.map((words) => ({ label: "", sort: sortOf(words), options: words.map(optionOf) })),
    moves: given.map((words) => [
      [name, ...words].join(" "),
      words.map((word, place) => columns[place]?.indexOf(word) ?? -1),
    ]),
  };
}

export const decision = (...actions: Offered[]): Decision => ({ seat: 0, prompt: [{ text: "Go on." }], actions });
