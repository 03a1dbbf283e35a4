// What is in the box, and each card as it will print.

import { useState } from "preact/hooks";
import { Button, Dialog, Spinner } from "../../shared/controls";
import { useAnswer } from "../answers";
import { svgAddress } from "../bytes";
import { EnlargedCard } from "../cards/Face";
import { Explanation } from "../Explanation";
import { PlaceLink, ProblemList } from "../editor/Problems";
import type { Box, DeckInfo, Place } from "../messages";
import type { PaneProps } from "../workshop";
import { Preview } from "./Preview";

interface Enlarged {
  title: string;
  picture: string;
  place?: Place | null;
  card?: { deck: string; card: string };
}

export function ComponentsPane(props: PaneProps) {
  const { workshop, project } = props;
  const answer = useAnswer(workshop, { type: "rules/Components", project: project.path }, { wait: 250 });
  const [enlarged, enlarge] = useState<Enlarged | null>(null);
  return (
    <Preview answer={answer} doing="Opening the box…">
      {(box) => (
        <div class="sheet column">
          {box.gaps.length > 0 && <ProblemList workshop={workshop} problems={box.gaps} />}
          <h2>In the box</h2>
          {!box.parts.length && <p class="muted">This game needs no components.</p>}
          <div class="box-parts">
            {box.parts.map((part, at) => (
              <button key={at} type="button" onClick={() => enlarge(part)}>
                <img src={svgAddress(part.picture)} alt="" />
                <span>
                  <strong>{part.count}×</strong> {part.title} <small>{part.note}</small>
                </span>
              </button>
            ))}
          </div>
          <Decks {...props} box={box} enlarge={enlarge} />
          {enlarged && (
            <Dialog title={enlarged.title} onClose={() => enlarge(null)}>
              <EnlargedCard {...props} about={enlarged.card}>
                <img class="enlarged" src={svgAddress(enlarged.picture)} alt={enlarged.title} />
              </EnlargedCard>
              {enlarged.place && (
                <div onClickCapture={() => setTimeout(() => enlarge(null))}>
                  <PlaceLink workshop={workshop} place={enlarged.place} label="It is written in" />
                </div>
              )}
            </Dialog>
          )}
        </div>
      )}
    </Preview>
  );
}

function Decks({ box, ...rest }: PaneProps & { box: Box; enlarge: (what: Enlarged) => void }) {
  const [name, setName] = useState("");
  const [wanted, setStart] = useState(0);
  const deck = box.decks.find((each) => each.name === name) ?? box.decks[0];
  if (!deck) return null;
  const step = box.faces_at_once ?? deck.designs;
  const start = wanted < deck.designs ? wanted : 0;
  const choose = (chosen: string) => {
    setName(chosen);
    setStart(0);
  };
  return (
    <>
      <div class="row">
        <h2 class="spacer">Cards</h2>
        {box.decks.length > 1 && (
          <select aria-label="Deck" value={deck.name} onChange={(event) => choose(event.currentTarget.value)}>
            {box.decks.map((each) => (
              <option key={each.name} value={each.name}>
                {each.title}
              </option>
            ))}
          </select>
        )}
        {deck.designs > step && (
          <>
            <Button whyNot={!start && "These are the first."} onClick={() => setStart(start - step)}>
              Earlier
            </Button>
            {start + 1} to {Math.min(start + step, deck.designs)} of {deck.designs}
            <Button
              whyNot={start + step >= deck.designs && "These are the last."}
              onClick={() => setStart(start + step)}
            >
              Later
            </Button>
          </>
        )}
      </div>
      <Faces {...rest} deck={deck} start={start} />
    </>
  );
}

function Faces(props: PaneProps & { deck: DeckInfo; start: number; enlarge: (what: Enlarged) => void }) {
  const { workshop, project, deck, start, enlarge } = props;
  const request = { type: "rules/Faces", project: project.path, deck: deck.name, start } as const;
  const { value, failure } = useAnswer(workshop, request, { wait: 250 });
  return (
    <>
      {failure && (
        <Explanation
          text={`These cards are ${value ? "old" : "not drawn"}: ${failure.message.replace(/^error: /, "")}`}
        />
      )}
      {!value && !failure && <Spinner label="Drawing the cards…" />}
      <div class="box-faces">
        {value?.map((face, at) => (
          <button
            key={at}
            type="button"
            onClick={() => enlarge({ ...face, card: { deck: deck.name, card: face.name } })}
          >
            <img src={svgAddress(face.picture)} alt={face.words} />
            <small>{face.copies}×</small>
          </button>
        ))}
      </div>
    </>
  );
}
