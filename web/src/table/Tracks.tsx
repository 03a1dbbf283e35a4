// A mat, or some tracks, with the markers that stand on them.

import { useState } from "preact/hooks";
import { Button, Dialog } from "../shared/controls";
import type { Area, Track } from "./messages";
import { Chip, Pickable } from "./things";
import { Mark, plain, Words } from "./words";

/** One whose spaces have words is shown small, and can be opened to read them all. */
export function Mat({ area }: { area: Area }) {
  const [isOpen, setOpen] = useState(false);
  const hasWords = area.tracks.some(({ spaces }) => spaces.some(({ words }) => words?.length));
  return (
    <section class="mat brief" aria-label={area.title}>
      <Tracks
        area={area}
        corner={
          hasWords && (
            <Button kind="quiet" label={`Enlarge: ${area.title}`} onClick={() => setOpen(true)}>
              ⤢ {area.title}
            </Button>
          )
        }
      />
      {isOpen && (
        <Dialog title={area.title} isWide onClose={() => setOpen(false)}>
          <Tracks area={area} withNotes />
        </Dialog>
      )}
    </section>
  );
}

export function Tracks({
  area,
  corner,
  withNotes,
}: {
  area: Area;
  corner?: preact.ComponentChildren;
  withNotes?: boolean;
}) {
  const headings = sharedHeadings(area.tracks);
  const hasThings = area.tracks.some(({ things }) => things?.length);
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: it may scroll sideways, and a key must be able to do that
    <div class={hasThings ? "tracks with-things" : "tracks"} tabIndex={0}>
      {(headings || corner) && (
        <div class="track head">
          <span>{corner}</span>
          <div class="spaces">
            {headings?.map((heading) => (
              <span key={heading}>{heading}</span>
            ))}
          </div>
        </div>
      )}
      {area.tracks.map((track) => (
        <div key={track.title} class="track">
          <div class="track-title">
            {track.key ? (
              <Pickable thing={track.key} class="chip">
                {track.title}
              </Pickable>
            ) : (
              <b>{track.title}</b>
            )}
            {withNotes && <small>{track.note}</small>}
          </div>
          <ol class="spaces" aria-label={track.title}>
            {track.spaces.map(({ heading, words = [], markers = [], key }) => (
              <li
                class={markers.length ? "marked" : ""}
                title={plain(words) || undefined}
                aria-current={markers.includes(null) ? "step" : undefined}
              >
                {markers.map((seat) => seat !== null && <Mark key={seat} seat={seat} />)}
                {key ? <Chip thing={key} /> : <b class={headings ? "visually-hidden" : ""}>{heading} </b>}
                <Words runs={words} />
              </li>
            ))}
          </ol>
          {hasThings && (
            <div class="pile">
              {track.things?.map((thing) => (
                <Chip key={thing} thing={thing} />
              ))}
            </div>
          )}
        </div>
      ))}
    </div>
  );
}

/** Where several tracks have the same headings, one row can give them all. */
function sharedHeadings(tracks: Track[]): string[] | null {
  const [first, ...others] = tracks.map(({ spaces }) => spaces.map(({ heading }) => heading));
  const hasWords = tracks.every(({ spaces }) => spaces.some(({ words }) => words?.length));
  return hasWords && first?.every(Boolean) && others.length && others.every((each) => each.join() === first.join())
    ? first
    : null;
}
