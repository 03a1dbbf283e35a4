// The legal values of one parameter, each sort in the form that suits it.

import { button, fold, h, sentenceCase } from "./dom.js";
import { selection } from "./forms.js";
import { spell } from "./reading.js";
import { faceOf, nameOf } from "./things.js";

const MOST_NUMBERS = 14;
const MOST_WITH_WORDS = 20;
const MOST_SUBSETS = 8;
const MOST_PLACES = 12;

/** Gives an `element`, and for a subset a `picker` that takes clicks on the table. */
export function optionsFor(reading, form, options, choose, { noneLabel, listsAll }) {
  const values = options.filter((value) => value !== null);
  const none =
    values.length < options.length && button(".option", noneLabel, () => choose(null), { "data-value": "none" });
  if (form.type === "number" && values.length > MOST_NUMBERS) return { element: [slider(values, choose), none] };
  if (form.of?.type === "thing" && !form.of.optional && listsAll && values.length > MOST_SUBSETS) {
    const { picker, element } = subset(reading, form.of.kind, values, choose);
    return { picker, element: [element, none] };
  }
  const buttons = values.map((value) => option(reading, form, value, choose, values.length <= MOST_WITH_WORDS));
  const areSpaces = form.type === "thing" && reading.legend.kinds[form.kind].sort === "board";
  if (!areSpaces || values.length <= MOST_PLACES) return { element: h(".options", buttons, none) };
  return {
    element: [
      fold("places", `Click one of the ${values.length} lit spaces, or list them`, h(".options", buttons)),
      none,
    ],
  };
}

function option(reading, form, value, choose, hasRoom) {
  const thing = form.type === "thing" && reading.thing(reading.key(form.kind, value));
  const attributes = { "data-previews": reading.keysIn(value, form).join(" "), "data-value": spell(value) };
  if (thing && hasRoom && thing.face?.text.length && !thing.kind.place) {
    return button(
      ".option.wordy",
      [h("strong", nameOf(reading, thing)), faceOf(reading, thing)],
      () => choose(value),
      attributes,
    );
  }
  const label = thing ? nameOf(reading, thing) : sentenceCase(reading.words(value, form));
  return button(form.type === "list" ? ".option.wordy" : ".option", label, () => choose(value), {
    ...attributes,
    "data-about": thing && thing.key,
  });
}

function slider(values, choose) {
  const sorted = values.toSorted((one, other) => one - other);
  const range = h("input", {
    type: "range",
    min: 0,
    max: sorted.length - 1,
    value: 0,
    "aria-hidden": "true",
    tabindex: -1,
  });
  const typed = h("input", {
    type: "number",
    min: sorted[0],
    max: sorted.at(-1),
    value: sorted[0],
    required: true,
    "aria-label": "Number",
  });
  range.oninput = () => {
    typed.value = sorted[range.value];
    typed.setCustomValidity("");
  };
  typed.oninput = () => {
    const place = sorted.indexOf(typed.valueAsNumber);
    typed.setCustomValidity(
      place < 0 ? `That is not one of the legal numbers from ${sorted[0]} to ${sorted.at(-1)}.` : "",
    );
    if (place >= 0) range.value = place;
  };
  const onsubmit = (event) => {
    event.preventDefault();
    choose(typed.valueAsNumber);
  };
  return h(
    "form.slider",
    { onsubmit },
    h("small", sorted[0]),
    range,
    h("small", sorted.at(-1)),
    typed,
    h("button.primary", "Choose"),
  );
}

/** The order of picking counts only where the options differ in nothing else. */
function subset(reading, kind, options, choose) {
  const picker = selection(reading, kind, [], [...new Set(options.flat())]);
  const match = () =>
    options.find((each) => spell(each) === spell(picker.value())) ??
    options.find((each) => spell(each.toSorted()) === spell(picker.value().toSorted()));
  const confirm = button(".primary", "Choose these", () => choose(match()), { disabled: !match() });
  const oninput = () => (confirm.disabled = !match());
  picker.lit = [...new Set(options.flat())].map((name) => reading.key(kind, name));
  return { picker, element: h(".subset", { oninput }, picker.element, confirm) };
}
