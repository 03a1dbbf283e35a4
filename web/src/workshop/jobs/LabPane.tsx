// Bots play many games, and the report appears in place.

import { Button, Field, Notice } from "../../shared/controls";
import { useAnswer } from "../answers";
import type { Compare, Facts, Findings, Playtest, ProjectInfo, Tune } from "../messages";
import { useAddress } from "../previews/Book";
import { Preview } from "../previews/Preview";
import { capitalised } from "../words";
import type { PaneProps } from "../workshop";
import { downloadAsZip } from "./Downloads";
import { Choice, playerCounts, Tick, useForm } from "./form";
import { JobControls, jobOf } from "./job";

type LabRequest = Playtest | Compare | Tune;

/** A number of the rules, and the values to try for it. */
interface Span {
  name: string;
  from: number;
  to: number;
}

interface Form {
  question: "playtest" | "variant" | "sweep" | "tune";
  games: number;
  bot: string;
  players: number | null;
  testsSkill: boolean;
  spans: Span[];
  /** "even-seats", "even-starts" or a measure. */
  aim: string;
  target: number;
  isReading: boolean;
}

interface FormProps {
  form: Form;
  set: (part: Partial<Form>) => void;
  facts: Facts;
}

const BOTS = [
  ["random", "Quick: they move at random"],
  ["search", "Slow: they think ahead"],
] as const;
const TRAINED = ["trained:0", "Skilled: they have learnt this game"] as const;
const EVEN = [
  ["even-seats", "Every seat wins as often"],
  ["even-starts", "Every start wins as often"],
] as const;
const MOST_SWEPT = 25;
const VERBS = { playtest: "Playtest", variant: "Compare", sweep: "Compare", tune: "Tune" };

export function LabPane({ workshop, project }: PaneProps) {
  const { isInstalled } = workshop.host;
  const answer = useAnswer(workshop, { type: "rules/Survey", project: project.path }, { wait: 450 });
  const [form, set] = useForm<Form>(workshop, "lab", {
    question: "playtest",
    games: isInstalled ? 1000 : 100,
    bot: "random",
    players: null,
    testsSkill: false,
    spans: [],
    aim: "even-seats",
    target: 10,
    isReading: true,
  });
  const job = jobOf<LabRequest>(workshop, "lab");
  const findings = job.result.value?.reply;
  if (findings && form.isReading && !job.running.value && !job.failure.value) {
    const back = () => set({ isReading: false });
    return <Report workshop={workshop} project={project} findings={findings} isOld={job.isOld} onBack={back} />;
  }
  const counts = isInstalled ? [100, 1000, 10_000, 100_000] : [20, 100, 1000];
  return (
    <Preview answer={answer} doing="Reading the rules…">
      {(facts) => {
        const known = form.spans.filter(({ name }) => facts.numbers.some((each) => each.name === name));
        const filled = { ...form, spans: known.length ? known : facts.numbers.slice(0, 1).map(around) };
        return (
          <div class="sheet column">
            <h2>Let bots play it</h2>
            <Questions project={project} form={filled} set={set} facts={facts} />
            {(form.question === "sweep" || form.question === "tune") && (
              <Numbers form={filled} set={set} facts={facts} />
            )}
            <div class="choices">
              <Choice
                label="Games"
                options={counts.map((count) => [count, count.toLocaleString("en")] as const)}
                value={form.games}
                onChoose={(games) => set({ games })}
              />
              <Choice
                label="Bots"
                options={facts.has_trained_bot ? [...BOTS, TRAINED] : BOTS}
                value={form.bot}
                onChoose={(bot) => set({ bot, games: counts[bot === "random" ? 1 : 0] ?? form.games })}
              />
              <Choice
                label="Players"
                options={playerCounts(facts)}
                value={form.players}
                onChoose={(players) => set({ players })}
              />
            </div>
            {form.question === "playtest" && form.bot === "random" && (
              <Tick
                label="Also find out how much skill matters (slower)"
                isOn={form.testsSkill}
                onChange={(testsSkill) => set({ testsSkill })}
              />
            )}
            <JobControls
              job={job}
              verb={VERBS[form.question]}
              request={requestOf(filled, project.path)}
              whyNot={whyNot(filled)}
              onStart={() => set({ isReading: true })}
            />
            {findings && !job.running.value && (
              <div class="row">
                <Button
                  onClick={() => {
                    job.failure.value = null;
                    set({ isReading: true });
                  }}
                >
                  Show the last report
                </Button>
              </div>
            )}
          </div>
        );
      }}
    </Preview>
  );
}

function Questions({ project, form, set, facts }: FormProps & { project: ProjectInfo }) {
  const hasNumbers = facts.numbers.length > 0;
  const questions = [
    ["playtest", true, "Playtest", "Is it fair? How long does it take? Which cards are too strong?"],
    ["variant", project.sort === "variant", `Compare with ${project.base}`, "What difference does this variant make?"],
    ["sweep", hasNumbers, "Compare values of a number", "What happens as one number goes up or down?"],
    ["tune", hasNumbers, "Tune", "Which numbers make it fair, or give the result that you want?"],
  ] as const;
  return (
    <fieldset>
      <legend>What would you like to know?</legend>
      {questions.map(
        ([question, isOffered, title, about]) =>
          isOffered && (
            <label key={question} class="tick-box">
              <input
                type="radio"
                name="question"
                checked={form.question === question}
                onChange={() => set({ question })}
              />
              <span>
                <strong>{title}.</strong> {about}
              </span>
            </label>
          ),
      )}
    </fieldset>
  );
}

function around({ name, value }: Facts["numbers"][number]): Span {
  const reach = Math.min(5, Math.max(1, Math.round(Math.abs(value) / 3)));
  return { name, from: value > 0 ? Math.max(1, value - reach) : value - Number(value < 0), to: value + reach };
}

function Numbers({ form: { question, spans, aim, target }, set, facts: { numbers, measures } }: FormProps) {
  const shown = question === "tune" ? spans : spans.slice(0, 1);
  const unused = numbers.filter(({ name }) => !shown.some((span) => span.name === name));
  return (
    <>
      {shown.map((span, at) => {
        const change = (part: Partial<Span>) => set({ spans: shown.with(at, { ...span, ...part }) });
        const offered = numbers.filter((each) => each.name === span.name || unused.includes(each));
        return (
          <div key={at} class="choices">
            <Choice
              label="Number"
              options={offered.map((each) => [each, `${each.title} (now ${each.value})`] as const)}
              value={offered.find(({ name }) => name === span.name)}
              onChoose={(chosen) => chosen && change(around(chosen))}
            />
            <Whole label="From" value={span.from} onChange={(from) => change({ from })} />
            <Whole label="To" value={span.to} onChange={(to) => change({ to })} />
            {shown.length > 1 && <Button onClick={() => set({ spans: shown.toSpliced(at, 1) })}>Remove</Button>}
            {question === "tune" && at === shown.length - 1 && unused.length > 0 && (
              <Button onClick={() => set({ spans: [...shown, ...unused.slice(0, 1).map(around)] })}>
                Add a number
              </Button>
            )}
          </div>
        );
      })}
      {question === "tune" && (
        <div class="choices">
          <Choice
            label="Aim"
            options={[
              ...EVEN,
              ...measures.map(
                (name, at) => [name, `${at ? capitalised(name) : "Moves in a game"}, on average`] as const,
              ),
            ]}
            value={aim}
            onChoose={(aim) => set({ aim })}
          />
          {measures.includes(aim) && <Whole label="Should be" value={target} onChange={(target) => set({ target })} />}
        </div>
      )}
    </>
  );
}

function Whole({ label, value, onChange }: { label: string; value: number; onChange: (value: number) => void }) {
  return (
    <Field label={label}>
      <input
        type="number"
        value={value}
        onChange={(event) => onChange(Math.round(event.currentTarget.valueAsNumber || 0))}
      />
    </Field>
  );
}

function whyNot({ question, spans }: Form): string | false {
  if (question !== "sweep" && question !== "tune") return false;
  const sizes = spans.slice(0, question === "tune" ? undefined : 1).map(({ from, to }) => Math.abs(to - from) + 1);
  if (!sizes.length || sizes.includes(1)) return "Give two different ends for each number.";
  return question === "sweep" && sizes.some((size) => size > MOST_SWEPT) && `Compare at most ${MOST_SWEPT} values.`;
}

function requestOf(form: Form, project: string): LabRequest {
  const { question, games, bot, players, testsSkill, spans, aim, target } = form;
  const shared = { project, games, bot, players };
  const vary = spans.map(({ name, from, to }) => `${name}=${from}..${to}`);
  if (question === "playtest") return { type: "job/Playtest", ...shared, tests_skill: testsSkill || null };
  if (question !== "tune") return { type: "job/Compare", ...shared, sweep: (question === "sweep" && vary[0]) || null };
  return { type: "job/Tune", ...shared, vary, aims: [EVEN.some(([even]) => even === aim) ? aim : `${aim}=${target}`] };
}

function Report({
  workshop,
  project,
  findings,
  isOld,
  onBack,
}: PaneProps & { findings: Findings; isOld: boolean; onBack: () => void }) {
  const { html, files, remarks, best } = findings;
  const address = useAddress(html);
  return (
    <div class="lab-report">
      <div class="tool-bar">
        <Button onClick={onBack}>Another test</Button>
        <span class="spacer" />
        {best && (
          <Button
            kind="primary"
            onClick={() => workshop.change({ type: "rules/UseNumbers", project: project.path, numbers: best })}
          >
            Use these numbers
          </Button>
        )}
        <Button onClick={() => downloadAsZip(files, `${project.title} playtest.zip`)}>Download the report</Button>
      </div>
      {isOld && <Notice tone="warn">This report is old: you have made changes since.</Notice>}
      {remarks.map((remark) => (
        <Notice key={remark}>{remark}</Notice>
      ))}
      {address && <iframe key={address} src={address} title="The report" />}
    </div>
  );
}
