// What a variant has changed, and the game's numbers and options in one list.

import { useState } from "preact/hooks";
import { Button } from "../../shared/controls";
import { useAnswer } from "../answers";
import type { Dial, HouseRule, Overview, Switch } from "../messages";
import { Preview } from "../previews/Preview";
import type { PaneProps } from "../workshop";
import { CardForm } from "./CardForm";
import { Stepper, useSettled } from "./controls";
import { showSource } from "./editing";
import "./house_rules.css";

export function HouseRulesPane(props: PaneProps) {
  const { workshop, project } = props;
  const answer = useAnswer(workshop, { type: "rules/HouseRules", project: project.path });
  const [isBuilding, setBuilding] = useState(false);
  const isVariant = project.sort === "variant";
  return (
    <Preview answer={answer} doing="Reading the rules…">
      {(overview) => (
        <div class="sheet column house-rules">
          <section class="invitation">
            <h2>Click what you want to change</h2>
            <p>
              In the rulebook and the reference, click any <span class="sample-number">number</span> to change it. Click
              a <span class="sample-name">card, a row or a condition</span> to leave it out.{" "}
              {isVariant ? "The game itself stays as it is." : "This changes your game itself."}
            </p>
            <div class="row">
              <Button kind="primary" onClick={() => setBuilding(true)}>
                New card or rule…
              </Button>
            </div>
          </section>
          {isVariant && <Changes {...props} changes={overview.changes} />}
          <Settings {...props} overview={overview} />
          {isBuilding && <CardForm {...props} onClose={() => setBuilding(false)} />}
        </div>
      )}
    </Preview>
  );
}

function Changes(props: PaneProps & { changes: HouseRule[] }) {
  const { workshop, project, changes } = props;
  const [isBusy, setBusy] = useState(false);
  const takeBack = async (change: HouseRule) => {
    setBusy(true);
    await workshop.change({ type: "rules/TakeBack", project: project.path, change });
    setBusy(false);
  };
  return (
    <section class="column" aria-label="Your changes">
      <h2>Your changes</h2>
      {!changes.length && <p class="muted">None yet.</p>}
      <ul class="own-changes">
        {changes.map((change) => (
          <li key={JSON.stringify(change)}>
            <button type="button" class="change" onClick={() => showSource(props, change.at)}>
              <strong>{change.title}</strong> <span>{change.detail}</span>
            </button>
            <Button kind="quiet" whyNot={isBusy && "One moment…"} onClick={() => takeBack(change)}>
              Take back
            </Button>
          </li>
        ))}
      </ul>
    </section>
  );
}

const WORTH_SEARCHING = 12;

function Settings({ overview: { dials, switches }, ...props }: PaneProps & { overview: Overview }) {
  const [sought, setSought] = useState("");
  const fits = ({ title }: { title: string }) => title.toLowerCase().includes(sought.trim().toLowerCase());
  if (!dials.length && !switches.length) return null;
  return (
    <section class="column">
      <div class="row">
        <h2 class="spacer">Numbers and options</h2>
        {dials.length + switches.length > WORTH_SEARCHING && (
          <input
            type="search"
            placeholder="Find…"
            aria-label="Find a number or an option"
            onInput={({ currentTarget }) => setSought(currentTarget.value)}
          />
        )}
      </div>
      <ul class="game-numbers">
        {dials.filter(fits).map((dial) => (
          <Setting key={dial.title} {...props} dial={dial} />
        ))}
        {switches.filter(fits).map((option) => (
          <Option key={option.name} {...props} option={option} />
        ))}
      </ul>
    </section>
  );
}

function Setting({ workshop, project, dial }: PaneProps & { dial: Dial }) {
  const [value, setValue] = useSettled(dial.value, (value) =>
    workshop.change({ type: "rules/SetNumber", project: project.path, source: dial.source, value }),
  );
  return (
    <li>
      <span class="spacer">
        {dial.title} {typeof dial.original === "number" && <small>(was {dial.original})</small>}
      </span>
      <Stepper label={dial.title} value={value} onChange={setValue} />
    </li>
  );
}

function Option({ workshop, project, option }: PaneProps & { option: Switch }) {
  const [isOn, setOn] = useSettled(option.is_on !== false, (isOn) => {
    const request = { type: "rules/Flip", project: project.path, switch: { ...option, is_on: !isOn } } as const;
    return workshop.change(request);
  });
  return (
    <li>
      <label class="tick-box spacer">
        <span class="spacer">{option.title}</span>
        <input type="checkbox" checked={isOn} onChange={() => setOn(!isOn)} />
      </label>
    </li>
  );
}
