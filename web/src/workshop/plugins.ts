// What the application is made of: its panes, and what lies over the printed pages.

import type { ComponentType } from "preact";
import { RulesPane } from "./editor/RulesPane";
import { PrintPane } from "./jobs/PrintPane";
import type { ProjectInfo } from "./messages";
import { bookPane, type Overlay } from "./previews/Book";
import { ComponentsPane } from "./previews/ComponentsPane";
import { ExamplesPane } from "./previews/ExamplesPane";
import { PlayPane } from "./previews/PlayPane";
import type { Side, Workshop } from "./workshop";

export interface Pane {
  id: string;
  title: string;
  /** What is edited is on the left, and what comes of it is on the right. */
  side: Side;
  component: ComponentType<{ workshop: Workshop; project: ProjectInfo }>;
  /** The hundredths of the window that a preview would like, until the designer drags the bar. */
  share?: number;
  appliesTo?(project: ProjectInfo): boolean;
}

export const OVERLAYS: Overlay[] = [];

/** A project opens on the first pane of each side. */
export const PANES: Pane[] = [
  { id: "rules", title: "Rules", side: "left", component: RulesPane },
  { id: "rulebook", title: "Rulebook", side: "right", component: bookPane("rulebook", OVERLAYS) },
  { id: "reference", title: "Reference", side: "right", component: bookPane("reference", OVERLAYS) },
  { id: "components", title: "Components", side: "right", component: ComponentsPane },
  { id: "examples", title: "Examples", side: "right", component: ExamplesPane },
  { id: "play", title: "Play", side: "right", component: PlayPane, share: 66 },
  { id: "print", title: "Print", side: "right", component: PrintPane },
];
