// A card as it will print.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { useAnswer } from "../answers";
import { markedAt, markOf } from "../house_rules/marks";
import { type Clicked, Popover } from "../house_rules/Popover";
import type { CardView } from "../messages";
import type { PaneProps } from "../workshop";
import "./cards.css";

/** The press has made the picture from outlines. None of a designer's words or scripts is markup in it. */
export function Face({ view, children }: { view: CardView; children?: ComponentChildren }) {
  return (
    <div class="card-face" style={{ aspectRatio: `${view.width} / ${view.height}` }}>
      <div class="card-picture" role="img" aria-label={view.words} dangerouslySetInnerHTML={{ __html: view.picture }} />
      {children}
    </div>
  );
}

/** Its numbers, its name and its words can be clicked, as in the rulebook. */
export function ClickableFace({ view, ...props }: PaneProps & { view: CardView }) {
  const [clicked, setClicked] = useState<Clicked | null>(null);
  const open = ({ target }: MouseEvent) => {
    const element = markedAt(target as Element);
    setClicked(element && { element, mark: markOf(element) });
  };
  return (
    <>
      {/* biome-ignore lint/a11y: the grid beside it does all this by keyboard */}
      <div class="is-clickable" onClick={open}>
        <Face view={view} />
      </div>
      {clicked && <Popover {...props} clicked={clicked} onClose={() => setClicked(null)} />}
    </>
  );
}

/** Its children stand in until the card is drawn, and for anything that is not a card. */
export function EnlargedCard(
  props: PaneProps & { about: { deck: string; card: string } | undefined; children: ComponentChildren },
) {
  const { workshop, project, about, children } = props;
  const { value } = useAnswer(workshop, about ? { type: "rules/ViewCard", project: project.path, ...about } : null);
  if (!value?.picture) return <>{children}</>;
  return (
    <div class="enlarged-card" style={{ width: `${(62 * value.width) / value.height}vh` }}>
      <ClickableFace workshop={workshop} project={project} view={value} />
    </div>
  );
}
