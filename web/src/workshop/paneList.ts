// The panes of the application, in the order of their tabs.

import type { ComponentType } from "preact";
import { CardsPane } from "./cards/CardsPane";
import { RulesPane } from "./editor/RulesPane";
import { HouseRulesPane } from "./house_rules/HouseRulesPane";
import { LabPane } from "./jobs/LabPane";
import { PrintPane } from "./jobs/PrintPane";
import type { ProjectInfo } from "./messages";
import { bookPane } from "./previews/Book";
import { ComponentsPane } from "./previews/ComponentsPane";
import { ExamplesPane } from "./previews/ExamplesPane";
import { PlayPane } from "./previews/PlayPane";
import type { PaneProps, Side } from "./workshop";

export interface Pane {
  id: string;
  title: string;
  /** What is edited is on the left, and what comes of it is on the right. */
  side: Side;
  component: ComponentType<PaneProps>;
  /** The hundredths of the window that it would like, until the designer drags the bar. */
  share?: number;
  appliesTo?(project: ProjectInfo): boolean;
}

const isVariant = (project: ProjectInfo) => project.sort === "variant";

/** A project opens on the first pane of each side. */
export const PANES: Pane[] = [
  { id: "house-rules", title: "House rules", side: "left", component: HouseRulesPane, appliesTo: isVariant },
  { id: "numbers", title: "Quick changes", side: "left", component: HouseRulesPane, appliesTo: (it) => !isVariant(it) },
  { id: "cards", title: "Cards", side: "left", component: CardsPane, share: 64 },
  { id: "rules", title: "Rules", side: "left", component: RulesPane },
  { id: "rulebook", title: "Rulebook", side: "right", component: bookPane("rulebook") },
  { id: "reference", title: "Reference", side: "right", component: bookPane("reference") },
  { id: "components", title: "Components", side: "right", component: ComponentsPane },
  { id: "examples", title: "Examples", side: "right", component: ExamplesPane },
  { id: "play", title: "Play", side: "right", component: PlayPane, share: 66 },
  { id: "playtest", title: "Playtest", side: "right", component: LabPane },
  { id: "print", title: "Print", side: "right", component: PrintPane },
];
