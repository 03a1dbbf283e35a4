// The parts of a job's form.

import { signal } from "@preact/signals";
import { Field } from "../../shared/controls";
import type { Facts } from "../messages";
import type { Workshop } from "../workshop";

/** A form's values, which stay as they were left while other panes are shown. */
export function useForm<T extends object>(
  workshop: Workshop,
  name: string,
  initial: T,
): [T, (part: Partial<T>) => void] {
  const form = workshop.kept(`form ${name} ${workshop.project.value?.path}`, () => signal(initial));
  return [form.value, (part) => (form.value = { ...form.value, ...part })];
}

interface ChoiceProps<T> {
  label: string;
  options: readonly (readonly [T, string])[];
  value: T;
  onChoose: (value: T) => void;
}

export function Choice<T>({ label, options, value, onChoose }: ChoiceProps<T>) {
  const chosen = Math.max(
    0,
    options.findIndex(([each]) => each === value),
  );
  return (
    <Field label={label}>
      <select value={chosen} onChange={(event) => onChoose(options[event.currentTarget.selectedIndex]?.[0] as T)}>
        {options.map(([, words], at) => (
          <option key={words} value={at}>
            {words}
          </option>
        ))}
      </select>
    </Field>
  );
}

export function Tick(props: { label: string; isOn: boolean; onChange: (isOn: boolean) => void }) {
  return (
    <label class="tick-box">
      <input type="checkbox" checked={props.isOn} onChange={(event) => props.onChange(event.currentTarget.checked)} />
      {props.label}
    </label>
  );
}

export const playerCounts = ({ fewest_players, most_players }: Facts): [number, string][] =>
  Array.from({ length: most_players - fewest_players + 1 }, (_, at) => [fewest_players + at, `${fewest_players + at}`]);
