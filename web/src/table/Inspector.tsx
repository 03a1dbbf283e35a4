// The thing that is being read: its printed face, and all that play has made of it.

import { useEffect, useLayoutEffect, useRef } from "preact/hooks";
import { placeBeside } from "../shared/controls";
import { Entries } from "./entries";
import { useAnswer } from "./hooks";
import { type Reading, useModel } from "./model";
import { CardFace, FaceWords } from "./things";
import { Player, plain } from "./words";

/** Milliseconds that the pointer must rest on a thing. On a board it crosses many on its way. */
const DWELL = 250;
const DWELL_ON_A_BOARD = 550;
const GAP = 8;
/** Characters of text beyond which a card's print is too small to read, and is repeated. */
const MOST_IN_PRINT = 160;

export function Inspector() {
  const reading = useModel().reading.value;
  return reading?.anchor.isConnected ? <Popup key={reading.key} reading={reading} /> : null;
}

function Popup({ reading: { key, anchor, isPinned } }: { reading: Reading }) {
  const model = useModel();
  const { screen, catalogue } = model.showing;
  const element = useRef<HTMLDivElement>(null);
  const asked = { subject: key, seat: screen.seat, at: screen.at };
  const pause = isPinned ? 0 : anchor instanceof SVGElement ? DWELL_ON_A_BOARD : DWELL;
  const { value: details, failure } = useAnswer(
    JSON.stringify([asked, screen.version]),
    () => model.connection.ask("inspect", asked),
    pause,
  );
  const face = catalogue.face(details?.face ?? key);
  const hasWords = face && (face.is_card || face.text.length > 0 || face.stats.length > 0);
  const isShown =
    (details || failure) &&
    catalogue.seat(key) === null &&
    Boolean(hasWords || details?.entries?.length || details?.where);

  useLayoutEffect(() => {
    if (!element.current) return;
    element.current.showPopover?.(); // That lifts it over any dialog.
    place(element.current, anchor);
  });
  useEffect(() => {
    const listening = new AbortController();
    const close = () => {
      model.reading.value = null;
    };
    for (const type of ["pointerdown", "wheel", "keydown"])
      addEventListener(type, close, { capture: true, signal: listening.signal });
    return () => listening.abort();
  }, [model]);

  if (!isShown) return null;
  const title = details?.title ?? catalogue.title(key);
  return (
    <div ref={element} class="inspector" role="status" popover="manual">
      {face?.is_card && <CardFace face={face} title={title} />}
      <div class="column">
        <p>
          <b>{title}</b> <small>{details?.kind !== title && details?.kind}</small>
        </p>
        {face && (!face.is_card || face.text.flatMap(plain).join().length > MOST_IN_PRINT) && <FaceWords face={face} />}
        {(details?.owner != null || details?.where) && (
          <p>
            {details.owner != null && <Player seat={details.owner} />} {details.where && `at ${details.where}`}
          </p>
        )}
        <Entries entries={details?.entries ?? []} />
        {face?.is_ours && !face.is_card && <small>unofficial</small>}
      </div>
    </div>
  );
}

/** To one side if there is room, so that it covers neither the thing nor those in its row. */
function place(popup: HTMLElement, anchor: Element): void {
  popup.style.translate = "none";
  const [from, to] = [popup.getBoundingClientRect(), anchor.getBoundingClientRect()];
  const { clientWidth, clientHeight } = document.documentElement;
  const sides = [to.right + GAP, to.left - GAP - from.width].filter(
    (left) => left > 0 && left + from.width < clientWidth,
  );
  const isInARow = anchor.closest(".hand, .cards") && to.top > from.height + 2 * GAP;
  if (sides[0] === undefined || isInARow) {
    placeBeside(popup, anchor);
    return;
  }
  const top = Math.max(GAP, Math.min(to.top, clientHeight - from.height - GAP));
  popup.style.translate = `${sides[0] - from.left}px ${top - from.top}px`;
}
