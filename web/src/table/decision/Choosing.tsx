// The actions on offer, and then the questions of the one that is chosen.

import { useState } from "preact/hooks";
import { Button } from "../../shared/controls";
import { own } from "../catalogue";
import type { Offered } from "../messages";
import { useModel } from "../model";
import { readsOnHover } from "../things";
import { Price, plain, Words } from "../words";
import type { Draft, Way } from "./draft";
import { MoveForm, Typing } from "./MoveForm";
import { Asking } from "./Question";

/** Characters in a label that can share its row with another. */
const LONGEST_IN_A_ROW = 32;

export function Choosing({ draft }: { draft: Draft }) {
  const { mover, showing } = useModel();
  const { catalogue } = showing;
  const [writing, setWriting] = useState<string | null>(null);
  const { ways, way, decision, isBegun } = draft;
  const written = decision.actions.find(({ name }) => name === writing);
  if (written) {
    const suggesting = ways.find(({ action }) => action === written);
    const [first] = suggesting?.moves ?? [];
    const start = suggesting && first ? written.questions.map((_, place) => suggesting.option(first, place).value) : [];
    return (
      <>
        <Trail words={[catalogue.action(written.name).title]} onBack={() => setWriting(null)} />
        <MoveForm action={written.name} start={start} />
      </>
    );
  }
  const isAlone = way !== undefined && (isBegun || decision.actions.length === 1);
  const isAsked = (each: Way) => each.isChoice || (isAlone && each.moves.length > 1);
  const impossible = isBegun ? [] : decision.actions.filter(({ moves }) => !moves.length);
  const [unsuggested, refused] = [true, false].map((each) =>
    impossible.filter((action) => Boolean(action.has_form) === each),
  ) as [Offered[], Offered[]];
  const help = isAlone && isBegun ? catalogue.action(way.action.name).words : [];
  return (
    <>
      {isBegun && (
        <Trail
          words={trailOf(
            draft,
            (key) => catalogue.title(key),
            (name) => catalogue.action(name).title,
          )}
          onBack={() => mover.revise(draft.back())}
        />
      )}
      {ways.filter(isAsked).map((each) => (
        <Asking key={each.action.name} draft={draft} way={each} />
      ))}
      <div class="actions" data-acts>
        {ways
          .filter((each) => !isAsked(each))
          .map((each) => (
            <ActionButton
              key={each.action.name}
              draft={draft}
              way={each}
              onWrite={() => setWriting(each.action.name)}
            />
          ))}
      </div>
      {isAlone && way.action.has_form && (
        <div>
          <Button onClick={() => setWriting(way.action.name)}>Write your own…</Button>
        </div>
      )}
      {help.length > 0 && (
        <p class="help">
          <Words runs={help} />
        </p>
      )}
      {!isBegun && decision.prompt && (
        <div class="more">
          {impossible.length > 0 && (
            <details>
              <summary>Not possible now ({impossible.length})</summary>
              <div class="row">
                {refused.map(({ name }) => (
                  <button
                    key={name}
                    type="button"
                    class="impossible"
                    title="Why not?"
                    onClick={() => mover.explain(name, [])}
                  >
                    {catalogue.action(name).title}
                  </button>
                ))}
                {unsuggested.map(({ name }) => (
                  <button
                    key={name}
                    type="button"
                    class="impossible"
                    title="There is none to suggest, but you can write your own."
                    onClick={() => setWriting(name)}
                  >
                    {catalogue.action(name).title}…
                  </button>
                ))}
              </div>
            </details>
          )}
          <details>
            <summary>Type a move</summary>
            <Typing example={ways[0]?.moves[0]?.[0] ?? ""} />
          </details>
        </div>
      )}
    </>
  );
}

function trailOf(
  { ways, way: only }: Draft,
  titleOf: (key: string) => string,
  actionTitle: (name: string) => string,
): string[] {
  const [way] = ways;
  const [move] = way?.moves ?? [];
  if (!way || !move) return [];
  const answers = way.answered.map((place) => way.option(move, place).words);
  const inPart = way.open.flatMap((place) => way.clicked(place)).map(titleOf);
  return [...(only && !only.isChoice ? [actionTitle(way.action.name)] : []), ...answers, ...inPart];
}

function Trail({ words, onBack }: { words: string[]; onBack: () => void }) {
  return (
    <div class="trail" data-acts>
      <Button onClick={onBack}>‹ Back</Button>
      <b>{words.join(" › ")}</b>
    </div>
  );
}

/** One that spells out a whole move plays it. Any other leads on to the action's questions. */
function ActionButton({ draft, way, onWrite }: { draft: Draft; way: Way; onWrite: () => void }) {
  const model = useModel();
  const { mover } = model;
  const { name, questions, has_form: hasForm } = way.action;
  const { title, words } = model.showing.catalogue.action(name);
  const next = draft.choose(name);
  const isWhole = way.moves.length === 1;
  const label = isWhole && questions.length ? own(mover.quotes.value, next.move ?? "")?.label : undefined;
  const button = (
    <button
      type="button"
      class={(label?.length ?? 0) > LONGEST_IN_A_ROW ? "option wordy" : "option"}
      data-action={name}
      title={plain(words) || undefined}
      onClick={() => mover.press(next, { isWhole: isWhole && (label !== undefined || !questions.length) })}
      {...readsOnHover(model, undefined, () => mover.glimpse(next))}
    >
      <span>{label ?? (questions.length ? `${title}…` : title)}</span>
      <Price quote={mover.priceOf(way.moves)} />
    </button>
  );
  if (!(hasForm && isWhole) || draft.way) return button;
  return (
    <div class="with-form">
      {button}
      <Button label={`${title}: write your own`} onClick={onWrite}>
        ✎
      </Button>
    </div>
  );
}
