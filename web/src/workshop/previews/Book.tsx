// The rulebook and the reference, as they print.

import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { useAnswer } from "../answers";
import { takeDrops } from "../dropping";
import { ClickablePage } from "../house_rules/Overlay";
import type { At, Page, Reference, Rulebook } from "../messages";
import type { PaneProps, Workshop } from "../workshop";
import { carryOver } from "./following";
import { Preview } from "./Preview";

type Sort = "rulebook" | "reference";

/** In a pane, the cover and the contents would fill the first two screens. */
const SHORT_COVER = `
  header { padding: 1rem; }
  header h1 { font-size: 1.7rem; }
  header p { margin-top: .3rem; }
  header img { max-height: 6rem; margin-top: .6rem; }
  @media (max-width: 52rem) {
    .page { padding-top: .8rem; }
    nav h2 { display: none; }
    nav a { display: inline-block; margin-inline-end: 1em; }
  }`;

interface Shown {
  address: string;
  frame: HTMLIFrameElement;
  page: Document;
  fixed: At[];
}

export const bookPane =
  (sort: Sort) =>
  ({ workshop, project: { path: project } }: PaneProps) => {
    const request: Rulebook | Reference = { type: sort === "rulebook" ? "rules/Rulebook" : "rules/Reference", project };
    const draft: Rulebook = { type: "rules/Rulebook", project, may_be_draft: true };
    const answer = useAnswer<Rulebook | Reference>(workshop, request, sort === "rulebook" ? { draft } : { wait: 300 });
    return (
      <Preview answer={answer} doing={`Writing the ${sort}…`}>
        {(newest) => <Frames workshop={workshop} sort={sort} {...newest} />}
      </Preview>
    );
  };

/** A new page loads out of sight and then takes the old one's place, so nothing flickers. */
function Frames({ workshop, sort, html, fixed }: Page & { workshop: Workshop; sort: Sort }) {
  const newest = useAddress(html);
  const [shown, setShown] = useState<Shown | null>(null);
  const scrolls = workshop.kept("page scrolls", () => new Map<string, number>());
  const name = `${sort} ${workshop.project.value?.path}`;

  useEffect(() => {
    const inside = shown?.frame.contentWindow;
    if (!inside) return;
    const listening = new AbortController();
    const { signal } = listening;
    inside.addEventListener("scroll", () => scrolls.set(name, inside.scrollY), { signal });
    // Shortcuts and dropped files belong to the application, whichever part of it has the focus.
    inside.addEventListener("keydown", (event) => passOn(event), { signal });
    takeDrops(inside, (files) => workshop.addFiles(files), signal);
    return () => listening.abort();
  }, [workshop, shown, scrolls, name]);

  const onLoad = (address: string, frame: HTMLIFrameElement) => {
    const page = frame.contentDocument;
    if (!page?.URL.startsWith("blob:") || address === shown?.address) return;
    if (sort === "rulebook") page.head.append(Object.assign(page.createElement("style"), { textContent: SHORT_COVER }));
    if (shown) carryOver(shown.page, page);
    else frame.contentWindow?.scrollTo(0, scrolls.get(name) ?? 0);
    setShown({ address, frame, page, fixed });
  };

  return (
    <div class="frames">
      {[...new Set([shown?.address, newest])].map(
        (address) =>
          address && (
            <iframe
              key={address}
              src={address}
              title={address === shown?.address ? `The ${sort}` : `The next version of the ${sort}`}
              class={address === shown?.address ? "is-shown" : undefined}
              onLoad={(event) => onLoad(address, event.currentTarget)}
            />
          ),
      )}
      {shown && <ClickablePage workshop={workshop} {...shown} />}
    </div>
  );
}

/** Unlike `srcdoc`, an address of its own lets a page's links lead within it. */
export function useAddress(html: string): string | undefined {
  const [address, setAddress] = useState<string>();
  useLayoutEffect(() => {
    const made = URL.createObjectURL(new Blob([html], { type: "text/html" }));
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [html]);
  return address;
}

function passOn(event: KeyboardEvent): void {
  if ((event.target as Element).closest?.("input")) return;
  const { key, ctrlKey, metaKey, shiftKey, altKey } = event;
  const copy = new KeyboardEvent("keydown", { key, ctrlKey, metaKey, shiftKey, altKey, cancelable: true });
  if (!dispatchEvent(copy)) event.preventDefault();
}
