// Takes a project out of the browser, as a ZIP or as a link that holds all of it.

import { useState } from "preact/hooks";
import { Button, Field } from "../../shared/controls";
import { useAnswer } from "../../workshop/answers";
import { downloadZip } from "../../workshop/ProjectMenu";
import type { Workshop } from "../../workshop/workshop";
import { linkTo } from "./SharedLink";

export function Share({ workshop }: { workshop: Workshop }) {
  const project = workshop.project.value?.path ?? "";
  const { value, failure } = useAnswer(workshop, { type: "files/PackLink", project });
  const [copied, setCopied] = useState("");
  const link = value && !failure ? linkTo(value) : "";
  const copy = async () => {
    try {
      await navigator.clipboard.writeText(link);
      setCopied(link);
    } catch {
      workshop.notify("This browser does not let the page copy. Select the link, and copy it yourself.", "bad");
    }
  };
  return (
    <section class="column">
      <h2>Share</h2>
      {failure ? (
        <p class="muted">{failure.message}</p>
      ) : (
        <Field label="A link that holds all of it" hint="Whoever opens it gets a copy of their own, as it is now.">
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </Field>
      )}
      <div class="row">
        {link && <Button onClick={copy}>{copied === link ? "Copied" : "Copy the link"}</Button>}
        <Button onClick={() => downloadZip(workshop, project)}>Download as a ZIP</Button>
      </div>
      <p class="muted">
        A table for distant friends, a site for blind testers and training a bot need the installed program. It also
        playtests far faster.
      </p>
    </section>
  );
}
