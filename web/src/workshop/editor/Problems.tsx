// The mistakes and warnings in a project, each of which leads to its line.

import { useAnswer } from "../answers";
import { fileName } from "../bytes";
import { Explanation, WithCode } from "../Explanation";
import type { Place, Problem, ProjectInfo } from "../messages";
import { capitalised, counted } from "../words";
import type { PaneProps, Workshop } from "../workshop";

const WORKBOOK = /\.(xlsx|f?ods)$/i;

/** Checking takes a whole compilation, so it waits for a pause in the typing. */
export const useProblems = (workshop: Workshop, project: ProjectInfo) =>
  useAnswer(workshop, { type: "rules/Check", project: project.path }, { wait: 450 });

export function Problems({ workshop, project }: PaneProps) {
  const { value, failure, isBusy } = useProblems(workshop, project);
  const errors = value?.filter(({ severity }) => severity === "error").length ?? 0;
  const warnings = (value?.length ?? 0) - errors;
  if (failure || !value?.length) {
    const isClear = value && !failure && !isBusy;
    const verdict = isClear ? "✓ No mistakes in the rules" : "Checking the rules…";
    return (
      <div class={isClear ? "problems is-clear" : "problems"} aria-busy={isBusy} role="status">
        {failure ? <Explanation text={`The rules were not checked. ${failure.message}`} /> : verdict}
      </div>
    );
  }
  return (
    <details class="problems" open>
      <summary class={errors ? "is-error" : "is-warning"}>
        {[errors && counted(errors, "mistake"), warnings && counted(warnings, "warning")].filter(Boolean).join(" and ")}
      </summary>
      <ProblemList workshop={workshop} problems={value} />
    </details>
  );
}

export function ProblemList({ workshop, problems }: { workshop: Workshop; problems: Problem[] }) {
  return (
    <ul class="problem-list">
      {problems.map(({ severity, title, hint, place, related }, at) => (
        <li key={at} class={`is-${severity}`}>
          <p>
            <WithCode text={capitalised(title)} />
          </p>
          {hint && (
            <p class="muted">
              <WithCode text={capitalised(hint)} />
            </p>
          )}
          <div class="row">
            {place && <PlaceLink workshop={workshop} place={place} />}
            {related.map((each, at) => (
              <PlaceLink key={at} workshop={workshop} place={each.place} label={each.text} />
            ))}
          </div>
        </li>
      ))}
    </ul>
  );
}

export function PlaceLink({ workshop, place, label }: { workshop: Workshop; place: Place; label?: string }) {
  return (
    <button type="button" class="place-link" onClick={() => workshop.reveal(place)}>
      {label && `${capitalised(label)}: `}
      {fileName(place.path)}
      {!WORKBOOK.test(place.path) && `, line ${place.line ?? 1}`}
    </button>
  );
}
