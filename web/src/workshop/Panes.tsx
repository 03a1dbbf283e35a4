// A project's two sides, and the bar between them.

import { useErrorBoundary, useRef, useState } from "preact/hooks";
import { Button, Notice, Tabs } from "../shared/controls";
import { Problems } from "./editor/Problems";
import { PANES, type Pane } from "./paneList";
import type { PaneProps, Side } from "./workshop";

/** The left side's share of the width, in hundredths. */
const [LEAST, USUAL, MOST] = [25, 46, 70];
const KEY_STEPS: Record<string, number> = { ArrowLeft: -2, ArrowRight: 2 };

export function Panes(props: PaneProps) {
  const [dragged, setShare] = useState<number | null>(null);
  const wanted = (side: Side) => PANES.find(({ id }) => id === props.workshop.panes.value[side])?.share;
  const share = dragged ?? 100 - (wanted("right") ?? 100 - (wanted("left") ?? USUAL));
  const main = useRef<HTMLElement>(null);
  const resize = (to: number) => setShare(Math.min(MOST, Math.max(LEAST, to)));
  const { isWide } = props.workshop;
  return (
    <main ref={main} class={isWide.value ? "panes is-wide" : "panes"} style={{ "--share": `${share}%` }}>
      <Half {...props} side="left" label="Edit" />
      <hr
        aria-label="Width of the editor"
        aria-orientation="vertical"
        aria-valuenow={Math.round(share)}
        tabIndex={0}
        onKeyDown={({ key }) => resize(share + (KEY_STEPS[key] ?? 0))}
        onPointerDown={(event) => {
          event.preventDefault();
          event.currentTarget.setPointerCapture(event.pointerId);
        }}
        onPointerMove={({ currentTarget, pointerId, clientX }) => {
          if (currentTarget.hasPointerCapture(pointerId)) resize((100 * clientX) / (main.current?.clientWidth ?? 1));
        }}
      />
      <Half {...props} side="right" label="Preview" />
    </main>
  );
}

function Half({ workshop, project, side, label }: PaneProps & { side: Side; label: string }) {
  const panes = PANES.filter((pane) => pane.side === side && (pane.appliesTo?.(project) ?? true));
  const chosen = panes.find(({ id }) => id === workshop.panes.value[side]) ?? (panes[0] as Pane);
  const { isWide } = workshop;
  return (
    <section class={`half half-${side}`} aria-label={label}>
      <div class="tab-bar">
        <Tabs label={label} tabs={panes} chosen={chosen.id} onChoose={(id) => workshop.show(id)} />
        {side === "right" && (
          <Button kind="quiet" onClick={() => (isWide.value = !isWide.value)}>
            {isWide.value ? "Show the editor" : "Widen"}
          </Button>
        )}
      </div>
      <div class="half-body" role="tabpanel" aria-label={chosen.title}>
        <Guarded key={chosen.id} pane={chosen} workshop={workshop} project={project} />
      </div>
      {side === "left" && <Problems workshop={workshop} project={project} />}
    </section>
  );
}

/** A fault in one pane leaves the others working. */
function Guarded({ pane, ...props }: PaneProps & { pane: Pane }) {
  const [fault, reset] = useErrorBoundary((error) => reportError(error));
  if (!fault) return <pane.component {...props} />;
  return (
    <Notice tone="bad">
      This pane went wrong. Your files are not affected. <Button onClick={reset}>Try again</Button>
    </Notice>
  );
}
