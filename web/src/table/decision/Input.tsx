// The boxes of a form, for a value of any type.

import { Button, Field } from "../../shared/controls";
import type { Control } from "../messages";
import { itemOf, startOf, type Value } from "./values";

interface InputProps {
  control: Control;
  label?: string;
  value: Value;
  onChange: (value: Value) => void;
}

export function Input(props: InputProps) {
  const { control, label = control.label, value, onChange } = props;
  if (control.type === "list") return <ListInput {...props} label={label} />;
  if (control.type === "record") return <RecordInput {...props} label={label} />;
  if (control.type === "truth" && !control.is_optional) {
    return (
      <label class="tick">
        <input type="checkbox" checked={value === true} onChange={() => onChange(!value)} /> {label}
      </label>
    );
  }
  if (control.type === "thing" || control.type === "truth") {
    const options = control.options ?? ["yes", "no"].map((word) => ({ spelled: word, words: word }));
    const chosen = typeof value === "boolean" ? (value ? "yes" : "no") : String(value ?? "");
    return (
      <Field label={label}>
        <select value={chosen} onChange={({ currentTarget }) => onChange(currentTarget.value || null)}>
          {control.is_optional && <option value="">none</option>}
          {options.map(({ spelled, words }) => (
            <option key={spelled} value={spelled}>
              {words}
            </option>
          ))}
        </select>
      </Field>
    );
  }
  const typing = {
    value: String(value ?? ""),
    placeholder: control.is_optional ? "none" : "",
    required: !control.is_optional,
  };
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement }) => onChange(currentTarget.value);
  return (
    <Field label={label}>
      {control.type === "number" ? (
        <input type="number" {...typing} onInput={onInput} />
      ) : (
        <input type="text" {...typing} onInput={onInput} />
      )}
    </Field>
  );
}

function RecordInput({ control, label, value, onChange }: InputProps) {
  const parts = value as Record<string, Value> | null;
  return (
    <fieldset class="parts">
      <legend>{label}</legend>
      {control.is_optional && (
        <label class="tick">
          <input type="checkbox" checked={!parts} onChange={() => onChange(parts ? null : startOf(control, {}))} /> None
        </label>
      )}
      {parts &&
        control.parts?.map((part) => (
          <Input
            key={part.name}
            control={part}
            value={parts[part.name] ?? null}
            onChange={(changed) => onChange({ ...parts, [part.name]: changed })}
          />
        ))}
    </fieldset>
  );
}

/** Where each item stands for something, there is one for each and it has that name. */
function ListInput({ control, label, value, onChange }: InputProps) {
  const [items, item, isFixed] = [(value ?? []) as Value[], itemOf(control), Boolean(control.captions?.length)];
  return (
    <fieldset class="items">
      <legend>{label}</legend>
      {items.map((each, place) => {
        const name = control.captions?.[place] ?? `${item.label} ${place + 1}`;
        return (
          <div key={name} class="item">
            <Input
              control={item}
              label={name}
              value={each}
              onChange={(changed) => onChange(items.with(place, changed))}
            />
            {!isFixed && (
              <Button
                kind="quiet"
                label={`Remove ${name.toLowerCase()}`}
                onClick={() => onChange(items.toSpliced(place, 1))}
              >
                ✕
              </Button>
            )}
          </div>
        );
      })}
      {!isFixed && <Button onClick={() => onChange([...items, startOf(item)])}>Add {item.label.toLowerCase()}</Button>}
    </fieldset>
  );
}
