// Printing the kit, and the exports.

import { useEffect, useRef } from "preact/hooks";
import { Button, Field, Notice } from "../../shared/controls";
import { useAnswer } from "../answers";
import { chooseFiles } from "../dropping";
import { ProblemList } from "../editor/Problems";
import type { Facts, Print } from "../messages";
import { Preview } from "../previews/Preview";
import type { PaneProps, Workshop } from "../workshop";
import { Downloads, downloadAsZip, recordsIn } from "./Downloads";
import { Choice, playerCounts, Tick, useForm } from "./form";
import { JobControls, jobOf } from "./job";

type Options = Required<Omit<Print, "type" | "project">>;
interface FormProps {
  form: Options;
  set: (part: Partial<Options>) => void;
  facts: Facts;
}

const USUAL: Options = {
  players: null,
  paper: /-(US|CA|MX)$/.test(navigator.language) ? "letter" : "a4",
  low_ink: false,
  only_changes: false,
  backs: "next_page",
  card_size: null,
  bleed: 0,
  exports: [],
  maker: null,
  hosted_at: "",
  changed_since: null,
};
const PAPERS = [
  ["a4", "A4"],
  ["letter", "US Letter"],
] as const;
const BACKS = [
  ["next_page", "On the next page"],
  ["folded", "Beside, to fold over"],
  ["none", "No backs"],
] as const;
const SIZES = ["Poker", "Bridge", "Mini", "Euro", "Tarot", "Square"].map((size) => [size.toLowerCase(), size] as const);
const MAKERS = [
  [null, "Any"],
  ["gamecrafter", "The Game Crafter"],
  ["makeplayingcards", "MakePlayingCards"],
] as const;
const EXPORTS = [
  ["images", "A picture of each card"],
  ["shop", "Cards for a print shop"],
  ["tts", "Tabletop Simulator"],
  ["vtt", "VirtualTabletop"],
] as const;

export function PrintPane({ workshop, project }: PaneProps) {
  const answer = useAnswer(workshop, { type: "rules/Survey", project: project.path }, { wait: 450 });
  const [form, set] = useForm(workshop, "print", USUAL);
  const job = jobOf<Print>(workshop, "print");
  const printed = job.result.value?.reply;
  const heading = useRef<HTMLDivElement>(null);
  const { Share } = workshop.host;
  useEffect(() => printed && heading.current?.scrollIntoView({ block: "nearest" }), [printed]);
  return (
    <Preview answer={answer} doing="Reading the rules…">
      {(facts) => (
        <div class="sheet column">
          <h2>Print and play</h2>
          <p class="muted">The rulebook and all that there is to cut out, as PDF files.</p>
          <PaperOptions form={form} set={set} facts={facts} />
          {project.sort === "variant" && (
            <Tick
              label={`Only what is new, for someone who already has ${project.base}`}
              isOn={form.only_changes}
              onChange={(only_changes) => set({ only_changes })}
            />
          )}
          {facts.has_cards && <Reprint workshop={workshop} form={form} set={set} />}
          <ExportOptions form={form} set={set} facts={facts} />
          <JobControls
            job={job}
            verb="Make the files"
            request={{ type: "job/Print", project: project.path, ...form }}
          />
          {printed && (
            <div class="column" ref={heading}>
              <div class="row">
                <h2 class="spacer">Your files</h2>
                <Button onClick={() => downloadAsZip(printed.files, `${project.title}.zip`)}>Download all</Button>
              </div>
              {job.isOld && <Notice tone="warn">These files are old: you have made changes since.</Notice>}
              {printed.warnings.length > 0 && <ProblemList workshop={workshop} problems={printed.warnings} />}
              <Downloads files={printed.files} />
            </div>
          )}
          {Share && <Share workshop={workshop} />}
        </div>
      )}
    </Preview>
  );
}

function PaperOptions({ form, set, facts }: FormProps) {
  return (
    <>
      <div class="choices">
        <Choice label="Paper" options={PAPERS} value={form.paper} onChoose={(paper) => set({ paper })} />
        <Choice
          label="Players"
          options={playerCounts(facts)}
          value={form.players ?? facts.most_players}
          onChoose={(players) => set({ players })}
        />
        {facts.has_cards && (
          <>
            <Choice
              label="Card size"
              options={[[null, "As designed"], ...SIZES]}
              value={form.card_size}
              onChoose={(card_size) => set({ card_size })}
            />
            <Choice label="Card backs" options={BACKS} value={form.backs} onChoose={(backs) => set({ backs })} />
          </>
        )}
      </div>
      <Tick label="Save ink: no coloured backgrounds" isOn={form.low_ink} onChange={(low_ink) => set({ low_ink })} />
      {facts.has_cards && (
        <Tick
          label="Print 3 mm beyond each card’s edge, so that cutting need not be exact"
          isOn={form.bleed > 0}
          onChange={(isOn) => set({ bleed: isOn ? 3 : 0 })}
        />
      )}
    </>
  );
}

function Reprint({ workshop, form, set }: Omit<FormProps, "facts"> & { workshop: Workshop }) {
  const take = ([file]: File[]) => file && workshop.attempt(async () => set({ changed_since: await recordsIn(file) }));
  return form.changed_since ? (
    <Tick
      label="Only the cards that differ from the print that you chose"
      isOn
      onChange={() => set({ changed_since: null })}
    />
  ) : (
    <div class="row">
      <Button onClick={() => chooseFiles({ accept: ".zip" }, take)}>Reprint only changed cards…</Button>
      <small>Choose the ZIP that “Download all” gave you last time.</small>
    </div>
  );
}

function ExportOptions({ form: { exports, maker, hosted_at }, set, facts }: FormProps) {
  const isOfCards = (name: string) => name === "images" || name === "shop";
  return (
    <fieldset>
      <legend>Also make</legend>
      <div class="choices">
        {EXPORTS.filter(([name]) => facts.has_cards || !isOfCards(name)).map(([name, label]) => (
          <Tick
            key={name}
            label={label}
            isOn={exports.includes(name)}
            onChange={(isOn) => set({ exports: isOn ? [...exports, name] : exports.filter((each) => each !== name) })}
          />
        ))}
      </div>
      {exports.some(isOfCards) && (
        <Choice label="Manufacturer" options={MAKERS} value={maker} onChoose={(maker) => set({ maker })} />
      )}
      {exports.includes("tts") && (
        <Field
          label="Where will the folder “tabletop” be?"
          hint="Tabletop Simulator loads the pictures from there. Give a web address to play with others, or a place on this computer, such as C:\Games\tabletop."
        >
          <input value={hosted_at} onInput={(event) => set({ hosted_at: event.currentTarget.value })} />
        </Field>
      )}
    </fieldset>
  );
}
