// The frame of the application: the top bar, the notices, and either the gallery or a project.

import { useEffect } from "preact/hooks";
import { Button, Notice, Spinner } from "../shared/controls";
import { useFileDrop } from "./dropping";
import { Explanation } from "./Explanation";
import { Gallery } from "./gallery/Gallery";
import type { Direction } from "./history";
import type { ProjectInfo } from "./messages";
import { Panes } from "./Panes";
import { ProjectMenu } from "./ProjectMenu";
import type { PaneProps, Workshop } from "./workshop";

const NOTE_MILLISECONDS = 5000;

export function App({ workshop }: { workshop: Workshop }) {
  const project = workshop.project.value;
  useWindow(workshop);
  useEffect(() => {
    document.title = project ? `${project.title} · Rulewright` : "Rulewright workshop";
  }, [project]);
  return (
    <div class="workshop">
      <header>
        <TopBar workshop={workshop} project={project} />
        <Troubles workshop={workshop} />
      </header>
      {project ? <Project key={project.path} workshop={workshop} project={project} /> : <Gallery workshop={workshop} />}
      <Toast workshop={workshop} />
    </div>
  );
}

function Project({ workshop, project }: PaneProps) {
  useFileDrop((files) => workshop.addFiles(files));
  return <Panes workshop={workshop} project={project} />;
}

function useWindow(workshop: Workshop): void {
  useEffect(() => {
    const listening = new AbortController();
    const options = { signal: listening.signal };
    addEventListener("keydown", (event) => onKey(event, workshop), options);
    addEventListener("focus", () => workshop.host.isInstalled && workshop.files.refresh(), options);
    addEventListener("pagehide", () => workshop.files.save(), options);
    return () => listening.abort();
  }, [workshop]);
}

/** A box in a form keeps its own undo. */
function onKey(event: KeyboardEvent, workshop: Workshop): void {
  if (!(event.ctrlKey || event.metaKey) || event.altKey || event.defaultPrevented) return;
  const key = event.key.toLowerCase();
  const isInBox = (event.target as Element).closest?.("input, textarea, dialog");
  if (key === "s") void workshop.files.save();
  else if ((key === "z" || key === "y") && !isInBox)
    void workshop.take(key === "y" || event.shiftKey ? "redo" : "undo");
  else return;
  event.preventDefault();
}

function TopBar({ workshop, project }: { workshop: Workshop; project: ProjectInfo | null }) {
  const overdue = workshop.overdue.value;
  return (
    <div class="top-bar">
      {project && (
        <Button kind="quiet" onClick={() => workshop.open(null)}>
          <span aria-hidden="true">‹ </span>Gallery
        </Button>
      )}
      <h1>{project?.title ?? "Rulewright workshop"}</h1>
      {project?.base && <span class="muted">a variant of {project.base}</span>}
      <span class="spacer" />
      {overdue.length > 0 && (
        <span class="row">
          <Spinner label="Still working…" />
          <Button onClick={() => overdue.map((work) => work.abort())}>Stop</Button>
        </span>
      )}
      {project && <span class="muted saving">{workshop.files.unsaved.value.length ? "Not saved yet" : "Saved"}</span>}
      {project && <ProjectMenu key={project.path} workshop={workshop} project={project} />}
      <StepButton workshop={workshop} direction="undo" />
      <StepButton workshop={workshop} direction="redo" />
    </div>
  );
}

function StepButton({ workshop, direction }: { workshop: Workshop; direction: Direction }) {
  const step = workshop.files.history.next(direction);
  const word = direction === "undo" ? "Undo" : "Redo";
  return (
    <span title={step && `${word}: ${step.label}`}>
      <Button whyNot={!step && `There is nothing to ${direction}.`} onClick={() => workshop.take(direction)}>
        {word}
      </Button>
    </span>
  );
}

function Troubles({ workshop }: { workshop: Workshop }) {
  const { files } = workshop;
  const [trouble, unsaved] = [files.trouble.value, files.unsaved.value];
  return (
    <div class="troubles">
      {trouble && (
        <Notice tone="bad">
          <div class="row">
            <span class="spacer">
              {trouble.message} {unsaved.length > 0 && "What you have typed is kept in this browser until it is saved."}
            </span>
            {trouble.code !== "unreachable" && <Button onClick={() => files.refresh()}>Try again</Button>}
          </div>
        </Notice>
      )}
      {unsaved
        .filter((file) => file.rival.value)
        .map((file) => (
          <Notice key={file.path} tone="warn">
            <div class="row">
              <span class="spacer">
                Another program changed {file.path} while you were typing in it. After you choose, Undo brings back the
                other version.
              </span>
              <Button onClick={() => workshop.attempt(() => files.choose(file, "mine"))}>Keep mine</Button>
              <Button onClick={() => workshop.attempt(() => files.choose(file, "theirs"))}>Take theirs</Button>
            </div>
          </Notice>
        ))}
    </div>
  );
}

/** Good news goes by itself, and bad news stays until it is dismissed. */
function Toast({ workshop: { note } }: { workshop: Workshop }) {
  const shown = note.value;
  useEffect(() => {
    if (shown?.tone !== "info") return;
    const timer = setTimeout(() => (note.value = null), NOTE_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [note, shown]);
  return (
    <aside class="toast" aria-label="Messages" aria-live="polite">
      {shown && (
        <Notice tone={shown.tone} onDismiss={() => (note.value = null)}>
          <Explanation text={shown.text} />
        </Notice>
      )}
    </aside>
  );
}
