// Marks that are drawn over a board: outlines, arrows, and rings round what has changed.

import type { Layer, Piece, Place, Point } from "./drawing";

/** With more changes than this, the board has been set up afresh. */
const MOST_CHANGES = 30;

export function Outlines({ places, class: style }: { places: Place[]; class: string }) {
  return (
    <g class={style}>
      {places.flatMap(({ outlines }) =>
        outlines.map(({ d, transform }) => <path key={d + transform} d={d} transform={transform} />),
      )}
    </g>
  );
}

/** It stops short of the middle of its first and last places, where pieces stand. */
export function Arrow({ through }: { through: Point[] }) {
  const points = through.filter((point, place) => point.join() !== through[place - 1]?.join());
  const [first, second, last, beforeLast] = [points[0], points[1], points.at(-1), points.at(-2)];
  if (!first || !second || !last || !beforeLast) return null;
  const [x, y] = towards(last, beforeLast, 34);
  const line = `M${[towards(first, second, 24), ...points.slice(1, -1), [x, y]].join("L")}`;
  const bearing = (Math.atan2(last[1] - beforeLast[1], last[0] - beforeLast[0]) * 180) / Math.PI;
  return (
    <g class="way">
      <path class="casing" d={line} />
      <path class="shaft" d={line} />
      <path class="head" d="M-8-11 14 0-8 11z" transform={`translate(${x} ${y}) rotate(${bearing})`} />
    </g>
  );
}

function towards([x, y]: Point, [toX, toY]: Point, most: number): Point {
  const share = Math.min(0.35, most / Math.hypot(toX - x, toY - y));
  return [x + share * (toX - x), y + share * (toY - y)];
}

const standing = ({ name, owner, at }: Piece) => `${name} ${owner} ${at}`;
const held = ({ key, owner }: Place) => `${key} ${owner}`;

/** The pieces that are new or have moved, with the way that they came, and the sites that have changed hands. */
export function Changes({ before, now, places }: { before: Layer[]; now: Layer[]; places: Place[] }) {
  const earlier = before.flatMap(({ pieces }) => pieces);
  const known = new Set([...earlier.map(standing), ...before.flatMap((layer) => layer.places.map(held))]);
  const moved = now.flatMap(({ pieces }) => pieces).filter((piece) => !known.has(standing(piece)));
  const taken = now.flatMap((layer) => layer.places).filter((place) => place.owner && !known.has(held(place)));
  if (moved.length > MOST_CHANGES) return null;
  return (
    <g class="changes">
      <Outlines
        class="changed"
        places={[
          ...taken,
          ...places.filter(({ key }) => moved.some(({ at, radius }) => at === key && radius >= FILLS_A_SPACE)),
        ]}
      />
      {moved.map((piece) => {
        const from = piece.isLoose && earlier.find(({ key }) => key === piece.key);
        return (
          <g key={standing(piece)} class="changed">
            {from && from.at !== piece.at && <Arrow through={[from.centre, piece.centre]} />}
            {piece.radius < FILLS_A_SPACE && (
              <circle cx={piece.centre[0]} cy={piece.centre[1]} r={1.2 * piece.radius} />
            )}
          </g>
        );
      })}
    </g>
  );
}

/** The radius of a tile. */
const FILLS_A_SPACE = 50;
