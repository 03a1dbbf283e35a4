// Makes the rulebook and the reference clickable.

import { useEffect, useState } from "preact/hooks";
import type { At } from "../messages";
import type { Workshop } from "../workshop";
import { AddRow } from "./AddRow";
import { CONTROLS, isFixed, markedAt, markOf, PAGE_STYLE, ROWS } from "./marks";
import { type Clicked, Popover } from "./Popover";

interface Props {
  workshop: Workshop;
  /** After each edit, it is a new document. */
  page: Document;
  frame: HTMLIFrameElement;
  /** The numbers that are only typed in words. */
  fixed: At[];
}

export function ClickablePage({ workshop, page, frame, fixed }: Props) {
  const [clicked, setClicked] = useState<Clicked | null>(null);
  const [table, setTable] = useState<string | null>(null);

  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    const open = (event: Event) => {
      const element = markedAt(event.target as Element);
      const isSelecting = page.getSelection()?.isCollapsed === false && !element?.matches(CONTROLS);
      setClicked(element && !isSelecting ? { element, frame, mark: markOf(element) } : null);
    };
    const onKey = (event: KeyboardEvent) => {
      if (event.key === "Escape") setClicked(null);
      if (!["Enter", " "].includes(event.key) || !(event.target as Element).matches(CONTROLS)) return;
      event.preventDefault();
      open(event);
    };
    page.addEventListener("click", open, options);
    page.addEventListener("keydown", onKey, options);
    page.addEventListener("wheel", () => setClicked(null), { ...options, passive: true });
    const added = addControls(page, fixed, setTable);
    return () => {
      listening.abort();
      for (const element of added) element.remove();
    };
  }, [page, frame]);

  const project = workshop.project.value;
  if (!project) return null;
  return (
    <>
      {clicked && <Popover workshop={workshop} project={project} clicked={clicked} onClose={() => setClicked(null)} />}
      {table && <AddRow workshop={workshop} project={project} table={table} onClose={() => setTable(null)} />}
    </>
  );
}

/** Shows what can be clicked, lets the keyboard reach it, and puts a button under each table. */
function addControls(page: Document, fixed: At[], onAddRow: (table: string) => void): Element[] {
  const added: Element[] = [Object.assign(page.createElement("style"), { textContent: PAGE_STYLE })];
  page.head.append(...added);
  const places = new Set(fixed.map((at) => JSON.stringify(at)));
  for (const control of page.querySelectorAll(`span:is(${CONTROLS})`)) {
    if (isFixed(markOf(control), places)) control.classList.add("is-fixed");
    else Object.assign(control, { tabIndex: 0, role: "button" });
  }
  for (const table of page.querySelectorAll("table")) {
    const first = table.querySelector(ROWS);
    const mark = first && markOf(first);
    if (mark?.type !== "RowMark") continue;
    const holder = Object.assign(page.createElement("div"), { className: "add-row" });
    const onclick = () => onAddRow(mark.kind);
    holder.append(Object.assign(page.createElement("button"), { textContent: "+ Add a row", onclick }));
    table.parentElement?.after(holder);
    added.push(holder);
  }
  return added;
}
