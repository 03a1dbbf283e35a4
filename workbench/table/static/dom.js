// Building the page. Strings always become text nodes, so nobody's words are ever taken for markup.

const SVG = "http://www.w3.org/2000/svg";

/** `h("button.primary", {onclick}, "Play")`. Attributes and children that are null, undefined or false are left out. */
export function h(description, ...children) {
  const [tag, ...classes] = description.split(".");
  return build(document.createElement(tag || "div"), classes, children);
}

export function svg(description, ...children) {
  const [tag, ...classes] = description.split(".");
  return build(document.createElementNS(SVG, tag), classes, children);
}

function build(element, classes, children) {
  if (classes.length) element.classList.add(...classes);
  const attributes = children[0]?.constructor === Object ? children.shift() : {};
  for (const [name, value] of Object.entries(attributes)) {
    if (!isPresent(value)) continue;
    if (name.startsWith("on")) element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else element.setAttribute(name, value === true ? "" : value);
  }
  return fill(element, children);
}

const isPresent = (value) => value !== null && value !== undefined && value !== false;

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter(isPresent));
  return element;
}

/** Makes these its children, and touches only those that come or go. */
export function arrange(element, children) {
  const wanted = new Set(children);
  for (const child of [...element.children]) if (!wanted.has(child)) child.remove();
  children.forEach(
    (child, place) => element.children[place] === child || element.insertBefore(child, element.children[place] ?? null),
  );
}

const asBuilt = new WeakMap();

/** As `fill`, but a child that would come out the same stays, and so keeps the focus and costs no layout. */
export function refill(element, ...children) {
  const earlier = Map.groupBy(element.children, (child) => asBuilt.get(child));
  const fresh = children.flat(Infinity).filter(isPresent);
  for (const child of fresh) asBuilt.set(child, child.outerHTML);
  arrange(
    element,
    fresh.map((child) => earlier.get(asBuilt.get(child))?.shift() ?? child),
  );
}

export const byId = (id) => document.getElementById(id);

export const button = (description, label, onclick, attributes = {}) =>
  h(`button${description}`, { type: "button", onclick, ...attributes }, label);

export const labelled = (label, control) => h("label.labelled", h("span", label), control);

/** `options` are pairs of a value and its label. */
export function select(options, value, attributes = {}) {
  const element = h(
    "select",
    attributes,
    options.map(([each, label]) => h("option", { value: each }, label)),
  );
  if (options.some(([each]) => each === value)) element.value = value;
  return element;
}

const folds = new Map();

/** It stays as the reader left it, however often it is built again. */
export function fold(id, summary, children, isOpenAtFirst = false) {
  const open = folds.get(id) ?? isOpenAtFirst;
  const onclick = () => folds.set(id, !element.open);
  const element = h("details", { open }, h("summary", { onclick }, summary), children);
  return element;
}

/** A modal dialog, which is removed when it closes. */
export function openDialog(title, ...children) {
  const dialog = h("dialog", { "aria-label": title, onclose: () => dialog.remove() });
  const close = button(".quiet", "Close", () => dialog.close());
  document.body.append(fill(dialog, h("header", h("h2", title), close), children));
  dialog.showModal();
  return dialog;
}

export function confirm(title, words, verb) {
  return new Promise((resolve) => {
    const agree = button(".primary", verb, () => dialog.close("yes"));
    const dialog = openDialog(
      title,
      words,
      h(
        ".buttons",
        agree,
        button("", "Cancel", () => dialog.close()),
      ),
    );
    dialog.addEventListener("close", () => resolve(dialog.returnValue === "yes"));
  });
}

/** The compiler's messages are laid out in columns, and a sentence is not. */
export const complaint = (text) => h(text.includes("\n") ? "pre.complaint" : "p.complaint", { role: "alert" }, text);

export const counted = (number, noun) => `${number} ${noun}${number === 1 ? "" : "s"}`;

export function sentenceCase(name) {
  const words = name.replaceAll("_", " ");
  return words.charAt(0).toUpperCase() + words.slice(1);
}

/** Runs `work` one call at a time. Of the calls made meanwhile, only the last is run. */
export function latestOnly(work) {
  let next = null;
  let isRunning = false;
  return async (...values) => {
    next = values;
    if (isRunning) return;
    isRunning = true;
    try {
      while (next) {
        const taken = next;
        next = null;
        await work(...taken);
      }
    } finally {
      isRunning = false;
    }
  };
}
