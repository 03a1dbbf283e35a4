// The page that `make site` writes: the workshop, with nothing installed.

import "../site.css";
import { effect, signal } from "@preact/signals";
import { render } from "preact";
import { Failure } from "../../workshop/host";
import { startWorkshop } from "../../workshop/start";
import type { Workshop } from "../../workshop/workshop";
import { Fetching, Starting } from "../Fetching";
import { BrowserHost } from "./host";
import { readLink, SharedLink } from "./SharedLink";

/** Null once the workshop has said why it cannot start. */
const started = signal<Workshop | "not yet" | null>("not yet");

function Notices() {
  const workshop = started.value;
  if (workshop === "not yet") {
    return (
      <main class="opening">
        <Starting what="the workshop" />
      </main>
    );
  }
  return (
    <aside aria-label="This site">
      <Fetching />
      {workshop && <SharedLink workshop={workshop} />}
    </aside>
  );
}

document.getElementById("not-started")?.remove();
const app = document.getElementById("app") as HTMLElement;
const [notices, body] = [document.createElement("div"), document.createElement("div")];
[app.className, body.className] = ["site", "site-body"];
app.append(body, notices);
render(<Notices />, notices);

const host = new BrowserHost();
try {
  const workshop = await startWorkshop(host, body);
  started.value = workshop;
  host.prepare();
  addEventListener("hashchange", () => readLink(workshop));
  void readLink(workshop);
  // A browser may ask the designer about this, so it waits until there is something to lose.
  const asking = effect(() => {
    if (!workshop.files.listing.value.files.length) return;
    void navigator.storage?.persist?.();
    queueMicrotask(() => asking());
  });
} catch (error) {
  started.value = null;
  if (!(error instanceof Failure)) throw error;
}
