// A deck as a grid, beside the card that is selected.

import { signal } from "@preact/signals";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Field, Menu, Notice, Spinner } from "../../shared/controls";
import { useAnswer } from "../answers";
import { toBase64 } from "../bytes";
import { chooseFiles } from "../dropping";
import { FormButtons } from "../FormButtons";
import { CardForm } from "../house_rules/CardForm";
import { Refusal, Select } from "../house_rules/controls";
import { cardsIn, type Editing, useEditing } from "../house_rules/editing";
import type { CardView, CellText, Grid } from "../messages";
import { Preview } from "../previews/Preview";
import { capitalised } from "../words";
import type { PaneProps } from "../workshop";
import { Cells, type Cursor, keyOf, type Typed } from "./Cells";
import { ClickableFace } from "./Face";
import { LayoutEditor } from "./LayoutEditor";
import { cellsFor } from "./pasting";
import { PICTURES, pictureDrop } from "./pictures";
import "./cards.css";

const ROWS_AT_ONCE = 150;

export function CardsPane(props: PaneProps) {
  const { workshop, project } = props;
  const deck = workshop.kept(`deck of ${project.path}`, () => signal(""));
  const answer = useAnswer(workshop, { type: "rules/OpenGrid", project: project.path, deck: deck.value });
  return (
    <Preview answer={answer} doing="Reading the cards…">
      {(grid) =>
        grid ? (
          <Deck key={grid.deck} {...props} grid={grid} onDeck={(name) => (deck.value = name)} />
        ) : (
          <p class="sheet muted">
            This game has no cards, and no other table. To start from a spreadsheet of cards, drop it on the gallery.
          </p>
        )
      }
    </Preview>
  );
}

type DeckProps = PaneProps & { grid: Grid };

function Deck({ onDeck, ...props }: DeckProps & { onDeck: (name: string) => void }) {
  const { workshop, project, grid } = props;
  const editing = useEditing(workshop);
  const [wanted, setCursor] = useState<Cursor>({ row: 0, column: 0 });
  const [typed, setTyped] = useState<Typed>({});
  const [dialog, setDialog] = useState<"column" | "card" | null>(null);
  const about = { project: project.path, deck: grid.deck };
  const seen = cardsIn(grid);
  const height = grid.rows.length + Number(!grid.is_read_only);
  const cursor = { row: Math.min(wanted.row, height - 1), column: Math.min(wanted.column, grid.columns.length - 1) };
  const start = cursor.row - (cursor.row % ROWS_AT_ONCE);
  const rows = Array.from({ length: Math.min(ROWS_AT_ONCE, height - start) }, (_, down) => start + down);

  useEffect(() => {
    setTyped((old) => Object.fromEntries(Object.entries(old).filter(([, { state }]) => state === "sent")));
  }, [grid]);
  const write = async (cell: CellText) => {
    const note = (state: Typed[string]["state"]) =>
      setTyped((old) => ({ ...old, [keyOf(cell)]: { text: cell.text, state } }));
    note("sent");
    note((await editing.run({ type: "rules/WriteCells", ...about, seen, cells: [cell] })) ? "saved" : "refused");
  };
  const paste = (text: string) =>
    workshop.attempt(async () => {
      if (grid.is_read_only) throw new Error(grid.note);
      if (!text) throw new Error("Copy some cells in your spreadsheet first.");
      await editing.run({ type: "rules/WriteCells", ...about, seen, cells: cellsFor(text, grid.columns, cursor) });
    });
  const pasteFromClipboard = () =>
    navigator.clipboard.readText().then(paste, () => workshop.notify("Click a cell, and press Ctrl+V or ⌘V.", "bad"));
  const giveArt = (card: string, file: File) =>
    workshop.attempt(async () =>
      editing.run({ type: "rules/DropArt", ...about, card, file: file.name, data: await toBase64(file) }),
    );
  const addRow = async () => {
    const column = Math.max(
      0,
      grid.columns.findIndex(({ name }) => name === "name"),
    );
    const names = new Set(grid.rows.map(({ cells }) => cells[column]));
    const fresh = (count: number): string => (names.has(`New card ${count}`) ? fresh(count + 1) : `New card ${count}`);
    setCursor({ row: grid.rows.length, column });
    await write({ row: grid.rows.length, column, text: fresh(1) });
  };
  const fixed = grid.is_read_only && grid.note;

  return (
    <div class="cards-pane">
      <div class="tool-bar">
        <select aria-label="Deck" value={grid.deck} onChange={({ currentTarget }) => onDeck(currentTarget.value)}>
          {grid.decks.map(({ name, title }) => (
            <option key={name} value={name}>
              {title}
            </option>
          ))}
        </select>
        <span class="spacer">{editing.isBusy && <Spinner label="Saving…" />}</span>
        <Button whyNot={fixed} onClick={pasteFromClipboard}>
          Paste
        </Button>
        <Menu label="Add">
          <Button whyNot={fixed} onClick={addRow}>
            A row
          </Button>
          <Button onClick={() => setDialog("card")}>A card that does something…</Button>
          <Button onClick={() => setDialog("column")}>A column…</Button>
        </Menu>
      </div>
      <div class="cards-body">
        <div class="cells-scroll">
          <Cells
            {...{ grid, rows, cursor, typed }}
            onCursor={setCursor}
            onWrite={write}
            onPaste={paste}
            onArt={giveArt}
          />
        </div>
        <Selected {...props} row={cursor.row} editing={editing} onArt={giveArt} />
      </div>
      <Refusal text={editing.refusal} />
      <div class="cards-foot row muted">
        <span class="spacer">{grid.note}</span>
        {height > ROWS_AT_ONCE && (
          <>
            <Button
              whyNot={!start && "These are the first."}
              onClick={() => setCursor({ ...cursor, row: start - ROWS_AT_ONCE })}
            >
              Earlier
            </Button>
            {start + 1} to {Math.min(start + ROWS_AT_ONCE, grid.rows.length)} of {grid.rows.length}
            <Button
              whyNot={start + ROWS_AT_ONCE >= height && "These are the last."}
              onClick={() => setCursor({ ...cursor, row: start + ROWS_AT_ONCE })}
            >
              Later
            </Button>
          </>
        )}
      </div>
      {dialog === "card" && <CardForm {...props} deck={grid.deck} onClose={() => setDialog(null)} />}
      {dialog === "column" && <NewColumn {...props} onClose={() => setDialog(null)} />}
    </div>
  );
}

function Selected(props: DeckProps & { row: number; editing: Editing; onArt: (card: string, file: File) => void }) {
  const { workshop, project, grid, row, editing, onArt } = props;
  const { card = "", may_go, is_left_out } = grid.rows[row] ?? {};
  const about = { project: project.path, deck: grid.deck };
  const { value, failure } = useAnswer(workshop, card ? { type: "rules/ViewCard", ...about, card } : null);
  // The last card stays until the next is drawn, so that going down the rows does not flicker.
  const last = useRef<CardView | null>(null);
  last.current = value === undefined && card && !failure ? last.current : (value ?? null);
  const view = last.current;
  const [isArranging, setArranging] = useState(false);
  const flip = () =>
    editing.run({
      type: "rules/Flip",
      project: project.path,
      switch: { sort: "row", owner: grid.deck, name: card, title: "", is_on: !is_left_out },
    });

  return (
    <div class="selected-card column" {...(card && view && pictureDrop((file) => onArt(card, file)))}>
      {view && <ClickableFace workshop={workshop} project={project} view={view} />}
      {view?.problem && <Notice tone="warn">{capitalised(view.problem)}.</Notice>}
      <Refusal text={failure?.message} />
      {!view && !failure && card && value === undefined && <Spinner label="Drawing the card…" />}
      {!view && (value === null || !card) && (
        <p class="muted">
          {!card
            ? "This row is not a card yet."
            : is_left_out
              ? "This is left out of the game."
              : "This row is not printed as a card."}
        </p>
      )}
      {view && (
        <>
          <Button onClick={() => chooseFiles({ accept: PICTURES }, ([file]) => file && onArt(card, file))}>
            Choose a picture…
          </Button>
          <Button onClick={() => setArranging(true)}>Change the layout…</Button>
        </>
      )}
      {card && !grid.is_read_only && <Button onClick={flip}>{is_left_out ? "Put it back" : "Leave it out"}</Button>}
      {may_go && (
        <Button onClick={() => editing.run({ type: "rules/DeleteRow", ...about, row, seen: cardsIn(grid) })}>
          Delete this row
        </Button>
      )}
      {view && <small>You can also drop a picture on the card, or on any row.</small>}
      {view && isArranging && (
        <LayoutEditor
          {...props}
          {...about}
          project={project}
          card={card}
          view={view}
          onClose={() => setArranging(false)}
        />
      )}
    </div>
  );
}

const SORTS = [
  { id: "number", title: "Numbers" },
  { id: "words", title: "Words" },
];

function NewColumn({ workshop, project, grid, onClose }: DeckProps & { onClose: () => void }) {
  const unread = grid.columns.filter(({ name, title }) => !name && title).map(({ title }) => title);
  const [title, setTitle] = useState(unread[0] ?? "Strength");
  const [sort, setSort] = useState("number");
  const { run, isBusy, refusal } = useEditing(workshop);
  const submit = async (event: Event) => {
    event.preventDefault();
    const request = { project: project.path, deck: grid.deck, title, is_number: sort === "number" };
    if (await run({ type: "rules/AddColumn", ...request })) onClose();
  };
  const hint =
    unread.length > 0 && `The cards do not use ${unread.join(", ")} yet. Name one of those to have it printed.`;
  return (
    <Dialog title="Add a column" onClose={onClose}>
      <form class="column" onSubmit={submit}>
        <Field label="Heading" hint={hint}>
          <input value={title} maxLength={40} onInput={({ currentTarget }) => setTitle(currentTarget.value)} />
        </Field>
        <Select label="It holds" value={sort} choices={SORTS} onChoose={setSort} />
        <Refusal text={refusal} />
        <FormButtons verb="Add" whyNot={isBusy && "One moment…"} onCancel={onClose} />
      </form>
    </Dialog>
  );
}
