// Moves and sizes the boxes of a card's layout, with the mouse or the keyboard.

import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Notice } from "../../shared/controls";
import { Refusal, Select, Stepper, useSettled } from "../house_rules/controls";
import { useEditing } from "../house_rules/editing";
import type { CardView, ChangeLayout, LayoutPart } from "../messages";
import { capitalised } from "../words";
import type { PaneProps } from "../workshop";
import { Face } from "./Face";
import { type Area, dragged, GRIPS, type Grip, STEP } from "./geometry";

type Props = PaneProps & { deck: string; card: string; view: CardView; onClose: () => void };

const spoken = (name: string) => capitalised(name.replaceAll("_", " "));
const areaOf = ({ left, top, width, height }: Area): Area => ({ left, top, width, height });
const ARROWS: Record<string, [number, number]> = {
  ArrowLeft: [-1, 0],
  ArrowRight: [1, 0],
  ArrowUp: [0, -1],
  ArrowDown: [0, 1],
};
const MEASURES = [
  ["left", "From the left"],
  ["top", "From the top"],
  ["width", "Width"],
  ["height", "Height"],
] as const;

export function LayoutEditor({ workshop, project, deck, card, view, onClose }: Props) {
  const { run, refusal } = useEditing(workshop);
  const [name, setName] = useState(view.boxes.find((each) => each.sort === "text")?.name);
  const about = { project: project.path, deck, card };
  const change = (how: ChangeLayout["how"], name: string, size = 0) =>
    run({ type: "rules/ChangeLayout", ...about, how, name, size });
  const [areas, setAreas] = useSettled(
    Object.fromEntries(view.boxes.map((each) => [each.name, areaOf(each)])),
    async (next) => {
      const moved = view.boxes.filter((each) => JSON.stringify(areaOf(each)) !== JSON.stringify(next[each.name]));
      const place = ({ name: box, ...old }: LayoutPart) =>
        run({ type: "rules/PlaceBox", ...about, box, ...areaOf(next[box] ?? old) });
      return (await Promise.all(moved.map(place))).every(Boolean);
    },
  );
  const box = view.boxes.find((each) => each.name === name);
  const area = box && (areas[box.name] ?? box);
  const put = (name: string, to: Area) => setAreas({ ...areas, [name]: to });

  return (
    <Dialog title={`The layout of ${view.title || "this card"}`} onClose={onClose} isWide>
      <div class="layout-editor">
        <Face view={view}>
          {view.boxes.map((each) => (
            <Handle
              key={each.name}
              name={each.name}
              area={areas[each.name] ?? each}
              card={view}
              isSelected={each === box}
              onSelect={() => setName(each.name)}
              onPlace={(to) => put(each.name, to)}
            />
          ))}
        </Face>
        <div class="column">
          <p class="muted">
            Drag a box, or its edges. The arrow keys move it too, and with Shift they size it. The whole deck follows,
            unless this card has a layout of its own.
          </p>
          <Select
            label="Start from"
            value={view.layout}
            choices={[...new Set([...view.layouts, view.layout])].map((id) => ({ id, title: spoken(id) }))}
            onChoose={(id) => change("choose", id)}
          />
          <Select
            label="Box"
            value={box?.name ?? ""}
            choices={view.boxes.map((each) => ({ id: each.name, title: spoken(each.name) }))}
            onChoose={setName}
          />
          {box && area && (
            <>
              <div class="cell-fields">
                {MEASURES.map(([key, label]) => (
                  <div key={key} class="field">
                    <span>{label}, mm</span>
                    <Stepper
                      label={label}
                      value={area[key]}
                      least={0}
                      step={STEP}
                      onChange={(value) => put(box.name, { ...areaOf(area), [key]: value })}
                    />
                  </div>
                ))}
                {box.size !== null && (
                  <Lettering key={box.name} size={box.size} onSize={(size) => change("letter", box.name, size)} />
                )}
              </div>
              <div class="row">
                {box.is_changed && <Button onClick={() => change("reset", box.name)}>Put it back as it was</Button>}
                <Button onClick={() => change("remove", box.name)}>Remove this box</Button>
              </div>
            </>
          )}
          <div class="row">
            {view.removed.map((each) => (
              <Button key={each} onClick={() => change("reset", each)}>
                Bring back “{spoken(each)}”
              </Button>
            ))}
          </div>
          {view.showable.length > 0 && (
            <Select
              label="Add a box for"
              value=""
              choices={["", ...view.showable].map((id) => ({ id, title: id ? spoken(id) : "Choose a column…" }))}
              onChoose={async (id) => id && (await change("add", id)) && setName(id)}
            />
          )}
          {view.problem && <Notice tone="warn">{capitalised(view.problem)}.</Notice>}
          <Refusal text={refusal} />
          <div class="row layout-done">
            <Button onClick={() => workshop.take("undo")}>Undo</Button>
            <span class="spacer" />
            <Button kind="primary" onClick={onClose}>
              Done
            </Button>
          </div>
        </div>
      </div>
    </Dialog>
  );
}

function Lettering({ size, onSize }: { size: number; onSize: (size: number) => Promise<boolean> }) {
  const [value, setValue] = useSettled(size, onSize);
  return (
    <div class="field">
      <span>Words, points</span>
      <Stepper label="Size of the words" value={value} least={3} step={STEP} onChange={setValue} />
    </div>
  );
}

interface HandleProps {
  name: string;
  area: Area;
  card: CardView;
  isSelected: boolean;
  onSelect: () => void;
  onPlace: (area: Area) => void;
}

function Handle({ name, area, card, isSelected, onSelect, onPlace }: HandleProps) {
  const drag = useRef<{ grip: Grip; x: number; y: number; scale: number } | null>(null);
  const [moving, setMoving] = useState<Area | null>(null);
  useEffect(() => setMoving(null), [JSON.stringify(areaOf(area))]);
  const shown = moving ?? area;
  const percent = (length: number, side: number) => `${(100 * length) / side}%`;

  const begin = (event: PointerEvent) => {
    const handle = event.currentTarget as HTMLElement;
    const scale = card.width / (handle.parentElement?.clientWidth ?? 1);
    const grip = ((event.target as HTMLElement).dataset.grip ?? "") as Grip;
    drag.current = { grip, x: event.clientX, y: event.clientY, scale };
    handle.setPointerCapture(event.pointerId);
    onSelect();
  };
  const follow = ({ clientX, clientY }: PointerEvent) => {
    if (!drag.current) return;
    const { grip, x, y, scale } = drag.current;
    // A click that slips a little only selects.
    if (!moving && Math.hypot(clientX - x, clientY - y) < 4) return;
    setMoving(dragged(area, grip, (clientX - x) * scale, (clientY - y) * scale, card));
  };
  const end = () => {
    drag.current = null;
    if (moving) onPlace(moving);
    setMoving(null);
  };
  const nudge = (event: KeyboardEvent) => {
    const [x, y] = ARROWS[event.key] ?? [];
    if (x === undefined || y === undefined) return;
    event.preventDefault();
    onPlace(dragged(area, event.shiftKey ? "se" : "", x * STEP, y * STEP, card));
  };
  return (
    <button
      type="button"
      class="layout-box"
      aria-label={`${spoken(name)} box`}
      aria-pressed={isSelected}
      style={{
        left: percent(shown.left, card.width),
        top: percent(shown.top, card.height),
        width: percent(shown.width, card.width),
        height: percent(shown.height, card.height),
      }}
      onFocus={onSelect}
      onPointerDown={begin}
      onPointerMove={follow}
      onPointerUp={end}
      onKeyDown={nudge}
    >
      {isSelected && GRIPS.map((grip) => <span key={grip} data-grip={grip} />)}
    </button>
  );
}
