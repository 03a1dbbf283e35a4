// The parts of a board that can be clicked, pointed at, and reached with the arrow keys.

import { useState } from "preact/hooks";
import type { Catalogue } from "../catalogue";
import { useModel } from "../model";
import { readsOnHover } from "../things";
import { disc, nearestTowards, type Outline, type Piece, type Place, type Point } from "./drawing";

const ARROWS: Record<string, Point> = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

interface Target {
  id: string;
  sort: Place["sort"] | "piece";
  /** Its own keys, any of which lights it. */
  keys: string[];
  /** What else a click on it may mean. */
  others: string[];
  /** What to read about it, if there is anything. */
  subject: string | undefined;
  label: string;
  centre: Point;
  outlines: Outline[];
}

function targetsOf(places: Place[], pieces: Piece[], catalogue: Catalogue): Target[] {
  const owner = (name: string) => (name ? catalogue.title(`Player:${name}`) : "");
  const said = ({ key, owner: name }: Piece) => [owner(name), key && catalogue.title(key)].filter(Boolean).join(" ");
  const ofPlaces = places.map(({ key, sort, centre, outlines, owner: holder }): Target => {
    const here = pieces.filter(({ at }) => at === key);
    const [loose, fixed] = [true, false].map((each) =>
      here.flatMap((piece) => (piece.key && piece.isLoose === each ? [piece.key] : [])),
    ) as [string[], string[]];
    return {
      id: key,
      sort,
      keys: [key, ...catalogue.axes(key)],
      others: [...fixed, ...(loose.length === 1 ? loose : [])],
      subject:
        sort === "site" || catalogue.isReadable(key) || here.some((piece) => piece.key || !piece.owner)
          ? key
          : undefined,
      label: [catalogue.title(key), owner(holder), ...here.map(said)].filter(Boolean).join(", "),
      centre,
      outlines,
    };
  });
  const ofPieces = pieces.flatMap((piece): Target[] => {
    const { key, at, centre, radius } = piece;
    if (!key || !piece.isLoose) return [];
    const label = `${said(piece)}, at ${catalogue.title(at)}`;
    return [
      {
        id: `${key} ${at}`,
        sort: "piece",
        keys: [key],
        others: [at, ...catalogue.axes(at)],
        subject: key,
        label,
        centre,
        outlines: [disc(centre, 1.12 * radius)],
      },
    ];
  });
  return [...ofPlaces, ...ofPieces];
}

export function Targets({ places, pieces, isPlayedOn }: { places: Place[]; pieces: Piece[]; isPlayedOn: boolean }) {
  const model = useModel();
  const { mover } = model;
  const [focused, setFocused] = useState<string | null>(null);
  const isIn = (keys: Set<string>, target: Target) => isPlayedOn && target.keys.some((key) => keys.has(key));
  // A piece is lit as soon as it could be a target. Spaces wait their turn, or the whole board would be lit.
  const isLit = (target: Target) => isIn(target.sort === "piece" ? mover.reachable.value : mover.lit.value, target);
  const all = targetsOf(places, pieces, model.showing.catalogue);
  const targets = all.filter(
    (target) => target.sort !== "point" || target.subject || isLit(target) || isIn(mover.picked.value, target),
  );
  const lit = targets.filter(isLit);
  const stop = targets.find(({ id }) => id === focused) ?? lit[0] ?? targets[0];

  const click = (target: Target, element: Element) => {
    const meansAPlace =
      target.sort === "piece"
        ? !isLit(target)
        : target.sort !== "site" || !model.showing.catalogue.face(target.id)?.is_card;
    model.click(isPlayedOn ? [...target.keys, ...target.others] : [], element, {
      isOnBoard: meansAPlace,
      subject: target.subject ?? "",
    });
  };
  /** The arrows go to the nearest lit place that way. With Shift, or if none is lit, they go to any place. */
  const press = (event: KeyboardEvent, target: Target) => {
    const [element, way] = [event.currentTarget as SVGElement, ARROWS[event.key]];
    if (!way && event.key !== "Enter" && event.key !== " ") return;
    event.preventDefault();
    if (!way) {
      if (!event.repeat) element.dispatchEvent(new MouseEvent("click", { bubbles: true }));
      return;
    }
    const next = nearestTowards(target.centre, way, event.shiftKey || !lit.length ? targets : lit);
    if (next) (element.parentElement?.children[targets.indexOf(next)] as SVGElement | undefined)?.focus();
  };
  return (
    <g onFocusOut={() => setFocused(null)}>
      {targets.map((target) => {
        const { onFocus, ...hovering } = readsOnHover(
          model,
          isLit(target) && target.sort === "space" ? undefined : target.subject,
          () => isLit(target) && mover.glimpse(mover.draft.value?.click(target.keys) ?? null),
        );
        return (
          // biome-ignore lint/a11y/useSemanticElements: SVG has no button
          <g
            key={target.id}
            role="button"
            class={`target ${target.sort}-target ${isLit(target) ? "lit" : ""} ${isIn(mover.picked.value, target) ? "picked" : ""}`}
            data-key={isPlayedOn ? target.keys.join(" ") : undefined}
            tabindex={target === stop ? 0 : -1}
            aria-label={target.label}
            aria-description={isLit(target) ? "Can be chosen" : undefined}
            onClick={({ currentTarget }) => click(target, currentTarget)}
            onKeyDown={(event) => press(event, target)}
            onFocus={(event) => {
              setFocused(target.id);
              onFocus(event);
            }}
            {...hovering}
          >
            {target.outlines.map(({ d, transform }) => (
              <path key={d + transform} d={d} transform={transform} />
            ))}
          </g>
        );
      })}
    </g>
  );
}
