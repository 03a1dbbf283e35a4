// The grid itself. It works as a spreadsheet does: select a cell, and type or paste.

import type { ComponentChildren } from "preact";
import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import type { CellText, Column, Grid } from "../messages";
import { pictureDrop } from "./pictures";

export interface Cursor {
  row: number;
  column: number;
}

/** What has been typed in a cell, until the grid has it. One that was refused stays, to be put right. */
export type Typed = Record<string, { text: string; state: "sent" | "saved" | "refused" }>;
export const keyOf = ({ row, column }: Cursor) => `${row} ${column}`;

interface Props {
  grid: Grid;
  /** The rows that are drawn. The one past the last is for a new card. */
  rows: number[];
  cursor: Cursor;
  typed: Typed;
  onCursor: (cursor: Cursor) => void;
  onWrite: (cell: CellText) => void;
  onPaste: (text: string) => void;
  onArt: (card: string, file: File) => void;
}

const MOVES: Record<string, [number, number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export function Cells({ grid, rows, cursor, typed, onCursor, onWrite, onPaste, onArt }: Props) {
  const [editing, setEditing] = useState<{ start: string } | null>(null);
  const table = useRef<HTMLTableElement>(null);
  const wantsFocus = useRef(false);
  const textAt = (at: Cursor) => typed[keyOf(at)]?.text ?? grid.rows[at.row]?.cells[at.column] ?? "";
  const begin = (start: string) => !grid.is_read_only && setEditing({ start });
  const move = (down: number, across: number) => {
    const row = Math.min(Math.max(cursor.row + down, 0), grid.rows.length - Number(grid.is_read_only ?? false));
    wantsFocus.current = true;
    onCursor({ row, column: Math.min(Math.max(cursor.column + across, 0), grid.columns.length - 1) });
  };
  const finish = (text: string | null, step?: [number, number]) => {
    setEditing(null);
    if (text !== null && (text !== textAt(cursor) || typed[keyOf(cursor)]?.state === "refused"))
      onWrite({ ...cursor, text });
    if (step) move(...step);
  };

  useLayoutEffect(() => {
    if (wantsFocus.current && !editing) table.current?.querySelector<HTMLElement>("[aria-selected=true]")?.focus();
    wantsFocus.current = false;
  });

  // A cell is not a box to type in, so the browser tells the document of the clipboard.
  useEffect(() => {
    const listen = (event: ClipboardEvent) => {
      if (editing || !table.current?.contains(document.activeElement)) return;
      event.preventDefault();
      if (event.type === "copy") event.clipboardData?.setData("text/plain", textAt(cursor));
      else onPaste(event.clipboardData?.getData("text/plain") ?? "");
    };
    const listening = new AbortController();
    for (const type of ["copy", "paste"] as const) document.addEventListener(type, listen, listening);
    return () => listening.abort();
  });

  const onKey = (event: KeyboardEvent) => {
    const { key } = event;
    const step = MOVES[key];
    if (editing || event.ctrlKey || event.metaKey) return;
    if (step) move(...step);
    else if (key === "Enter" || key === "F2") begin(textAt(cursor));
    else if ((key === "Delete" || key === "Backspace") && !grid.is_read_only) finish("");
    else if (key.length === 1) begin(key);
    else return;
    event.preventDefault();
  };

  const cell = (row: number, column: Column, place: number): ComponentChildren => {
    const at = { row, column: place };
    const isSelected = keyOf(at) === keyOf(cursor);
    const sorts = [column.is_number && "is-number", column.is_words && "is-words", column.name === "name" && "is-name"];
    return (
      // biome-ignore lint/a11y/useKeyWithClickEvents: the table takes the keys
      <td
        key={place}
        // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: its table is a grid
        role="gridcell"
        class={[...sorts, typed[keyOf(at)] && `is-${typed[keyOf(at)]?.state}`].filter(Boolean).join(" ")}
        aria-selected={isSelected}
        tabIndex={isSelected ? 0 : -1}
        onClick={() => (!isSelected ? onCursor(at) : !editing && begin(textAt(at)))}
      >
        <div>{textAt(at) || (row === grid.rows.length && column.name === "name" && <i>Type or paste here</i>)}</div>
        {isSelected && editing && (
          <CellEditor column={column} start={editing.start} onDone={finish} onPaste={onPaste} />
        )}
      </td>
    );
  };

  return (
    // biome-ignore lint/a11y/noNoninteractiveElementToInteractiveRole: a grid is a table whose cells can be chosen
    <table ref={table} class="cells" role="grid" aria-label="Cards" onKeyDown={onKey}>
      <thead>
        <tr>
          {grid.columns.map(({ title, name }, place) => (
            <th
              key={place}
              class={name ? undefined : "is-unread"}
              title={name ? undefined : "The cards do not use this column."}
            >
              {title || <span class="visually-hidden">No heading</span>}
            </th>
          ))}
        </tr>
      </thead>
      <tbody>
        {rows.map((row) => {
          const card = grid.rows[row]?.card;
          const sorts = [grid.rows[row]?.is_left_out && "is-left-out", row === cursor.row && "is-current"];
          return (
            <tr
              key={row}
              class={sorts.filter(Boolean).join(" ")}
              {...(card && pictureDrop((file) => onArt(card, file)))}
            >
              {grid.columns.map((column, place) => cell(row, column, place))}
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}

interface EditorProps {
  column: Column;
  start: string;
  /** With null, nothing changes. */
  onDone: (text: string | null, step?: [number, number]) => void;
  onPaste: (text: string) => void;
}

function CellEditor({ column, start, onDone, onPaste }: EditorProps) {
  const box = useRef<HTMLTextAreaElement>(null);
  const isDone = useRef(false);
  const done: typeof onDone = (...result) => {
    if (!isDone.current) onDone(...result);
    isDone.current = true;
  };
  useLayoutEffect(() => {
    if (box.current) box.current.value = start;
    box.current?.focus();
  }, []);
  const onKey = (event: KeyboardEvent) => {
    const text = box.current?.value ?? "";
    event.stopPropagation();
    if (event.key === "Escape") done(null, [0, 0]);
    else if (event.key === "Tab") done(text, [0, event.shiftKey ? -1 : 1]);
    else if (event.key === "Enter" && !event.shiftKey && !event.isComposing) done(text, [1, 0]);
    else return;
    event.preventDefault();
  };
  const takeBlock = (event: ClipboardEvent) => {
    const text = event.clipboardData?.getData("text/plain") ?? "";
    if (!text.includes("\t")) return;
    event.preventDefault();
    event.stopPropagation();
    done(null, [0, 0]);
    onPaste(text);
  };
  const steps = column.is_number && /^-?\d*$/.test(start) ? [-1, 1].map((by) => String(Number(start) + by)) : [];
  const choices = column.choices?.length ? column.choices : steps;
  return (
    <div class="cell-editor">
      <textarea
        ref={box}
        rows={column.is_words ? 4 : 1}
        aria-label={column.title}
        onKeyDown={onKey}
        onPaste={takeBlock}
        onBlur={({ currentTarget }) => done(currentTarget.value)}
      />
      {choices.length > 0 && (
        <div class="cell-choices">
          {choices.map((choice) => (
            <button
              key={choice}
              type="button"
              tabIndex={-1}
              onMouseDown={(event) => event.preventDefault()}
              onClick={(event) => {
                event.stopPropagation();
                done(choice, [0, 0]);
              }}
            >
              {choice}
            </button>
          ))}
        </div>
      )}
    </div>
  );
}
