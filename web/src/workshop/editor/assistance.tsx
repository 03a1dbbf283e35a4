// The language server's completion, hover, definitions and errors, as parts of CodeMirror.

import { acceptCompletion, autocompletion, type CompletionContext } from "@codemirror/autocomplete";
import { syntaxTree } from "@codemirror/language";
import type { Diagnostic } from "@codemirror/lint";
import type { EditorState, Extension, Text } from "@codemirror/state";
import { EditorView, hoverTooltip, keymap } from "@codemirror/view";
import { render } from "preact";
import { Button } from "../../shared/controls";
import type { Place, Problem } from "../messages";
import { capitalised } from "../words";
import type { Workshop } from "../workshop";
import { Markdown } from "./Markdown";

/** A word in a text, as the editor's messages name it. */
export interface Word {
  path: string;
  text: string;
  line: number;
  column: number;
}

const NAME = /[\p{L}\p{N}_]*$/u;
const WHOLE_NAME = /^[\p{L}\p{N}_]*$/u;
/** CodeMirror's pictures for the protocol's kinds. It calls the rest as the protocol does. */
const PICTURES: Record<string, string> = { field: "property", enummember: "enum", event: "method", value: "text" };

export function assistance(workshop: Workshop, path: string, onRename: (word: Word, name: string) => void): Extension {
  const wordAt = ({ doc }: EditorState, at: number): Word => {
    const line = doc.lineAt(at);
    return { path, text: doc.toString(), line: line.number, column: at - line.from };
  };

  const goToDefinition = (word: Word) =>
    workshop.attempt(async () => {
      const place = await workshop.ask({ type: "editor/FindDefinition", ...word });
      if (place) workshop.reveal(place);
      else workshop.notify("That is part of the language itself, or it is not declared anywhere.");
    });

  async function complete(context: CompletionContext) {
    const from = context.matchBefore(NAME)?.from ?? context.pos;
    if (!context.explicit && (isProse(context, from) || !(from < context.pos || context.matchBefore(/[.{]/))))
      return null;
    const request = { type: "editor/Complete", ...wordAt(context.state, context.pos) } as const;
    const offers = await workshop.ask(request).catch(() => []);
    const options = offers.map(({ label, kind, detail, words }, rank) => ({
      label,
      type: PICTURES[kind] ?? kind,
      ...((detail || words) && { info: [detail, words].filter(Boolean).join("\n") }),
      boost: Math.max(-99, 99 - rank),
    }));
    return { from, options, validFor: WHOLE_NAME };
  }

  const hover = hoverTooltip(async ({ state }, at) => {
    const range = state.wordAt(at);
    const word = wordAt(state, at);
    const about = range && (await workshop.ask({ type: "editor/Hover", ...word }).catch(() => null));
    if (!range || !about) return null;
    const dom = Object.assign(document.createElement("div"), { className: "about-name column" });
    render(
      <>
        <Markdown text={about} />
        <div class="row">
          <Button onClick={() => goToDefinition(word)}>Go to its rule</Button>
          {!state.readOnly && (
            <Button onClick={() => onRename(word, state.sliceDoc(range.from, range.to))}>Rename</Button>
          )}
        </div>
      </>,
      dom,
    );
    return { pos: range.from, end: range.to, create: () => ({ dom, destroy: () => render(null, dom) }) };
  });

  return [
    autocompletion({ override: [complete], activateOnTypingDelay: 250 }),
    hover,
    keymap.of([
      { key: "Tab", run: acceptCompletion },
      { key: "F12", run: ({ state }) => Boolean(goToDefinition(wordAt(state, state.selection.main.head))) },
    ]),
    EditorView.domEventHandlers({
      mousedown(event, view) {
        const at = event.ctrlKey || event.metaKey ? view.posAtCoords(event) : null;
        return at !== null && Boolean(goToDefinition(wordAt(view.state, at)));
      },
    }),
  ];
}

/** Someone who is writing a sentence or a comment wants no names offered. */
function isProse({ state }: CompletionContext, at: number): boolean {
  const sort = syntaxTree(state).resolveInner(at, 1).name;
  const before = state.sliceDoc(state.doc.lineAt(at).from, at);
  const isInHole = before.lastIndexOf("{") > before.lastIndexOf("}");
  return !isInHole && [sort, syntaxTree(state).resolveInner(at, -1).name].some((each) => /string|comment/.test(each));
}

/** The text may have changed since the place was found. */
export function rangeOf({ line = 1, column = 0, end_column = 0 }: Place, doc: Text): { from: number; to: number } {
  const { from, to } = doc.line(Math.min(Math.max(line, 1), doc.lines));
  return { from: Math.min(from + column, to), to: Math.min(from + Math.max(column, end_column), to) };
}

export function diagnosticsIn(path: string, problems: Problem[], doc: Text): Diagnostic[] {
  return problems.flatMap(({ severity, title, hint, place }) => {
    const message = [title, hint].filter(Boolean).map(capitalised).join("\n");
    return place?.path === path ? [{ ...rangeOf(place, doc), severity, message }] : [];
  });
}
