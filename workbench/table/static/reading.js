// Reads a view with the help of the game's legend. A thing's key is its root kind and its name: `Holder:Fighter1`.

import { sentenceCase } from "./dom.js";

export const HIDDEN = "(hidden)";

/** A game may call a thing `constructor`. */
export const own = (object, name) => (object && Object.hasOwn(object, name) ? object[name] : undefined);

export const isEmpty = (value) =>
  !value || (Array.isArray(value) ? !value.length : typeof value === "object" && Object.values(value).every(isEmpty));

/** A value as it is written in a move. */
export function spell(value) {
  if (value === null) return "none";
  if (typeof value === "boolean") return value ? "yes" : "no";
  if (Array.isArray(value)) return `[${value.map(spell).join(", ")}]`;
  if (typeof value !== "object") return String(value);
  return `(${Object.entries(value)
    .map(([name, part]) => `${name}: ${spell(part)}`)
    .join(", ")})`;
}

function titleOf(name, kind, declared, face) {
  if (kind.sort === "board") return name.replaceAll("_", " ");
  if (declared) return declared.title;
  const serial = name.match(/\d*$/)[0];
  if (!face) return `${kind.title} ${serial}`;
  return kind.named_after ? `${face.title} ${serial}` : `${face.title} (${kind.title} ${serial})`;
}

export class Reading {
  #seen = new Map();

  constructor(legend, view, printedFace) {
    Object.assign(this, { legend, view, printedFace });
    for (const [kind, things] of Object.entries(view.things)) {
      for (const [name, fields] of Object.entries(things)) this.#seen.set(this.key(kind, name), { kind, fields });
    }
  }

  key(kind, name) {
    return `${this.legend.kinds[kind].lineage.at(-1)}:${name}`;
  }

  player(name) {
    return this.legend.players.find((player) => player.name === name);
  }

  /** All that is known of a thing. One that was made in play has the face of the row that it is made from. */
  thing(key) {
    const [root, name] = key.split(":");
    const seen = this.#seen.get(key);
    const declared = this.#face(root, name);
    const kindName = seen?.kind ?? declared?.kind ?? root;
    const kind = this.legend.kinds[kindName];
    const fields = seen?.fields ?? {};
    const namesake = declared ? null : this.#likeness(kind, fields);
    const face = declared ?? (namesake && this.#face(...namesake.split(":")));
    const isPlayer = kind.sort === "players";
    const title = isPlayer ? this.player(name).title : titleOf(name, kind, declared, face);
    const owner = isPlayer ? this.player(name) : kind.owner && this.player(fields[kind.owner]);
    return { key, name, title, kind, kindName, fields, face, namesake, owner, isPlayer };
  }

  #likeness(kind, fields) {
    const isARow = ({ form, key }) => !key && form.type === "thing" && this.legend.kinds[form.kind].sort === "table";
    const name = kind.named_after ?? Object.keys(kind.fields).find((each) => isARow(kind.fields[each]));
    const row = kind.sort === "kind" && name && fields[name];
    return row && row !== HIDDEN ? this.key(kind.fields[name].form.kind, row) : null;
  }

  #face(root, name) {
    const face = own(this.legend.things[root], name);
    return face?.copy_of ? this.legend.things[root][face.copy_of] : face;
  }

  /** The names of the things of a kind that the viewer can tell of. */
  members(kind) {
    if (this.legend.kinds[kind].sort === "players") return this.view.players;
    const family = Object.entries(this.legend.kinds).filter(([, each]) => each.lineage.includes(kind));
    const names = family.flatMap(([name, each]) => [
      ...each.members,
      ...Object.keys(own(this.view.things, name) ?? {}),
    ]);
    return [...new Set(names)];
  }

  words(value, form) {
    if (value === null) return "none";
    if (value === HIDDEN) return "hidden";
    switch (form.type) {
      case "thing":
        return this.thing(this.key(form.kind, value)).title;
      case "list":
        return (
          value.map((item) => this.words(item, form.of)).join(form.of.type === "record" ? "; " : ", ") || "nothing"
        );
      case "record":
        return this.#recordInWords(value, form);
    }
    return spell(value);
  }

  #recordInWords(value, form) {
    const unusual = Object.entries(value).filter(
      ([name, part]) => spell(part) !== spell(own(form.defaults, name) ?? null),
    );
    const parts = unusual.map(([name, part]) => {
      const label = name.replaceAll("_", " ");
      return part === true ? label : `${label} ${this.words(part, form.fields[name])}`;
    });
    return parts.join(", ") || "nothing";
  }

  /** The keys of all the things that a value names. */
  keysIn(value, form) {
    if (value === null || value === HIDDEN) return [];
    if (form.type === "list") return value.flatMap((item) => this.keysIn(item, form.of));
    if (form.type === "record")
      return Object.keys(value).flatMap((name) => this.keysIn(value[name], form.fields[name]));
    return form.type === "thing" ? [this.key(form.kind, value)] : [];
  }

  action(name) {
    return own(this.legend.actions, name) ?? { title: sentenceCase(name), cost: "", words: [] };
  }
}
