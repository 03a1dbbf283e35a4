// Changing the position by hand, for a rule that has words and no logic yet.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Button, Dialog, Field, Notice, Spinner } from "../../shared/controls";
import { Input } from "../decision/Input";
import { itemOf, spell, startOf } from "../decision/values";
import { useAnswer, useAttempt } from "../hooks";
import type { Adjustable, AdjustableCell, Control } from "../messages";
import { useModel } from "../model";
import { plain } from "../words";

type Apply = (change: string) => void;

export function Adjusting({ onClose }: { onClose: () => void }) {
  const {
    connection,
    showing: { screen },
  } = useModel();
  const [subject, setSubject] = useState("");
  const [since] = useState(screen.at);
  const {
    value,
    isCurrent,
    failure: lost,
  } = useAnswer(`${subject} ${screen.version}`, async () => ({
    ...(await connection.ask("adjustable", { subject, seat: screen.seat })),
    subject,
  }));
  const { attempt, failure } = useAttempt();
  const apply: Apply = (change) =>
    attempt(async () => {
      await connection.ask("adjust", { version: screen.version, change });
      if (change.startsWith("delete ")) setSubject("");
    });
  const groups = [...new Set(value?.subjects.map(({ group }) => group))];
  // The cause of a fault may tell a secret, so it stays folded away in the log.
  const done = screen.log.filter(({ move, seat, sort }) => move > since && seat === null && sort !== "fault").slice(-3);
  return (
    <Dialog title="Adjust by hand" onClose={onClose}>
      <p class="muted">No rule is checked and no card reacts. Each change goes in the log, and Undo takes it back.</p>
      <Field label="What">
        <select value={subject} onChange={({ currentTarget }) => setSubject(currentTarget.value)}>
          {groups.map((group) => (
            <optgroup key={group} label={group}>
              {value?.subjects
                .filter((each) => each.group === group)
                .map(({ id, title }) => (
                  <option key={id} value={id}>
                    {title}
                  </option>
                ))}
            </optgroup>
          ))}
        </select>
      </Field>
      {value?.subject === subject ? (
        <Subject key={subject} of={value} apply={apply} />
      ) : (
        !isCurrent && <Spinner label="One moment…" />
      )}
      {(failure ?? lost) && <Notice tone="bad">{(failure ?? lost)?.text}</Notice>}
      {done.length > 0 && <Notice>{done.map(({ words }) => plain(words)).join(" ")}</Notice>}
    </Dialog>
  );
}

function Subject({ of, apply }: { of: Adjustable; apply: Apply }) {
  const [written, setWritten] = useState(of.cells[0]?.written ?? "");
  const cell = of.cells.find((each) => each.written === written);
  if (of.making) return <Making of={of} control={of.making} apply={apply} />;
  return (
    <>
      {cell ? (
        <>
          <Choice
            label="Which part"
            value={written}
            options={of.cells.map((each) => [each.written, each.label])}
            onChange={setWritten}
            hint={`Now: ${cell.words}`}
          />
          {cell.control.type === "list" ? (
            <ListChanges key={written} cell={cell} lists={of.lists} apply={apply} />
          ) : (
            <Setting key={written} cell={cell} apply={apply} />
          )}
        </>
      ) : (
        <p class="muted">Play can change nothing here. Choose something else above.</p>
      )}
      {of.can_delete && (
        <div data-acts>
          <Button kind="danger" onClick={() => apply(`delete ${of.name}`)}>
            Remove it from the game
          </Button>
        </div>
      )}
    </>
  );
}

function Setting({ cell: { written, control }, apply }: { cell: AdjustableCell; apply: Apply }) {
  const isNumber = control.type === "number" && !control.is_optional;
  const [sign, setSign] = useState(isNumber ? "+=" : "=");
  const [value, setValue] = useState(isNumber ? 1 : startOf(control));
  const signs: [string, string][] = [
    ["+=", "Add"],
    ["-=", "Take away"],
    ["=", "Set to"],
  ];
  return (
    <Step action="Adjust" onSubmit={() => apply(`${written} ${sign} ${spell(value)}`)}>
      {isNumber && <Choice label="How" value={sign} options={signs} onChange={setSign} />}
      <Input control={control} value={value} onChange={setValue} />
    </Step>
  );
}

/** An item is moved by its place, so that one in a secret list need not be named. */
function ListChanges({ cell, lists, apply }: { cell: AdjustableCell; lists: Adjustable["lists"]; apply: Apply }) {
  const item = itemOf(cell.control);
  const others = lists.filter(([written, , type]) => type === cell.type && written !== cell.written);
  const [place, setPlace] = useState("1");
  const [target, setTarget] = useState(others[0]?.[0] ?? "");
  const [value, setValue] = useState(startOf(item));
  const number = Math.min(Number(place), cell.items.length);
  return (
    <>
      {cell.items.length > 0 && others.length > 0 && (
        <Step action="Move it" onSubmit={() => apply(`move item ${number} of ${cell.written} to ${target}`)}>
          <Choice
            label="Move"
            value={String(number)}
            options={cell.items.map((words, at) => [String(at + 1), `${at + 1}. ${words}`])}
            onChange={setPlace}
          />
          <Choice
            label="To"
            value={target}
            options={others.map(([written, label]) => [written, label])}
            onChange={setTarget}
          />
        </Step>
      )}
      {(item.type !== "thing" || Boolean(item.options?.length)) && (
        <Step
          action="Add it"
          onSubmit={() => apply(`${cell.written} += [${spell(value)}]`)}
          other={<Button onClick={() => apply(`${cell.written} -= [${spell(value)}]`)}>Take it out</Button>}
        >
          <Input control={item} value={value} onChange={setValue} />
        </Step>
      )}
    </>
  );
}

function Making({ of, control, apply }: { of: Adjustable; control: Control; apply: Apply }) {
  const [value, setValue] = useState(startOf(control));
  const [home, setHome] = useState("");
  const homes = of.lists.filter(([, , type]) => of.homes.includes(type));
  return (
    <Step action="Make it" onSubmit={() => apply(`make ${of.name} ${spell(value)}${home && ` in ${home}`}`)}>
      <Input control={control} value={value} onChange={setValue} />
      {homes.length > 0 && (
        <Choice
          label="Put it in"
          value={home}
          options={[["", "no list"], ...homes.map(([written, label]): [string, string] => [written, label])]}
          onChange={setHome}
        />
      )}
    </Step>
  );
}

function Step(props: { action: string; onSubmit: () => void; other?: ComponentChildren; children: ComponentChildren }) {
  const submit = (event: Event) => {
    event.preventDefault();
    props.onSubmit();
  };
  return (
    <form class="step" onSubmit={submit}>
      {props.children}
      <div class="row" data-acts>
        <Button type="submit" kind="primary">
          {props.action}
        </Button>
        {props.other}
      </div>
    </form>
  );
}

function Choice(props: {
  label: string;
  value: string;
  options: [string, string][];
  onChange: (value: string) => void;
  hint?: string;
}) {
  return (
    <Field label={props.label} hint={props.hint}>
      <select value={props.value} onChange={({ currentTarget }) => props.onChange(currentTarget.value)}>
        {props.options.map(([value, words]) => (
          <option key={value} value={value}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}
