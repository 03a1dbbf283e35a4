// The legal answers to one question, each sort in the form that suits it.

import { useState } from "preact/hooks";
import { Button } from "../../shared/controls";
import { own } from "../catalogue";
import type { Option } from "../messages";
import { useModel } from "../model";
import { CardFace, Marks, readsOnHover } from "../things";
import { Icon, Mark, Price, Words } from "../words";
import { commonClause } from "./captions";
import type { Draft, Way } from "./draft";

const MOST_NUMBERS = 14;
const MOST_SUBSETS = 8;
const MOST_PLACES = 12;
const MOST_FACES = 15;

interface AskingProps {
  draft: Draft;
  way: Way;
}

type PlaceProps = AskingProps & { place: number };

export function Asking({ draft, way }: AskingProps) {
  const { catalogue } = useModel().showing;
  const place = way.nextPlace ?? way.open[0];
  if (place === undefined) return null;
  const { label, sort } = way.question(place);
  const [options, none] = [false, true].map((each) =>
    way.options(place).filter(({ spelled }) => (spelled === "none") === each),
  ) as [Option[], Option[]];
  const hasFaces =
    sort === "thing" &&
    options.length <= MOST_FACES &&
    options.every(({ keys }) => catalogue.isPrinted(keys?.[0] ?? ""));
  const buttons = (some: Option[], withFaces = false) => (
    <div class={withFaces ? "options cards" : "options"} data-acts>
      {some.map((option) => (
        <Answer key={option.spelled} {...{ draft, way, place, option, withFaces }} />
      ))}
    </div>
  );
  const body = () => {
    if (sort === "number" && options.length > MOST_NUMBERS) return <Slider {...{ draft, way, place, options }} />;
    if (sort === "things" && options.length > MOST_SUBSETS) return <Subset {...{ draft, way, place }} />;
    if (sort !== "space" || options.length <= MOST_PLACES) return buttons(options, hasFaces);
    return (
      <details>
        <summary>Click one of the {options.length} lit spaces, or list them</summary>
        {buttons(options)}
      </details>
    );
  };
  return (
    <fieldset class="question" data-place={place} data-of={way.action.name}>
      <legend class={label ? "label" : "visually-hidden"}>{label || "Your answer"}</legend>
      {body()}
      {none.length > 0 && buttons(none)}
    </fieldset>
  );
}

function Answer({ draft, way, place, option, withFaces }: PlaceProps & { option: Option; withFaces: boolean }) {
  const model = useModel();
  const {
    mover,
    showing: { catalogue },
  } = model;
  const next = draft.answer(way.action.name, place, option.spelled);
  const moves = next.way?.moves ?? [];
  const { sort } = way.question(place);
  const key = sort === "thing" ? option.keys?.[0] : undefined;
  const [face, seat] = key ? [catalogue.face(key), catalogue.seat(key)] : [undefined, null];
  // A bare number or record says little, where the rules have words for the move that it leads to.
  const labels =
    way.action.has_label && (sort === "number" || sort === "other")
      ? moves.map(([move]) => own(mover.quotes.value, move)?.label)
      : [];
  const caption = commonClause(labels);
  const isWhole = !withFaces && (next.isSpelledOut || (caption !== undefined && moves.length === 1));
  const words = face && !face.is_card && face.text.length === 1 ? face.text[0] : undefined;
  return (
    <button
      type="button"
      class={withFaces ? "option card" : caption || words ? "option wordy" : "option"}
      data-value={option.spelled}
      onClick={() => mover.press(next, { isWhole })}
      {...readsOnHover(model, words ? undefined : key, () =>
        mover.glimpse(next, { evenInPart: place > 0 && sort !== "space" }),
      )}
    >
      {withFaces ? (
        <CardFace face={face} title={option.words} />
      ) : (
        <span>
          {seat !== null && (
            <span aria-hidden="true">
              <Mark seat={seat} />{" "}
            </span>
          )}
          {face?.icon && <Icon name={face.icon} colour={face.colour} />}
          {caption ?? option.words}
        </span>
      )}
      {withFaces && option.words !== face?.title && <small>{option.words}</small>}
      {words && (
        <small>
          <Words runs={words} />
        </small>
      )}
      {key && <Marks entries={catalogue.marks(key)} />}
      <Price quote={mover.priceOf(moves)} />
    </button>
  );
}

function Slider({ draft, way, place, options }: PlaceProps & { options: Option[] }) {
  const { mover } = useModel();
  const numbers = options.map(({ spelled }) => Number(spelled)).sort((one, other) => one - other);
  const [least = 0, most] = [numbers[0], numbers.at(-1)];
  const [typed, setTyped] = useState(String(least));
  const at = typed.trim() ? numbers.indexOf(Number(typed)) : -1;
  const next = draft.answer(way.action.name, place, String(numbers[at]));
  const submit = (event: Event) => {
    event.preventDefault();
    if (at >= 0) mover.press(next);
  };
  return (
    <form class="slider" onSubmit={submit}>
      <small>{least}</small>
      <input
        type="range"
        aria-label="Slide to a number"
        aria-valuetext={typed}
        min={0}
        max={numbers.length - 1}
        value={Math.max(0, at)}
        onInput={({ currentTarget }) => setTyped(String(numbers[currentTarget.valueAsNumber]))}
      />
      <small>{most}</small>
      <input
        type="number"
        aria-label="Number"
        value={typed}
        onInput={({ currentTarget }) => setTyped(currentTarget.value)}
      />
      <span class="row" data-acts>
        <Button
          type="submit"
          kind="primary"
          whyNot={at < 0 && `That is not one of the legal numbers from ${least} to ${most}.`}
        >
          Choose
        </Button>
        <Price quote={mover.priceOf(next.way?.moves ?? [])} />
      </span>
    </form>
  );
}

/** Its items are picked one by one, here or on the table. */
function Subset({ draft, way, place }: PlaceProps) {
  const model = useModel();
  const {
    mover,
    showing: { catalogue },
  } = model;
  const chosen = way.isChoice ? draft : draft.choose(way.action.name);
  const [clicked, wanted, exact] = [way.clicked(place), way.wanted(place), way.exactly(place)];
  const next = exact && draft.answer(way.action.name, place, exact.spelled);
  const all = new Set(way.question(place).options.flatMap(({ keys = [] }) => keys));
  const toggle = (key: string) =>
    mover.revise((wanted.includes(key) ? chosen.click([key]) : chosen.unclick([key])) ?? draft);
  return (
    <>
      <div class="options">
        {[...all]
          .filter((key) => wanted.includes(key) || clicked.includes(key))
          .map((key) => {
            const count = clicked.filter((each) => each === key).length;
            return (
              <button
                key={key}
                type="button"
                class="option"
                data-item={key}
                aria-pressed={count > 0}
                onClick={() => toggle(key)}
                {...readsOnHover(model, key)}
              >
                {catalogue.title(key)} {count > 1 && `×${count}`}
              </button>
            );
          })}
      </div>
      <div class="row subset" data-acts>
        <Button kind="primary" whyNot={!next && "Pick more first."} onClick={() => next && mover.press(next)}>
          {clicked.length ? "Choose these" : "Choose none"}
        </Button>
        <Price quote={mover.priceOf(next?.way?.moves ?? [])} />
      </div>
    </>
  );
}
