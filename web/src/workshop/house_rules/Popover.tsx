// What opens beside a number, a row or a condition that has been clicked.

import { useEffect, useLayoutEffect, useRef, useState } from "preact/hooks";
import { Button, Spinner } from "../../shared/controls";
import { asFailure } from "../host";
import type { Dial, Offer, Twin } from "../messages";
import type { PaneProps } from "../workshop";
import { AddRow } from "./AddRow";
import { Refusal, Stepper } from "./controls";
import { showSource, useEditing } from "./editing";
import type { Mark } from "./marks";
import "./house_rules.css";

export interface Clicked {
  mark: Mark;
  element: Element;
  /** That holds the element, if it is in a preview. */
  frame?: HTMLIFrameElement;
}

type Props = PaneProps & { clicked: Clicked; onClose: () => void };

export function Popover(props: Props) {
  const { workshop, project, clicked, onClose } = props;
  const [answer, setAnswer] = useState<{ about: Clicked; offer?: Offer; failure?: string } | null>(null);
  const [table, setTable] = useState<string | null>(null);
  const box = useRef<HTMLDivElement>(null);
  const { offer, failure } = answer?.about === clicked ? answer : { offer: undefined, failure: undefined };

  useEffect(() => {
    let isWanted = true;
    const show = (found: Offer) => {
      if (!isWanted) return;
      // A paragraph with nothing to switch leads straight to its source.
      if (clicked.mark.type !== "WordsMark" || found.switches?.length)
        return setAnswer({ about: clicked, offer: found });
      onClose();
      if (found.source) void showSource(props, found.source);
    };
    workshop
      .ask({ type: "rules/Inspect", project: project.path, mark: clicked.mark })
      .then(show, (error) => isWanted && setAnswer({ about: clicked, failure: asFailure(error).message }));
    clicked.element.classList.add("is-open");
    return () => {
      isWanted = false;
      clicked.element.classList.remove("is-open");
    };
  }, [clicked]);

  useEffect(() => {
    const closeIfOutside = ({ target }: Event) => !table && !box.current?.contains(target as Node) && onClose();
    document.addEventListener("pointerdown", closeIfOutside);
    return () => document.removeEventListener("pointerdown", closeIfOutside);
  }, [table, onClose]);

  useLayoutEffect(() => {
    const element = box.current;
    if (!element) return;
    const anchor = rectangleOf(clicked);
    const watcher = new ResizeObserver(() => place(element, anchor));
    place(element, anchor);
    watcher.observe(element);
    if (offer) (element.querySelector<HTMLElement>("input, button") ?? element).focus({ preventScroll: true });
    return () => watcher.disconnect();
  }, [clicked, offer]);

  if (table) return <AddRow workshop={workshop} project={project} table={table} onClose={onClose} />;
  const leave = (event: KeyboardEvent) => {
    if (event.key !== "Escape") return;
    event.preventDefault();
    onClose();
    (clicked.element as HTMLElement).focus({ preventScroll: true });
  };
  return (
    <div
      ref={box}
      class={offer || failure ? "popover" : "popover is-waiting"}
      role="dialog"
      aria-label={offer?.title || "Change this"}
      tabIndex={-1}
      onKeyDown={leave}
    >
      <Refusal text={failure} />
      {offer ? <Choices {...props} offer={offer} onAddRow={setTable} /> : !failure && <Spinner label="One moment…" />}
    </div>
  );
}

function Choices(props: Props & { offer: Offer; onAddRow: (table: string) => void }) {
  const { workshop, project, offer, onClose, onAddRow } = props;
  const { dials = [], switches = [], tables = [], source } = offer;
  const { run, isBusy, refusal } = useEditing(workshop);
  const [values, setValues] = useState(dials.map((dial) => dial.value));
  const [ticked, setTicked] = useState(dials.flatMap((dial) => dial.twins ?? []).filter((twin) => twin.is_likely));
  const turned = dials.filter((dial, at) => values[at] !== dial.value);
  const chosenOf = (dial: Dial) => (dial.twins ?? []).filter((twin) => ticked.includes(twin));
  const lacksLogic = turned.some((dial) => dial.is_logic === false && !chosenOf(dial).some((twin) => twin.is_logic));
  const wait = isBusy && "One moment…";
  const whyNot = wait || (!turned.length && "Choose another number first.") || (lacksLogic && NEEDS_LOGIC);

  const set = (dial: Dial, value: number) => {
    const twins = chosenOf(dial).map((twin) => twin.numeral);
    return run({ type: "rules/SetNumber", project: project.path, source: dial.source, value, twins });
  };
  const submit = async (event: Event) => {
    event.preventDefault();
    if (whyNot) return;
    for (const dial of turned) if (!(await set(dial, values[dials.indexOf(dial)] ?? dial.value))) return;
    onClose();
  };
  const isTitled = (dial: Dial) => dial.title === offer.title;

  return (
    <form class="column" onSubmit={submit}>
      {offer.title && <h3>{offer.title}</h3>}
      {offer.note && <p class="muted">{offer.note}</p>}
      {dials.length > 0 && (
        <div class="dials">
          {dials.map((dial, at) => (
            <div key={at} class="column dial">
              <div class="row">
                {!isTitled(dial) && <span class="spacer">{dial.title}</span>}
                <Stepper
                  label={dial.title}
                  value={values[at] ?? dial.value}
                  least={dial.least}
                  onChange={(value) => setValues(values.map((old, place) => (place === at ? value : old)))}
                />
                {typeof dial.original === "number" && (
                  <Button kind="quiet" onClick={async () => (await set(dial, dial.original ?? 0)) && onClose()}>
                    Back to {dial.original}
                  </Button>
                )}
              </div>
              {(dials.length === 1 || turned.includes(dial)) && (
                <Twins dial={dial} value={values[at] ?? dial.value} ticked={ticked} onTick={setTicked} />
              )}
            </div>
          ))}
        </div>
      )}
      {dials.length > 0 && (
        <Button kind="primary" type="submit" whyNot={whyNot}>
          {isBusy ? "Changing…" : "Change"}
        </Button>
      )}
      {switches.map((each) => (
        <Button
          key={each.sort + each.name}
          whyNot={wait}
          onClick={async () => (await run({ type: "rules/Flip", project: project.path, switch: each })) && onClose()}
        >
          {each.title}
        </Button>
      ))}
      {tables.map(({ name, title }) => (
        <Button key={name} onClick={() => onAddRow(name)}>
          Add another to “{title}”…
        </Button>
      ))}
      <Refusal text={refusal} />
      {source && (
        <button type="button" class="place-link" onClick={() => showSource(props, source).then(onClose)}>
          Show where it is written
        </button>
      )}
    </form>
  );
}

const NEEDS_LOGIC = "Tick the part of the logic that these words speak of. Otherwise the game would not change.";

function Twins(props: { dial: Dial; value: number; ticked: Twin[]; onTick: (ticked: Twin[]) => void }) {
  const { dial, value, ticked, onTick } = props;
  if (!dial.twins?.length) return null;
  return (
    <fieldset class="twins">
      <legend>This rule has another {dial.value}. Change it here too:</legend>
      {dial.twins.map((twin, at) => {
        const isTicked = ticked.includes(twin);
        const toggle = () => onTick(isTicked ? ticked.filter((each) => each !== twin) : [...ticked, twin]);
        return (
          <label key={at} class="tick-box">
            <input type="checkbox" checked={isTicked} onChange={toggle} />
            <span>
              <small>{twin.is_logic ? "What it does" : "What it says"}</small>
              <span class={twin.is_logic ? "logic" : undefined}>
                {twin.before}
                <strong>{isTicked ? value : dial.value}</strong>
                {twin.after}
              </span>
            </span>
          </label>
        );
      })}
    </fieldset>
  );
}

function rectangleOf({ element, frame }: Clicked): DOMRect {
  const [own, outer] = [element.getBoundingClientRect(), frame?.getBoundingClientRect()];
  return new DOMRect(own.x + (outer?.x ?? 0), own.y + (outer?.y ?? 0), own.width, own.height);
}

const GAP = 8;

/** Under what was clicked, or else over it, and inside the window. */
function place(box: HTMLElement, anchor: DOMRect): void {
  const { offsetWidth: width, offsetHeight: height } = box;
  const fitsUnder = anchor.bottom + height + 2 * GAP < innerHeight;
  box.style.left = `${Math.max(GAP, Math.min(anchor.left - 2 * GAP, innerWidth - width - GAP))}px`;
  box.style.top = `${fitsUnder ? anchor.bottom + GAP : Math.max(GAP, anchor.top - height - GAP)}px`;
}
