// The value in a form, and how a move writes it.

import type { Control } from "../messages";

/** As a view would show it. A number stays as it was typed, so that the rules can say what is wrong with it. */
export type Value = string | number | boolean | null | Value[] | { [name: string]: Value };

export const itemOf = (control: Control) => control.parts?.[0] as Control;

/** What a control starts with: the value given, or else its own start, or else the plainest of its type. */
export function startOf(control: Control, given: unknown = control.start): Value {
  if (control.type === "list") {
    const items = Array.isArray(given) ? given : [];
    const length = control.captions?.length || items.length;
    return Array.from({ length }, (_, place) => startOf(itemOf(control), items[place]));
  }
  if (given == null && control.is_optional) return null;
  if (control.type === "record") {
    const parts = (given ?? {}) as Record<string, unknown>;
    return Object.fromEntries((control.parts ?? []).map((part) => [part.name, startOf(part, parts[part.name])]));
  }
  const plainest = { number: 0, truth: false, odds: "1 in 2", text: "", thing: control.options?.[0]?.spelled ?? null };
  const isOnOffer = control.type !== "thing" || control.options?.some(({ spelled }) => spelled === given);
  return given != null && isOnOffer ? (given as Value) : plainest[control.type];
}

export function spell(value: Value): string {
  if (value === null || value === "") return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  if (typeof value !== "object") return String(value);
  return `(${Object.entries(value)
    .map(([name, part]) => `${name}: ${spell(part)}`)
    .join(", ")})`;
}
