// Indentation has a meaning in rules, so a line that wraps goes on further in than it began.

import { Decoration, EditorView } from "@codemirror/view";

const FURTHER = 2;

export const hangingIndent = EditorView.decorations.compute(["doc"], ({ doc }) => {
  const byDepth = new Map<number, Decoration>();
  const lines = [];
  let from = 0;
  for (const text of doc.iterLines()) {
    const depth = text.search(/\S|$/) + FURTHER;
    const decoration = byDepth.get(depth) ?? Decoration.line({ attributes: { style: `--hang: ${depth}ch` } });
    byDepth.set(depth, decoration);
    lines.push(decoration.range(from));
    from += text.length + 1;
  }
  return Decoration.set(lines);
});
