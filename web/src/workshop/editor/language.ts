// Highlights rules. Which words are keywords is decided by the patterns that all our highlighters share.

import { HighlightStyle, StreamLanguage, type StreamParser, type StringStream } from "@codemirror/language";
import { tags } from "@lezer/highlight";

type Mode = "code" | "row" | "text" | "curled" | "hole";
interface State {
  /** The innermost is last. */
  modes: Mode[];
}

const NAMES: [RegExp, string | null][] = [
  [/[0-9]+(?![\p{L}\p{N}_])/uy, "number"],
  [/\p{Lu}[\p{L}\p{N}_]*/uy, "typeName"],
  [/[\p{L}\p{N}_]+/uy, null],
];
const TAGS = /(?<=["”] *)\[[\w, :./-]*\](?= *(?:#|$))/y;
const CLOSERS: Partial<Record<Mode, string>> = { text: '"', curled: "”" };

export function rulesParser(patterns: Record<string, string>): StreamParser<State> {
  const keywords = Object.entries(patterns).map(([sort, pattern]): [RegExp, string] => [
    new RegExp(pattern, "y"),
    sort === "literal" ? "number" : "keyword",
  ]);
  const words: [RegExp, string | null][] = [[TAGS, "meta"], ...keywords, ...NAMES];

  function code(stream: StringStream, { modes }: State): string | null {
    const quote = stream.eat(/["“]/);
    if (quote) {
      modes.push(quote === '"' ? "text" : "curled");
      return "string";
    }
    const found = words.find(([pattern]) => take(stream, pattern));
    if (!found) stream.next();
    return found?.[1] ?? null;
  }

  function token(stream: StringStream, state: State): string | null {
    const { modes } = state;
    if (stream.sol()) {
      // A text goes on over indented lines, and anything else ends with its line.
      const text = modes.find((mode) => CLOSERS[mode]);
      modes.splice(1, modes.length, ...(text && /^ +\S/.test(stream.string) ? [text] : []));
    }
    const mode = modes.at(-1) ?? "code";
    if (mode === "hole" ? stream.eat("}") : mode !== "code" && stream.eat("{")) {
      mode === "hole" ? modes.pop() : modes.push("hole");
      return "meta";
    }
    if (CLOSERS[mode]) {
      if (stream.eat(CLOSERS[mode])) modes.pop();
      else stream.match(/^\\.|^[^"”\\{]+|^./);
      return "string";
    }
    if (mode === "hole") {
      if (!/["|]/.test(stream.peek() ?? "")) return code(stream, state);
      modes.pop();
      return token(stream, state);
    }
    if (stream.eat("|")) {
      if (mode === "code") modes.push("row");
      return "meta";
    }
    if (stream.eatSpace()) return null;
    if (mode === "row") {
      if (stream.match(/^-?[0-9]+(?= *\|)/)) return "number";
      stream.match(/^[^|{\s]+/);
      return null;
    }
    return stream.match(/^#.*/) ? "comment" : code(stream, state);
  }

  return {
    name: "rules",
    startState: () => ({ modes: ["code"] }),
    copyState: ({ modes }) => ({ modes: [...modes] }),
    token,
    blankLine: ({ modes }) => void modes.splice(1),
    languageData: { commentTokens: { line: "#" } },
  };
}

/** Unlike `stream.match`, it lets a pattern look behind. */
function take(stream: StringStream, pattern: RegExp): boolean {
  pattern.lastIndex = stream.pos;
  const length = pattern.exec(stream.string)?.[0].length ?? 0;
  stream.pos += length;
  return length > 0;
}

export const rulesLanguage = (patterns: Record<string, string>) => StreamLanguage.define(rulesParser(patterns));

export const COLOURS = HighlightStyle.define(
  (["keyword", "string", "number", "typeName", "meta", "comment"] as const).map((name) => ({
    tag: tags[name],
    class: `written-${name}`,
  })),
);
