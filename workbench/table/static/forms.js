// Controls for a value of any form. Each has an `element` and a `value()`; some can `take` a click on the table.

import { button, fill, h, labelled, select, sentenceCase } from "./dom.js";
import { own, spell } from "./reading.js";
import { nameOf } from "./things.js";

const MOST_BUTTONS = 24;

const announce = (element) => element.dispatchEvent(new Event("input", { bubbles: true }));

export function control(reading, form, start) {
  const make = { number, truth, thing, list, record }[form.type] ?? text;
  return make(reading, form, start);
}

function number(_, form, start) {
  const value = start ?? (form.optional ? "" : 0);
  const element = h("input", { type: "number", step: 1, value, placeholder: form.optional && "none" });
  return { element, value: () => element.value || (form.optional ? null : 0) };
}

function text(_, form, start) {
  const element = h("input", { value: start, placeholder: form.type === "odds" && "1 in 6" });
  return { element, value: () => element.value || null };
}

function truth(_, __, start) {
  const element = h("input", { type: "checkbox", checked: start === true });
  return { element, value: () => element.checked };
}

function choicesOf(reading, kind, names = reading.members(kind)) {
  return names.map((name) => reading.thing(reading.key(kind, name)));
}

function thing(reading, form, start) {
  const choices = choicesOf(reading, form.kind);
  const element = select(
    [...(form.optional ? [["", "none"]] : []), ...choices.map(({ name, title }) => [name, title])],
    start,
  );
  const take = (keys) => {
    const clicked = choices.find(({ key }) => keys.includes(key));
    if (clicked) announce(Object.assign(element, { value: clicked.name }));
    return Boolean(clicked);
  };
  return { element, value: () => element.value || null, take };
}

function record(reading, form, start) {
  const parts = Object.entries(form.fields).map(([name, part]) => [
    name,
    control(reading, part, own(start ?? form.defaults, name)),
  ]);
  return {
    element: h(
      ".parts",
      parts.map(([name, part]) => captioned(name, part.element)),
    ),
    value: () => Object.fromEntries(parts.map(([name, part]) => [name, part.value()])),
  };
}

export function captioned(name, element) {
  const caption = sentenceCase(name);
  return element.matches("input, select") ? labelled(caption, element) : h("fieldset", h("legend", caption), element);
}

function list(reading, form, start) {
  if (form.of.type === "thing" && !form.of.optional) return selection(reading, form.of.kind, start ?? []);
  const noun = form.of.name?.toLowerCase() ?? "item";
  const element = h(".items");
  let items = (start ?? [undefined]).map((value) => control(reading, form.of, value));
  const change = (next) => {
    items = next;
    const rows = items.map((item, place) => {
      const remove = () => change(items.filter((other) => other !== item));
      item.element.setAttribute("aria-label", `${sentenceCase(noun)} ${place + 1}`);
      return h(".item", item.element, button(".quiet", "✕", remove, { "aria-label": `Remove ${noun} ${place + 1}` }));
    });
    announce(
      fill(
        element,
        rows,
        button("", `Add ${/^[aeiou]/.test(noun) ? "an" : "a"} ${noun}`, () =>
          change([...items, control(reading, form.of)]),
        ),
      ),
    );
  };
  change(items);
  return { element, value: () => items.map((item) => item.value()) };
}

/** Some things, in the order in which they were picked. The same one may be added more than once. */
export function selection(reading, kind, start, among) {
  const choices = choicesOf(reading, kind, among);
  let names = [...start];
  const chosen = h(".chips.chosen");
  const change = (next) => {
    names = next;
    const chips = choicesOf(reading, kind, names).map((each, place) =>
      button(".chip", [nameOf(reading, each), " ✕"], () => change(names.toSpliced(place, 1)), {
        "aria-label": `Remove ${each.title}`,
      }),
    );
    announce(fill(chosen, chips.length ? chips : h("span.faint", "Nothing chosen yet")));
  };
  const add = (name) => change([...names, name]);
  const onchange = ({ target }) => {
    add(target.value);
    target.value = "";
  };
  const adder =
    choices.length <= MOST_BUTTONS
      ? h(
          ".chips",
          choices.map((each) =>
            button(".chip", ["+ ", nameOf(reading, each)], () => add(each.name), {
              value: each.name,
              "aria-label": `Add ${each.title}`,
            }),
          ),
        )
      : select([["", "Add one, or click it…"], ...choices.map(({ name, title }) => [name, title])], "", {
          onchange,
          "aria-label": "Add",
        });
  const take = (keys) => {
    const name = choices.find(({ key }) => keys.includes(key))?.name;
    if (name) change(names.includes(name) ? names.filter((other) => other !== name) : [...names, name]);
    return Boolean(name);
  };
  change(names);
  return {
    element: h(".selection", chosen, adder),
    value: () => names,
    take,
    keys: () => names.map((name) => reading.key(kind, name)),
  };
}

/** A whole move, for an action that has too many to list. */
export function moveForm(reading, action, start = []) {
  const controls = action.parameters.map(([, form], place) => control(reading, form, start[place]));
  return {
    element: h(
      ".parts",
      action.parameters.map(([name], place) => captioned(name, controls[place].element)),
    ),
    values: () => controls.map((each) => each.value()),
    text: () => [action.name, ...controls.map((each) => spell(each.value()))].join(" "),
    take: (keys) => controls.some((each) => each.take?.(keys)),
    keys: () => controls.flatMap((each) => each.keys?.() ?? []),
  };
}
