// The host's dialog for changing the position by hand. It writes the same words that `State.adjust` reads.

import { askTable } from "./api.js";
import { complaint, fill, h, labelled, openDialog, select } from "./dom.js";
import { captioned, control } from "./forms.js";
import { HIDDEN, spell } from "./reading.js";

const VERBS = {
  number: [
    ["+=", "Add"],
    ["-=", "Take away"],
    ["=", "Set to"],
  ],
  list: [
    ["+=", "Add"],
    ["-=", "Take out"],
    ["draw", "Draw its first to"],
  ],
};

/** The game itself and every thing in sight, each with the places that can be changed. */
function holdersIn(reading) {
  const { view, legend } = reading;
  const things = Object.entries(view.things).flatMap(([kind, all]) =>
    Object.keys(all).map((name) => reading.thing(reading.key(kind, name))),
  );
  const holders = things.map(({ name, title, kind, fields }) => ({
    name,
    title,
    kind,
    places: placesOf(reading, `${name}.`, fields, kind.fields),
  }));
  const game = { title: "The game", places: placesOf(reading, "", view.state, legend.state) };
  const order = ({ kind }) => ["players", undefined, "kind", "table", "enum", "board"].indexOf(kind?.sort);
  return [game, ...holders].filter(({ places }) => places.length).sort((one, other) => order(one) - order(other));
}

function placesOf(reading, prefix, values, described) {
  return Object.entries(values).flatMap(([name, value]) => {
    const { label, form, key, is_fixed: isFixed } = described[name];
    if (isFixed || form.type === "text") return [];
    if (!key) return [{ written: prefix + name, label, form, value }];
    return Object.keys(value).map((each) => ({
      written: `${prefix}${name}[${each}]`,
      label: `${label}: ${each}`,
      form,
      value: value[each],
    }));
  });
}

export function openAdjusting(table) {
  const { reading } = table;
  const holders = holdersIn(reading);
  const [which, how, what, trouble] = [h("div"), h("div"), h("div"), h("div")];
  const written = h("input", { required: true, autocapitalize: "off", spellcheck: "false" });
  let write = () => "";

  const step = (slot, label, options, next) => {
    const menu = select(
      options.map(([, title], place) => [place, title]),
      0,
      { oninput: () => next(options[menu.value][0]) },
    );
    fill(slot, labelled(label, menu));
    if (options.length) next(options[0][0]);
  };
  const askPlace = (holder) => {
    const removal =
      holder.kind?.sort === "kind" && !holder.kind.members.length ? [[null, "Remove it from the game"]] : [];
    step(which, "Field", [...holder.places.map((place) => [place, place.label]), ...removal], (place) => {
      if (place)
        return step(how, "Change", VERBS[place.form.type] ?? [["=", "Set to"]], (verb) => askValue(place, verb));
      [how, what].forEach((slot) => fill(slot));
      write = () => `remove ${holder.name}`;
    });
  };
  const askValue = (place, verb) => {
    if (verb === "draw") {
      const isAlike = (other) => other !== place && JSON.stringify(other.form) === JSON.stringify(place.form);
      const lists = holders.flatMap(({ title, places }) =>
        places.filter(isAlike).map((other) => [other, `${title}: ${other.label}`]),
      );
      write = () => "";
      return step(what, "List", lists, (target) => (write = () => `draw ${place.written} to ${target.written}`));
    }
    const start = verb === "=" && place.value !== HIDDEN ? place.value : place.form.type === "number" ? 1 : undefined;
    const value = control(reading, place.form, start);
    fill(what, captioned("value", value.element));
    write = () => `${place.written} ${verb} ${spell(value.value())}`;
  };

  const whose = h("div");
  step(
    whose,
    "Of",
    holders.map((holder) => [holder, holder.title]),
    askPlace,
  );
  written.value = write();
  const onsubmit = (event) => {
    event.preventDefault();
    const asked = askTable("adjust", { version: table.picture.version, change: written.value });
    asked.then(
      () => dialog.close(),
      (declined) => fill(trouble, complaint(declined.text)),
    );
  };
  const dialog = openDialog(
    "Adjust by hand",
    h(
      "p.faint",
      "For a card or rule that has no logic yet. Everyone sees the change in the log, and no rule is triggered by it.",
    ),
    h(
      "form.move",
      { onsubmit },
      h(".parts", { oninput: () => (written.value = write()) }, whose, which, how, what),
      labelled("In words", written),
      h("button.primary", "Adjust"),
    ),
    trouble,
  );
}
