// A project's files: a list to choose from, and the chosen one in the editor.

import { openSearchPanel } from "@codemirror/search";
import type { EditorView } from "@codemirror/view";
import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Menu, Notice } from "../../shared/controls";
import { download } from "../../shared/files";
import { useAnswer } from "../answers";
import { fileName, fromBase64 } from "../bytes";
import { chooseFiles, SHEETS } from "../dropping";
import type { TextFile } from "../files";
import { AskName } from "../gallery/NameDialog";
import { asFailure } from "../host";
import type { PaneProps, Workshop } from "../workshop";
import type { Word } from "./assistance";
import { Editor } from "./Editor";
import { OtherFile } from "./OtherFile";
import { useProblems } from "./Problems";

const BUNDLED = "<bundled>/";
const ADDABLE = `${SHEETS},.png,.jpg,.jpeg,.svg,.ttf,.otf,.ttc,.rules`;

export function RulesPane({ workshop, project }: PaneProps) {
  const path = workshop.place.value?.path ?? project.path;
  const isBundled = path.startsWith(BUNDLED);
  const view = useRef<EditorView>(null);
  const { opened, failure } = useFile(workshop, path);
  const problems = useProblems(workshop, project);
  const [renaming, setRenaming] = useState<{ word: Word; name: string } | null>(null);
  const text = opened?.file.text.value ?? null;
  return (
    <div class="rules-pane">
      <div class="tool-bar">
        <FileChooser workshop={workshop} project={project} path={path} />
        {text !== null && <Button onClick={() => view.current && openSearchPanel(view.current)}>Find</Button>}
        <FileMenu workshop={workshop} project={project} path={path} text={text} />
      </div>
      {failure && <Notice tone="bad">{failure}</Notice>}
      {isBundled && (
        <Notice>
          This file comes with Rulewright, so you can only read it.{" "}
          <button type="button" class="place-link" onClick={() => workshop.reveal({ path: project.path })}>
            Back to your own rules
          </button>
        </Notice>
      )}
      {opened && text === null && <OtherFile workshop={workshop} path={path} />}
      {opened && text !== null && (
        <Editor
          workshop={workshop}
          {...opened}
          isReadOnly={isBundled}
          problems={problems.isBusy ? undefined : problems.value}
          view={view}
          onRename={(word, name) => setRenaming({ word, name })}
        />
      )}
      {renaming && (
        <AskName
          heading={`Rename ${renaming.name}`}
          about="It changes wherever it is written, in every file."
          suggestion={renaming.name}
          verb="Rename"
          onName={async (name) => {
            await workshop.files.save();
            await workshop.apply(await workshop.ask({ type: "editor/Rename", ...renaming.word, name }));
          }}
          onClose={() => setRenaming(null)}
        />
      )}
    </div>
  );
}

function useFile(workshop: Workshop, path: string) {
  const [state, setState] = useState<{
    path: string;
    opened?: { file: TextFile; keywords: Record<string, string> };
    failure?: string;
  }>();
  useEffect(() => {
    let isWanted = true;
    const patterns = workshop.kept("keywords", () => workshop.ask({ type: "files/Keywords" }));
    Promise.all([workshop.files.open(path), patterns]).then(
      ([file, keywords]) => isWanted && setState({ path, opened: { file, keywords } }),
      (error) => isWanted && setState({ path, failure: asFailure(error).message }),
    );
    return () => {
      isWanted = false;
    };
  }, [workshop, path]);
  return state?.path === path ? state : { opened: undefined, failure: undefined };
}

function FileChooser({ workshop, project, path }: PaneProps & { path: string }) {
  const { value } = useAnswer(workshop, { type: "files/FilesOf", project: project.path }, { wait: 450 });
  const { own = [project.path], of_base = [] } = value ?? {};
  const home = project.path.slice(0, -fileName(project.path).length);
  const groups = [
    { label: "Your files", paths: own, called: (each: string) => each.slice(home.length) },
    { label: project.base, paths: of_base, called: (each: string) => `${project.base}: ${fileName(each)}` },
    { label: "Elsewhere", paths: [...own, ...of_base].includes(path) ? [] : [path], called: fileName },
  ];
  return (
    <label class="file-chooser">
      File
      <select value={path} onChange={(event) => workshop.reveal({ path: event.currentTarget.value })}>
        {groups
          .filter(({ paths }) => paths.length)
          .map(({ label, paths, called }) => (
            <optgroup key={label} label={label}>
              {paths.map((each) => (
                <option key={each} value={each}>
                  {called(each)}
                </option>
              ))}
            </optgroup>
          ))}
      </select>
    </label>
  );
}

function FileMenu({ workshop, project, path, text }: PaneProps & { path: string; text: string | null }) {
  const [isNaming, setNaming] = useState(false);
  const notYours = path.startsWith(BUNDLED) && "This file comes with Rulewright.";
  const addRules = async (name: string) => {
    const change = await workshop.ask({ type: "files/AddRules", project: project.path, name });
    await workshop.files.apply(change);
    workshop.reveal({ path: change.edits[0]?.path ?? path });
  };
  const saveCopy = async () => {
    const content = text ?? fromBase64((await workshop.ask({ type: "files/Read", path }))?.data ?? "");
    download(new Blob([content]), fileName(path));
  };
  const remove = async () => {
    if (await workshop.change({ type: "files/Remove", path })) workshop.reveal({ path: project.path });
  };
  return (
    <>
      <Menu label="More">
        <Button onClick={() => chooseFiles({ accept: ADDABLE, multiple: true }, (files) => workshop.addFiles(files))}>
          Add pictures, spreadsheets or fonts…
        </Button>
        <Button onClick={() => setNaming(true)}>Add a rules file…</Button>
        <Button
          whyNot={notYours || (!path.endsWith(".rules") && "Only rules can be tidied.")}
          onClick={() =>
            workshop.files.save().then(() => workshop.change({ type: "editor/Tidy", path, text: text ?? "" }))
          }
        >
          Tidy this file’s layout
        </Button>
        <Button onClick={() => workshop.attempt(saveCopy)}>Download this file</Button>
        <Button whyNot={notYours || (path === project.path && "The rules start in this file.")} onClick={remove}>
          Delete this file
        </Button>
      </Menu>
      {isNaming && (
        <AskName
          heading="Add a rules file"
          about="It is read as a part of these rules."
          suggestion="more"
          verb="Add"
          onName={addRules}
          onClose={() => setNaming(false)}
        />
      )}
    </>
  );
}
