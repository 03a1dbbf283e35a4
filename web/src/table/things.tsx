// A thing off the board: as a card with its printed face, or as a chip with its name.

import { type ComponentChildren, createContext } from "preact";
import { useContext, useState } from "preact/hooks";
import type { Entry } from "./catalogue";
import { useAnswer } from "./hooks";
import type { Face } from "./messages";
import { type TableModel, useModel, useShowing } from "./model";
import { Icon, Mark, Words } from "./words";

/** Characters in a mark that still fits beside a name. */
const LONGEST_MARK = 28;

/** The handlers by which pointing at an element, or reaching it with a key, reads a thing. */
export function readsOnHover(model: TableModel, key: string | undefined, onEnter?: () => void) {
  const enter = ({ currentTarget }: Event) => {
    if (key && !model.reading.peek()?.isPinned)
      model.reading.value = { key, anchor: currentTarget as Element, isPinned: false };
    onEnter?.();
  };
  const leave = () => {
    if (!model.reading.peek()?.isPinned) model.reading.value = null;
    model.mover.glimpse(null);
  };
  return {
    onPointerEnter: (event: PointerEvent) => event.pointerType === "mouse" && enter(event),
    onFocus: (event: FocusEvent) => (event.currentTarget as Element).matches(":focus-visible") && enter(event),
    onPointerLeave: leave,
    onBlur: leave,
  };
}

/** Inside another player's panel: the things that the viewer has copies of. It is the viewer's that a move would use. */
export const Shadowed = createContext<ReadonlySet<string>>(new Set());

/** Anything that stands for a thing. It is lit while it can be chosen. */
export function Pickable(props: {
  thing: string;
  class: string;
  colour?: string | null | undefined;
  children: ComponentChildren;
}) {
  const model = useModel();
  const { mover } = model;
  const isAnothers = useContext(Shadowed).has(props.thing);
  const state = mover.lit.value.has(props.thing) && !isAnothers ? "lit" : "";
  return (
    <button
      type="button"
      class={`${props.class} ${state} ${mover.picked.value.has(props.thing) && !isAnothers ? "picked" : ""}`}
      style={props.colour ? { "--tint": props.colour } : {}}
      data-key={props.thing}
      data-acts
      aria-description={state && "Can be chosen"}
      onClick={({ currentTarget }) => model.click([props.thing], currentTarget)}
      {...readsOnHover(model, props.thing)}
    >
      {props.children}
    </button>
  );
}

interface ThingProps {
  thing: string;
  copies?: number;
}

export function Chip({ thing, copies = 1, withWords }: ThingProps & { withWords?: boolean }) {
  const { catalogue } = useShowing();
  const [face, seat] = [catalogue.face(thing), catalogue.seat(thing)];
  const words = withWords ? face?.text[0] : undefined;
  return (
    <Pickable thing={thing} class="chip" colour={face?.colour}>
      {seat !== null && (
        <span aria-hidden="true">
          <Mark seat={seat} />
        </span>
      )}
      {face?.icon && <Icon name={face.icon} colour={face.colour} />}
      <span>{words ? <Words runs={words} /> : catalogue.title(thing)}</span>
      {copies > 1 && <b>×{copies}</b>}
      <Marks entries={catalogue.marks(thing)} />
    </Pickable>
  );
}

export function Card({ thing, copies = 1, owner }: ThingProps & { owner?: number | null }) {
  const { catalogue } = useShowing();
  const holder = catalogue.owner(thing);
  return (
    <div class="card-place">
      <Pickable thing={thing} class="card">
        <CardFace face={catalogue.face(thing)} title={catalogue.title(thing)} />
        {copies > 1 && <b class="copies">×{copies}</b>}
      </Pickable>
      <span class="card-words" aria-hidden="true">
        {catalogue.face(thing)?.text.map((runs) => [<Words runs={runs} />, " "])}
      </span>
      {(catalogue.marks(thing).length > 0 || (holder !== null && holder !== owner)) && (
        <div class="card-notes">
          {holder !== null && holder !== owner && <Mark seat={holder} />}
          <Marks entries={catalogue.marks(thing)} />
        </div>
      )}
    </div>
  );
}

/** The face as it is printed. Until that comes, or if there is none, the same in plain words. */
export function CardFace({ face, title }: { face: Face | undefined; title: string }) {
  const model = useModel();
  const { rules } = model.showing.legend;
  const [loaded, setLoaded] = useState<string | null>(null);
  const paper = face?.is_card ? ({ type: "face", deck: face.kind, card: face.name, rules } as const) : null;
  const answer = useAnswer(JSON.stringify(paper), async () => paper && model.address(paper));
  const address = face?.drawing ?? (answer.isCurrent && !answer.failure ? answer.value : null);
  const isPrinted = Boolean(address) && loaded === address;
  return (
    <span
      class={face?.drawing ? "face cut-out" : "face"}
      style={{ aspectRatio: String(face?.ratio ?? 0.72), ...(face?.colour ? { "--tint": face.colour } : {}) }}
    >
      <span class={isPrinted ? "visually-hidden" : "face-words"}>
        <b>{title}</b>
        {face && <FaceWords face={face} />}
      </span>
      {address && (
        <img
          src={address}
          alt=""
          loading="lazy"
          class={isPrinted ? "" : "unloaded"}
          onLoad={() => setLoaded(address)}
        />
      )}
      {face?.is_unenforced && <span class="by-hand">Apply by hand</span>}
    </span>
  );
}

export function FaceWords({ face }: { face: Face }) {
  return (
    <>
      {face.stats.length > 0 && (
        <span class="stats">
          {face.stats.map(([label, value]) => (
            <span key={label}>
              {label} <b>{value}</b>
            </span>
          ))}
        </span>
      )}
      {face.text.map((runs) => (
        <span class="paragraph">
          <Words runs={runs} />
        </span>
      ))}
    </>
  );
}

export function Backs({ count }: { count: number }) {
  return (
    <span class="backs">
      <b>{count}</b> <span class="visually-hidden">face down</span>
    </span>
  );
}

/** What play has made of a thing, in a few words. */
export function Marks({ entries }: { entries: Entry[] }) {
  return (
    <>
      {entries.map((entry) => {
        const [counter] = entry.type === "Counters" ? entry.counters : [];
        const words = entry.type === "Lines" ? [entry.label, ...entry.lines].join(": ") : "";
        return (
          <small
            key={counter?.label ?? entry.label}
            class={words.length > LONGEST_MARK ? "thing-mark long" : "thing-mark"}
          >
            {counter?.icon && <Icon name={counter.icon} colour={counter.colour} />}
            <span class={counter?.icon ? "visually-hidden" : ""}>{counter?.label} </span>
            {counter ? <b>{counter.words}</b> : words}
          </small>
        );
      })}
    </>
  );
}
