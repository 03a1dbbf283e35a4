// One board: the host's drawing, with what has changed, what would change, and what can be clicked laid over it.

import { useMemo, useState } from "preact/hooks";
import { own } from "../catalogue";
import type { BoardDrawing } from "../messages";
import { useModel } from "../model";
import { Icon, Player } from "../words";
import { type Backdrop, figureReader, type Layer, type Place, readBackdrop } from "./drawing";
import { Arrow, Changes, Outlines } from "./marks";
import { Targets } from "./Targets";

/** A board of so few spaces, and with no sites, needs no zoom. */
const COARSE = 81;

export function Board({ board }: { board: BoardDrawing }) {
  const model = useModel();
  const { legend, screen } = model.showing;
  const [isZoomed, setZoomed] = useState(false);
  const readFigure = useMemo(() => figureReader(legend.pictures), [legend]);
  const backdrop = useMemo(() => readBackdrop(board.backdrop ?? "", legend.pictures), [board.digest, legend]);
  const figures = board.figures.map(readFigure);
  const places = [backdrop, ...figures].flatMap((layer) => layer.places);
  const pieces = figures.flatMap((layer) => layer.pieces);
  const earlier = model.earlier.value?.boards.find(({ name, owner }) => name === board.name && owner === board.owner);
  const isPlayedOn = board.owner === null || board.owner === screen.seat;
  const [, , width, height] = backdrop.box;
  const hasSites = places.some(({ sort }) => sort === "site");
  const isFine = places.length > COARSE || hasSites;
  return (
    <figure class="board-place" style={{ "--ratio": String(width / height) }}>
      <div class={isZoomed ? "frame zoomed" : "frame"}>
        <div class={`board ${backdrop.isDark ? "dark" : ""} ${hasSites ? "with-sites" : ""}`}>
          <svg class="art" viewBox={backdrop.box.join(" ")} aria-hidden="true">
            <Art layer={backdrop} />
            {hasSites && isPlayedOn && <LitSpaces places={backdrop.places} />}
            {figures.map((layer, place) => (
              <Art key={board.figures[place]} layer={layer} />
            ))}
          </svg>
          {/* biome-ignore lint/a11y/useSemanticElements: SVG has no fieldset */}
          <svg
            viewBox={backdrop.box.join(" ")}
            role="group"
            aria-label={`${board.title}. The arrow keys move about it.`}
            data-acts
          >
            {earlier && <Changes before={earlier.figures.map(readFigure)} now={figures} places={places} />}
            <Outlines class="highlight" places={places.filter(({ key }) => screen.display.highlight.includes(key))} />
            {isPlayedOn && <Preview name={board.name} places={places} read={readFigure} />}
            <Targets places={places} pieces={pieces} isPlayedOn={isPlayedOn} />
          </svg>
          {isPlayedOn && <PriceTags box={backdrop.box} places={places} />}
        </div>
      </div>
      {isFine && (
        <button type="button" class="zoom" aria-pressed={isZoomed} onClick={() => setZoomed(!isZoomed)}>
          {isZoomed ? "Zoom out" : "Zoom in"}
        </button>
      )}
      {(board.owner !== null || board.badges.length > 0) && (
        <figcaption>
          {board.owner !== null && <Player seat={board.owner} />}
          {board.badges.map(({ label, colour }) => (
            <span key={label} class="meaning">
              <span class={colour ? "swatch" : "swatch owners"} style={colour ? { background: colour } : {}} />
              {label}
            </span>
          ))}
        </figcaption>
      )}
    </figure>
  );
}

function Art({ layer }: { layer: Layer }) {
  return <g class="art" dangerouslySetInnerHTML={{ __html: layer.markup }} />;
}

/** Sites stand on the lines between spaces, so there the lines are lit underneath them. */
function LitSpaces({ places }: { places: Place[] }) {
  const lit = useModel().mover.lit.value;
  return <Outlines class="lit-spaces" places={places.filter(({ key }) => lit.has(key))} />;
}

/** Where the move that is being considered would leave things, and the way that they would go. */
function Preview({ name, places, read }: { name: string; places: Place[]; read: (markup: string) => Layer }) {
  const { proposed, glimpsed } = useModel().mover;
  const rehearsal = proposed.value ?? glimpsed.value?.rehearsal;
  const ghosts = proposed.value || glimpsed.value?.isExact ? own(rehearsal?.figures, name) : undefined;
  const centres = (path: string[]) =>
    path.flatMap((key) => places.filter((place) => place.key === key).map(({ centre }) => centre));
  return (
    <g class="preview">
      <g class="ghosts">
        {ghosts?.map((markup) => (
          <Art key={markup} layer={read(markup)} />
        ))}
      </g>
      {rehearsal?.paths.map((path) => (
        <Arrow key={path.join()} through={centres(path)} />
      ))}
    </g>
  );
}

function PriceTags({ box: [left, top, width, height], places }: { box: Backdrop["box"]; places: Place[] }) {
  const { tags, proposed } = useModel().mover;
  return (
    <div aria-hidden="true">
      {places.map(({ key, centre: [x, y] }) => {
        const quote = proposed.value ? undefined : tags.value.get(key);
        return (
          quote && (
            <span
              key={key}
              class="tag"
              data-for={key}
              style={{ left: `${(100 * (x - left)) / width}%`, top: `${(100 * (y + 22 - top)) / height}%` }}
            >
              {quote.price.map(({ words, icon, colour, label }) => (
                <span key={label}>
                  {words}
                  {icon ? <Icon name={icon} colour={colour} /> : ` ${label}`}
                </span>
              ))}
            </span>
          )
        );
      })}
    </div>
  );
}
