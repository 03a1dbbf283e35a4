// One file in CodeMirror. It has no history of its own, since Undo goes across files.

import { defaultKeymap, indentWithTab } from "@codemirror/commands";
import { bracketMatching, indentService, indentUnit, syntaxHighlighting } from "@codemirror/language";
import { lintGutter, setDiagnostics } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Extension } from "@codemirror/state";
import { EditorView, highlightActiveLine, keymap, lineNumbers } from "@codemirror/view";
import type { RefObject } from "preact";
import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import type { TextFile } from "../files";
import type { Problem } from "../messages";
import type { Workshop } from "../workshop";
import { assistance, diagnosticsIn, rangeOf, type Word } from "./assistance";
import { hangingIndent } from "./hanging";
import { COLOURS, rulesLanguage } from "./language";

interface Props {
  workshop: Workshop;
  file: TextFile;
  isReadOnly: boolean;
  keywords: Record<string, string>;
  problems: Problem[] | undefined;
  view: RefObject<EditorView | null>;
  onRename: (word: Word, name: string) => void;
}

const INDENT = "    ";
const FROM_ELSEWHERE = Annotation.define<boolean>();

export function Editor({ workshop, file, isReadOnly, keywords, problems, view, onRename }: Props) {
  const parent = useRef<HTMLDivElement>(null);
  const place = workshop.place.value;

  useLayoutEffect(() => {
    const scrolls = workshop.kept("scrolls", () => new Map<string, ReturnType<EditorView["scrollSnapshot"]>>());
    const forRules = [rulesLanguage(keywords), EditorView.lineWrapping, hangingIndent];
    const scrollTo = scrolls.get(file.path);
    const editor = new EditorView({
      parent: parent.current as Element,
      doc: file.text.peek() ?? "",
      extensions: [
        file.path.endsWith(".rules") ? [forRules, assistance(workshop, file.path, onRename)] : [],
        EditorState.readOnly.of(isReadOnly),
        EditorView.contentAttributes.of({ "aria-label": `The text of ${file.path}`, tabindex: "0" }),
        typingInto(file, workshop),
        BASICS,
      ],
      ...(scrollTo && { scrollTo }),
    });
    view.current = editor;
    const unsubscribe = file.text.subscribe((text) => text !== null && follow(editor, text));
    return () => {
      unsubscribe();
      scrolls.set(file.path, editor.scrollSnapshot());
      editor.destroy();
    };
  }, [file]);

  useEffect(() => {
    const editor = view.current;
    // Places in an earlier text would be wrong. The marks that are there move with the typing until new ones come.
    if (!editor || !problems || !file.isSaved) return;
    editor.dispatch(setDiagnostics(editor.state, diagnosticsIn(file.path, problems, editor.state.doc)));
  }, [view, file, problems]);

  useEffect(() => {
    const editor = view.current;
    if (!editor || place?.path !== file.path || !("line" in place)) return;
    const { from, to } = rangeOf(place, editor.state.doc);
    editor.dispatch({
      selection: { anchor: from, head: to },
      effects: EditorView.scrollIntoView(from, { y: "center" }),
    });
    editor.focus();
    workshop.place.value = { path: file.path };
  }, [workshop, view, file, place]);

  return <div class="editor" ref={parent} />;
}

function typingInto(file: TextFile, workshop: Workshop): Extension {
  return [
    EditorView.updateListener.of(({ docChanged, transactions, state }) => {
      const isTyped = docChanged && !transactions.some((each) => each.annotation(FROM_ELSEWHERE));
      if (isTyped) workshop.files.type(file, state.doc.toString());
    }),
    EditorView.domEventHandlers({
      beforeinput({ inputType, data }, editor) {
        // The browser's Edit menu sends these.
        if (inputType.startsWith("history")) void workshop.take(inputType === "historyUndo" ? "undo" : "redo");
        // Dictation sends several lines at once. Read back from the page, they can cost line ends elsewhere in the file.
        else if (inputType === "insertText" && data?.includes("\n") && !editor.state.readOnly) {
          editor.dispatch(editor.state.replaceSelection(data), { scrollIntoView: true });
        } else return false;
        return true;
      },
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length && workshop.addFiles([...dataTransfer.files])),
    }),
  ];
}

/** Takes on a text that was changed elsewhere, by replacing only the part that differs, and shows that part. */
function follow(editor: EditorView, text: string): void {
  const old = editor.state.doc.toString();
  if (old === text) return;
  const shorter = Math.min(old.length, text.length);
  let [from, tail] = [0, 0];
  while (from < shorter && old[from] === text[from]) from++;
  while (tail < shorter - from && old.at(-1 - tail) === text.at(-1 - tail)) tail++;
  editor.dispatch({
    changes: { from, to: old.length - tail, insert: text.slice(from, text.length - tail) },
    selection: { anchor: text.length - tail },
    scrollIntoView: true,
    annotations: FROM_ELSEWHERE.of(true),
  });
}

const BASICS = [
  lineNumbers(),
  lintGutter(),
  highlightActiveLine(),
  bracketMatching(),
  search({ top: true }),
  syntaxHighlighting(COLOURS),
  indentUnit.of(INDENT),
  indentService.of((context, at) => {
    const { text } = context.lineAt(at, -1);
    return text.search(/\S|$/) + (text.trimEnd().endsWith(":") ? INDENT.length : 0);
  }),
  keymap.of([...defaultKeymap, ...searchKeymap, indentWithTab]),
];
