// Starts the application on any host.

import { render } from "preact";
import "../shared/base.css";
import "./workshop.css";
import { Notice } from "../shared/controls";
import { App } from "./App";
import { asFailure, ask, type Host } from "./host";
import { PANES } from "./paneList";
import { Workshop } from "./workshop";

/** If the folder cannot be read, it shows why, and rejects. */
export async function startWorkshop(host: Host, element: Element): Promise<Workshop> {
  const listing = await ask(host, { type: "files/List" }).catch((error) => {
    render(<Unopened reason={asFailure(error).message} />, element);
    throw error;
  });
  const workshop = new Workshop(host, listing, (id) => PANES.find((pane) => pane.id === id)?.side);
  const recovered = await workshop.files.recover();
  if (recovered.length) workshop.notify(`Your unsaved typing in ${recovered.join(" and ")} has been brought back.`);
  render(<App workshop={workshop} />, element);
  return workshop;
}

function Unopened({ reason }: { reason: string }) {
  return (
    <main class="unopened column">
      <h1>Rulewright workshop</h1>
      <Notice tone="warn">{reason}</Notice>
    </main>
  );
}
