// Reads a board's drawing for its places and pieces. The host draws them; the page lays what can be clicked on top.

export type Point = readonly [x: number, y: number];

export interface Outline {
  d: string;
  transform?: string;
}

/** A space, a site, a route, or a point between spaces. */
export interface Place {
  key: string;
  sort: "space" | "site" | "point";
  centre: Point;
  outlines: Outline[];
  owner: string;
}

export interface Piece {
  /** A stone has none. */
  key: string | null;
  /** Whether it moves about by itself. Any other, such as a stone or a tile, is part of its place. */
  isLoose: boolean;
  name: string;
  owner: string;
  at: string;
  centre: Point;
  radius: number;
}

export interface Layer {
  markup: string;
  places: Place[];
  pieces: Piece[];
}

export interface Backdrop extends Layer {
  box: [left: number, top: number, width: number, height: number];
  isDark: boolean;
}

const numbersIn = (text: string | null | undefined) => (text?.match(/-?[\d.]+(?:e[-+]?\d+)?/g) ?? []).map(Number);

export const disc = ([x, y]: Point, radius: number): Outline => ({
  d: `M${x - radius} ${y}a${radius} ${radius} 0 1 0 ${2 * radius} 0a${radius} ${radius} 0 1 0 ${-2 * radius} 0z`,
});

function placement(element: Element): { centre: Point; radius: number } {
  const [x = 0, y = 0, scale = 1] = numbersIn(element.getAttribute("transform"));
  return { centre: [x, y], radius: 10 * scale };
}

function placeOf(element: SVGElement): Place {
  const { name, kind, root, owner = "", centre: middle } = element.dataset;
  const key = `${root ?? kind}:${name}`;
  if (!element.matches(".site")) {
    const [x = 0, y = 0] = numbersIn(middle);
    const sort = element.matches(".space") ? "space" : "point";
    return { key, sort, owner, centre: [x, y], outlines: [{ d: element.getAttribute("d") ?? "" }] };
  }
  const { centre, radius } = placement(element);
  const slots = [...element.querySelectorAll(".slot")].map((slot) => {
    const [x, y, width, height] = ["x", "y", "width", "height"].map((each) =>
      slot.firstElementChild?.getAttribute(each),
    );
    return {
      d: `M${x} ${y}h${width}v${height}h-${width}z`,
      transform: [element, slot].map((each) => each.getAttribute("transform")).join(" "),
    };
  });
  return { key, sort: "site", owner, centre, outlines: slots.length ? slots : [disc(centre, 1.2 * radius)] };
}

function pieceOf(element: SVGElement): Piece {
  const { name = "", kind, root, sort, owner = "", at = "" } = element.dataset;
  const key = kind ? `${root}:${name}` : null;
  return { key, isLoose: key !== null && sort === "piece", name, owner, at, ...placement(element) };
}

function read(root: Element, pictures: Record<string, string>): Layer {
  for (const image of root.querySelectorAll("image"))
    image.setAttribute("href", pictures[image.getAttribute("href")?.slice(1) ?? ""] ?? "");
  root.querySelector("title")?.remove();
  return {
    markup: root.innerHTML,
    places: [...root.querySelectorAll<SVGElement>(".space, .point, .site")].map(placeOf),
    pieces: [...root.querySelectorAll<SVGElement>(".piece")].map(pieceOf),
  };
}

/** The host has escaped every word in the markup. */
const parse = (markup: string) => new DOMParser().parseFromString(markup, "image/svg+xml").documentElement;

export function readBackdrop(markup: string, pictures: Record<string, string>): Backdrop {
  const root = parse(markup);
  const [left = 0, top = 0, width = 1, height = 1] = numbersIn(root.getAttribute("viewBox"));
  return { ...read(root, pictures), box: [left, top, width, height], isDark: root.matches(".dark") };
}

/** Gives a reader of figures that keeps those which it has read lately, since most stay the same from move to move. */
export function figureReader(pictures: Record<string, string>, most = 2000): (markup: string) => Layer {
  const kept = new Map<string, Layer>();
  return (markup) => {
    if (kept.size > most) kept.clear();
    const layer = kept.get(markup) ?? read(parse(`<g xmlns="http://www.w3.org/2000/svg">${markup}</g>`), pictures);
    kept.set(markup, layer);
    return layer;
  };
}

/** The nearest of some points that lies that way, favouring those straight ahead. */
export function nearestTowards<Item extends { centre: Point }>(
  [x, y]: Point,
  [across, down]: Point,
  items: Item[],
): Item | undefined {
  const effort = ({ centre: [toX, toY] }: Item) => {
    const ahead = (toX - x) * across + (toY - y) * down;
    return ahead < 1 ? Number.POSITIVE_INFINITY : ahead + 2 * Math.abs((toX - x) * down + (toY - y) * across);
  };
  return items.filter((item) => Number.isFinite(effort(item))).sort((one, other) => effort(one) - effort(other))[0];
}
