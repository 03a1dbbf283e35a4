// A project that has come in a link. It is shown as text, and nothing is stored or compiled until the designer agrees.

import { signal } from "@preact/signals";
import { Button, Dialog, Notice } from "../../shared/controls";
import { fromBase64 } from "../../workshop/bytes";
import { asFailure } from "../../workshop/host";
import type { Edit, Started } from "../../workshop/messages";
import type { Workshop } from "../../workshop/workshop";

/** What follows `#` reaches no server. */
const MARK = "#project=";

export const linkTo = (packed: string) => `${location.href.split("#")[0]}${MARK}${packed}`;

const offer = signal<Started | { failure: string } | null>(null);

export async function readLink(workshop: Workshop): Promise<void> {
  if (!location.hash.startsWith(MARK)) return;
  const packed = location.hash.slice(MARK.length);
  offer.value = await workshop
    .ask({ type: "files/UnpackLink", packed })
    .catch((error) => ({ failure: asFailure(error).message }));
}

export function SharedLink({ workshop }: { workshop: Workshop }) {
  const offered = offer.value;
  if (!offered) return null;
  const close = () => {
    offer.value = null;
    history.replaceState(null, "", location.href.split("#")[0]);
  };
  return (
    <Dialog title="Someone has shared their rules" isWide onClose={close}>
      {"failure" in offered ? (
        <Notice tone="bad">{offered.failure}</Notice>
      ) : (
        <div class="column">
          <p>You get a copy of your own to play, print and change. Your other work is left as it is.</p>
          <div class="row">
            <Button kind="primary" onClick={() => workshop.attempt(() => workshop.begin(offered)).then(close)}>
              Open my copy
            </Button>
            <Button onClick={close}>No, thanks</Button>
          </div>
          {offered.change.edits.map((edit) => (
            <details key={edit.path} open={edit.path === offered.project}>
              <summary>{edit.path}</summary>
              <pre>{textOf(edit)}</pre>
            </details>
          ))}
        </div>
      )}
    </Dialog>
  );
}

const textOf = ({ path, data }: Edit) =>
  /\.(rules|csv|tsv|txt|svg)$/i.test(path) ? new TextDecoder().decode(fromBase64(data ?? "")) : "This is not text.";
