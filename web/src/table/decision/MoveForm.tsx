// Moves that are written, and not chosen: in a form, or as text.

import { useState } from "preact/hooks";
import { Button, Notice, Spinner } from "../../shared/controls";
import { useAnswer } from "../hooks";
import type { Control } from "../messages";
import { useModel } from "../model";
import { Input } from "./Input";
import { Refusal } from "./Refusal";
import { spell, startOf } from "./values";

/** Milliseconds after the last change at which a form is checked. */
const CHECK_AFTER = 200;

export function MoveForm({ action, start }: { action: string; start: unknown[] }) {
  const { connection, showing } = useModel();
  const seat = showing.screen.decision?.seat ?? 0;
  const { value: controls, failure } = useAnswer(`${action} ${showing.screen.version}`, () =>
    connection.ask("form", { seat, action }),
  );
  if (!controls) return failure ? <Notice tone="bad">{failure.text}</Notice> : <Spinner label="One moment…" />;
  // What has been typed is kept while others move, unless the boxes have come to stand for other things.
  return (
    <Filling key={JSON.stringify(controls.map(({ captions }) => captions))} {...{ action, seat, controls, start }} />
  );
}

function Filling({
  action,
  seat,
  controls,
  start,
}: {
  action: string;
  seat: number;
  controls: Control[];
  start: unknown[];
}) {
  const { connection, mover, showing } = useModel();
  const [values, setValues] = useState(() => controls.map((control, place) => startOf(control, start[place])));
  const move = [action, ...values.map(spell)].join(" ");
  const check = useAnswer(
    `${move} ${showing.screen.version}`,
    () => connection.ask("why_not", { seat, move }),
    CHECK_AFTER,
  );
  const submit = (event: Event) => {
    event.preventDefault();
    void mover.propose(move);
  };
  return (
    <form class="column move-form" onSubmit={submit}>
      {controls.map((control, place) => (
        <Input
          key={control.name}
          control={control}
          value={values[place] ?? null}
          onChange={(value) => setValues(values.with(place, value))}
        />
      ))}
      <div data-acts>
        <Button type="submit" kind="primary" whyNot={check.isCurrent && check.value?.text}>
          {showing.catalogue.action(action).title}
        </Button>
      </div>
      {check.value && <Refusal objection={{ ...check.value, action }} />}
    </form>
  );
}

export function Typing({ example }: { example: string }) {
  const { mover } = useModel();
  const [move, setMove] = useState("");
  const submit = (event: Event) => {
    event.preventDefault();
    void mover.propose(move);
  };
  return (
    <form class="typing" onSubmit={submit}>
      <input
        aria-label="A move"
        placeholder={example}
        autocapitalize="off"
        spellcheck={false}
        value={move}
        onInput={({ currentTarget }) => setMove(currentTarget.value)}
      />
      <Button type="submit">Try it</Button>
    </form>
  );
}
