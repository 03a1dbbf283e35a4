// The one question before something new is made: what it is called.

import type { ComponentChildren } from "preact";
import { useState } from "preact/hooks";
import { Dialog, Field, Notice } from "../../shared/controls";
import { Explanation } from "../Explanation";
import { FormButtons } from "../FormButtons";
import { asFailure, type Giving } from "../host";
import type { Started } from "../messages";
import type { Workshop } from "../workshop";

interface AskingProps {
  heading: string;
  about?: ComponentChildren;
  label?: string;
  suggestion: string;
  verb: string;
  /** The dialog closes when this is done, and shows the reason if it fails. */
  onName: (name: string) => Promise<unknown>;
  onClose: () => void;
}

/** It comes with a name filled in, so the mouse alone will do. */
export function AskName({ heading, about, label = "Name", suggestion, verb, onName, onClose }: AskingProps) {
  const [name, setName] = useState(suggestion);
  const [failure, setFailure] = useState<string | null>(null);
  const [isBusy, setBusy] = useState(false);
  const whyNot = isBusy ? "One moment…" : !name.trim() && "Give it a name first.";
  const submit = async (event: Event) => {
    event.preventDefault();
    if (whyNot) return;
    setBusy(true);
    await onName(name.trim()).then(onClose, (error) => setFailure(asFailure(error).message));
    setBusy(false);
  };
  return (
    <Dialog title={heading} onClose={onClose}>
      <form class="column" onSubmit={submit}>
        {about && <p>{about}</p>}
        <Field label={label}>
          <input
            autofocus
            value={name}
            maxLength={80}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => setName(event.currentTarget.value)}
          />
        </Field>
        {failure && (
          <Notice tone="bad">
            <Explanation text={failure} />
          </Notice>
        )}
        <FormButtons verb={verb} whyNot={whyNot} onCancel={onClose} />
      </form>
    </Dialog>
  );
}

export interface Beginning {
  heading: string;
  about: ComponentChildren;
  suggestion: string;
  request: (title: string) => Promise<Giving<Started>>;
}

export function NameDialog({ workshop, request, ...rest }: Beginning & { workshop: Workshop; onClose: () => void }) {
  const begin = async (title: string) => {
    const asked = await request(title);
    await workshop.begin((await workshop.ask(asked)) as Started);
    if (asked.type === "files/StartFromSheet") workshop.show("cards");
  };
  return <AskName {...rest} verb="Start" onName={begin} />;
}
