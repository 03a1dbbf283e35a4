// The small controls of the forms that change a game.

import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Field, Notice } from "../../shared/controls";
import { Explanation } from "../Explanation";
import type { Column } from "../messages";

interface StepperProps {
  label: string;
  value: number;
  least?: number | null | undefined;
  step?: number;
  onChange: (value: number) => void;
}

/** A number, with a button on each side so that the mouse alone will do. */
export function Stepper({ label, value, least, step = 1, onChange }: StepperProps) {
  const [typed, setTyped] = useState(String(value));
  useEffect(() => setTyped((text) => (Number(text) === value && text ? text : String(value))), [value]);
  const turn = (by: number) => onChange(Math.max(least ?? -Infinity, Math.round((value + by) * 100) / 100));
  return (
    <span class="stepper">
      <Button label={`Lower ${label}`} onClick={() => turn(-step)}>
        −
      </Button>
      <input
        type="number"
        aria-label={label}
        value={typed}
        min={least ?? undefined}
        step={step === 1 ? 1 : "any"}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onBlur={() => setTyped(String(value))}
        onInput={({ currentTarget }) => {
          setTyped(currentTarget.value);
          if (currentTarget.value && currentTarget.validity.valid) onChange(currentTarget.valueAsNumber);
        }}
      />
      <Button label={`Raise ${label}`} onClick={() => turn(step)}>
        +
      </Button>
    </span>
  );
}

const SETTLING = 500;

/** A value that shows each change at once, and is passed on when the changes pause. If that fails, it goes back. */
export function useSettled<T>(value: T, onSettled: (value: T) => Promise<boolean>): [T, (value: T) => void] {
  const [draft, setDraft] = useState<{ value: T; isSent: boolean } | null>(null);
  useEffect(() => setDraft((old) => (old?.isSent ? null : old)), [JSON.stringify(value)]);
  const flush = useRef(() => {});
  flush.current = async () => {
    if (!draft || draft.isSent) return;
    draft.isSent = true;
    const isSame = JSON.stringify(draft.value) === JSON.stringify(value);
    if (!(await onSettled(draft.value)) || isSame) setDraft((old) => (old === draft ? null : old));
  };
  useEffect(() => {
    const timer = setTimeout(() => flush.current(), SETTLING);
    return () => clearTimeout(timer);
  }, [draft]);
  // Leaving the pane loses nothing.
  useEffect(() => () => void flush.current(), []);
  return [draft ? draft.value : value, (changed) => setDraft({ value: changed, isSent: false })];
}

interface SelectProps {
  label: string;
  about?: string | undefined;
  value: string;
  choices: readonly { id: string; title: string }[];
  onChoose: (id: string) => void;
}

export function Select({ label, about, value, choices, onChoose }: SelectProps) {
  return (
    <Field label={label} hint={about}>
      <select value={value} onChange={({ currentTarget }) => onChoose(currentTarget.value)}>
        {choices.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
    </Field>
  );
}

/** One cell of a new row. */
export function CellField({ column, text, onText }: { column: Column; text: string; onText: (text: string) => void }) {
  if (column.choices?.length) {
    const choices = [...new Set(["", ...column.choices, text])].map((id) => ({ id, title: id }));
    return <Select label={column.title} value={text} choices={choices} onChoose={onText} />;
  }
  if (column.is_number && /^-?\d*$/.test(text)) {
    return (
      <div class="field">
        <strong>{column.title}</strong>
        <Stepper label={column.title} value={Number(text)} onChange={(value) => onText(String(value))} />
      </div>
    );
  }
  return (
    <Field label={column.title}>
      <input value={text} onInput={({ currentTarget }) => onText(currentTarget.value)} />
    </Field>
  );
}

export function Refusal({ text }: { text: string | null | undefined }) {
  return text ? (
    <Notice tone="bad">
      <Explanation text={text} />
    </Notice>
  ) : null;
}
