// What can be done with a project as a whole.

import { useState } from "preact/hooks";
import { Button, Dialog, Menu } from "../shared/controls";
import { download } from "../shared/files";
import { fromBase64 } from "./bytes";
import { NameDialog } from "./gallery/NameDialog";
import type { Change } from "./messages";
import { counted } from "./words";
import type { PaneProps, Workshop } from "./workshop";

const MOST_NAMED = 8;

/** With no project, it holds them all. */
export const downloadZip = (workshop: Workshop, project: string | null) =>
  workshop.attempt(async () => {
    const { name, data, warning } = await workshop.ask({ type: "files/PackZip", project });
    download(new Blob([fromBase64(data)], { type: "application/zip" }), name);
    if (warning) workshop.notify(warning, "bad");
  });

export function ProjectMenu({ workshop, project }: PaneProps) {
  const [isVarying, setVarying] = useState(false);
  const [removal, setRemoval] = useState<Change | null>(null);
  const askToRemove = async () =>
    setRemoval(await workshop.ask({ type: "files/RemoveProject", project: project.path }));
  const paths = removal?.edits.map(({ path }) => path) ?? [];
  return (
    <>
      {project.sort === "game" && <Button onClick={() => setVarying(true)}>Make a variant</Button>}
      <Menu label={`This ${project.sort}`}>
        <Button onClick={() => downloadZip(workshop, project.path)}>Download it as a ZIP</Button>
        <Button onClick={() => workshop.attempt(askToRemove)}>Delete it…</Button>
      </Menu>
      {isVarying && (
        <NameDialog
          workshop={workshop}
          heading={`A variant of ${project.title}`}
          about="A house rule or an expansion, in a file of its own. The game itself stays as it is."
          suggestion="House rules"
          request={async (title) => ({ type: "files/StartVariant", game: project.path, title })}
          onClose={() => setVarying(false)}
        />
      )}
      {removal && (
        <Dialog title={`Delete ${project.title}?`} onClose={() => setRemoval(null)}>
          <p>This deletes {counted(paths.length, "file")}. Undo brings them back for as long as this page is open.</p>
          <pre>{[...paths.slice(0, MOST_NAMED), paths.length > MOST_NAMED ? "…" : ""].join("\n").trim()}</pre>
          <div class="row">
            <span class="spacer" />
            <Button onClick={() => setRemoval(null)}>Keep it</Button>
            <Button kind="danger" onClick={() => workshop.apply(removal).then(() => setRemoval(null))}>
              Delete
            </Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
