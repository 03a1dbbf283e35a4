// The form for one more row of a table.

import { useState } from "preact/hooks";
import { Dialog, Spinner } from "../../shared/controls";
import { useAnswer } from "../answers";
import { FormButtons } from "../FormButtons";
import type { PaneProps } from "../workshop";
import { CellField, Refusal } from "./controls";
import { cardsIn, useEditing } from "./editing";

export function AddRow({ workshop, project, table, onClose }: PaneProps & { table: string; onClose: () => void }) {
  const { value: grid, failure } = useAnswer(workshop, { type: "rules/OpenGrid", project: project.path, deck: table });
  const { run, isBusy, refusal } = useEditing(workshop);
  const [typed, setTyped] = useState<Record<number, string>>({});
  const title = grid?.decks.find((each) => each.name === table)?.title;
  const fresh = (count = 1): string => {
    const name = `New ${title?.toLowerCase()}${count > 1 ? ` ${count}` : ""}`;
    return grid?.rows.some((row) => row.cells.includes(name)) ? fresh(count + 1) : name;
  };
  const usual: Record<string, string> = { name: fresh(), copies: "1" };
  const texts = grid?.columns.map((column, at) => typed[at] ?? usual[column.name] ?? column.usual ?? "") ?? [];
  const submit = async (event: Event) => {
    event.preventDefault();
    if (!grid || isBusy) return;
    const cells = texts.map((text, column) => ({ row: grid.rows.length, column, text }));
    if (await run({ type: "rules/WriteCells", project: project.path, deck: table, seen: cardsIn(grid), cells }))
      onClose();
  };
  const whyNot = grid?.deck !== table ? "Rows cannot be added to this." : grid.is_read_only && grid.note;
  return (
    <Dialog title={title ? `Add to “${title}”` : "Add a row"} onClose={onClose}>
      {!grid && !failure && <Spinner label="One moment…" />}
      <Refusal text={failure?.message || (grid && whyNot) || null} />
      {grid && !whyNot && (
        <form class="column" onSubmit={submit}>
          <div class="cell-fields">
            {grid.columns.map((column, at) => (
              <CellField
                key={at}
                column={column}
                text={texts[at] ?? ""}
                onText={(text) => setTyped({ ...typed, [at]: text })}
              />
            ))}
          </div>
          <Refusal text={refusal} />
          <FormButtons verb="Add" whyNot={isBusy && "One moment…"} onCancel={onClose} />
        </form>
      )}
    </Dialog>
  );
}
