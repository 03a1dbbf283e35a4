// The gallery's part for projects that are kept in the browser: a ZIP comes in, or all of them go out.

import { useEffect } from "preact/hooks";
import { Button } from "../../shared/controls";
import { uploadsOf } from "../../workshop/bytes";
import { chooseFiles } from "../../workshop/dropping";
import type { Upload } from "../../workshop/messages";
import type { Workshop } from "../../workshop/workshop";
import { downloadZip } from "./Share";

export function Import({ workshop }: { workshop: Workshop }) {
  const take = (file: File) =>
    workshop.attempt(async () => {
      const { name, data } = (await uploadsOf([file]))[0] as Upload;
      const started = await workshop.ask({ type: "files/UnpackZip", name, data });
      await workshop.begin(started);
      workshop.notify(started.change.label);
    });
  useEffect(() => {
    // It comes before the gallery's own listener, which would take the file for a spreadsheet.
    const onDrop = (event: DragEvent) => {
      const file = event.dataTransfer?.files[0];
      if (!file?.name.toLowerCase().endsWith(".zip")) return;
      event.preventDefault();
      void take(file);
    };
    addEventListener("drop", onDrop, { capture: true });
    return () => removeEventListener("drop", onDrop, { capture: true });
  });
  const isEmpty = workshop.files.listing.value.files.length === 0;
  return (
    <section class="column">
      <h2>Your work stays in this browser</h2>
      <p class="muted">
        Nothing is sent anywhere. A browser may clear what it keeps, so download a ZIP now and then. A ZIP also opens on
        another computer, or in the installed program.
      </p>
      <div class="row">
        <Button onClick={() => chooseFiles({ accept: ".zip" }, ([file]) => file && take(file))}>Open a ZIP</Button>
        <Button whyNot={isEmpty && "You have made nothing yet."} onClick={() => downloadZip(workshop, null)}>
          Download everything as a ZIP
        </Button>
      </div>
      <small>
        Licences of <a href="assets/licenses.txt">the page’s libraries</a> and{" "}
        <a href="python/licenses.txt">of Python’s</a>
      </small>
    </section>
  );
}
