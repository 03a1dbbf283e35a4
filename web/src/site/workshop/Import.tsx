// The gallery's part for projects that are kept in the browser: a ZIP comes in, or all of them go out.

import { Button } from "../../shared/controls";
import { chooseFiles } from "../../workshop/dropping";
import { openZip } from "../../workshop/gallery/Gallery";
import { downloadZip } from "../../workshop/ProjectMenu";
import type { Workshop } from "../../workshop/workshop";

export function Import({ workshop }: { workshop: Workshop }) {
  const isEmpty = workshop.files.listing.value.files.length === 0;
  return (
    <section class="column">
      <h2>Your work stays in this browser</h2>
      <p class="muted">
        Nothing is sent anywhere. A browser may clear what it keeps, so download a ZIP now and then. A ZIP also opens on
        another computer, or in the installed program.
      </p>
      <div class="row">
        <Button onClick={() => chooseFiles({ accept: ".zip" }, ([file]) => file && openZip(workshop, file))}>
          Open a ZIP
        </Button>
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
