// The examples, and whether each still holds.

import { useAnswer } from "../answers";
import { Explanation } from "../Explanation";
import { PlaceLink } from "../editor/Problems";
import type { ExampleResult } from "../messages";
import { counted } from "../words";
import type { PaneProps } from "../workshop";
import { Preview } from "./Preview";

/** In the order of how much they need a look. */
const VERDICTS = { failed: "Fails", changed: "Changed", passed: "Holds", superseded: "Set aside" };
const rank = ({ status }: ExampleResult) => Object.keys(VERDICTS).indexOf(status);

export function ExamplesPane({ workshop, project }: PaneProps) {
  const answer = useAnswer(workshop, { type: "rules/RunExamples", project: project.path }, { wait: 300 });
  return (
    <Preview answer={answer} doing="Playing the examples…">
      {(results) => (
        <div class="sheet column">
          <h2>{summaryOf(results)}</h2>
          <p class="muted">
            An example is a few moves, and what should come of them. Each is played again after every edit, so you learn
            at once if a change breaks something. To add one, make some moves under Play and choose “Save as an
            example”.
          </p>
          {results.some(({ status }) => status === "changed") && (
            <p class="muted">
              “Changed” means that it holds in {project.base} itself, and goes differently with your variant. That may
              be just what you meant.
            </p>
          )}
          <ul class="examples">
            {results
              .toSorted((one, other) => rank(one) - rank(other) || Number(other.is_own) - Number(one.is_own))
              .map(({ title, status, detail, place }) => (
                <li key={title} class={`is-${status}`}>
                  <span class="example-result">{VERDICTS[status]}</span>
                  <div>
                    {place ? (
                      <button type="button" class="place-link" onClick={() => workshop.reveal(place)}>
                        {title}
                      </button>
                    ) : (
                      title
                    )}
                    {detail && <Explanation text={detail} />}
                  </div>
                </li>
              ))}
          </ul>
          <NotEnforced workshop={workshop} project={project} />
        </div>
      )}
    </Preview>
  );
}

function NotEnforced({ workshop, project }: PaneProps) {
  const { value } = useAnswer(workshop, { type: "rules/ListUnenforced", project: project.path }, { wait: 300 });
  if (!value?.length) return null;
  return (
    <>
      <h2>{value.length.toLocaleString("en")} not enforced</h2>
      <p class="muted">
        These have words and no logic. They print, but the table and the bots do not do what they say.
      </p>
      <ul class="examples">
        {value.map(({ title, words, place }, at) => (
          <li key={at}>
            <p class="spacer">
              <strong>{title}.</strong> {words}
            </p>
            {place && <PlaceLink workshop={workshop} place={place} />}
          </li>
        ))}
      </ul>
    </>
  );
}

function summaryOf(results: ExampleResult[]): string {
  const played = results.filter(({ status }) => status !== "superseded").length;
  const holding = results.filter(({ status }) => status === "passed").length;
  if (!played) return "There are no examples yet";
  return `${holding} of ${counted(played, "example")} ${holding === 1 ? "holds" : "hold"}`;
}
