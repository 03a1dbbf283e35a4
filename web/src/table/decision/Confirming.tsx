// A whole move, with its price and what it would do, before it is played.

import { useState } from "preact/hooks";
import { Button } from "../../shared/controls";
import type { Rehearsal } from "../messages";
import { useModel } from "../model";
import { CardFace } from "../things";
import { Icon, Price, Words } from "../words";

const MOST_FACES = 2;

export function Confirming({ rehearsal }: { rehearsal: Rehearsal }) {
  const { mover, showing } = useModel();
  const [fromNowOn, setFromNowOn] = useState(false);
  const cards = [...mover.picked.value].filter((key) => showing.catalogue.face(key)?.is_card).slice(0, MOST_FACES);
  return (
    <div class="confirming">
      <Outcome rehearsal={rehearsal} />
      <div class="row verdict" data-acts>
        <Button kind="primary" onClick={() => mover.confirm({ fromNowOn })}>
          Confirm
        </Button>
        <Button onClick={() => mover.withdraw()}>Back</Button>
      </div>
      {rehearsal.warning && (
        <label class="muted">
          <input type="checkbox" checked={fromNowOn} onChange={() => setFromNowOn(!fromNowOn)} /> Stop asking about
          moves of this kind
        </label>
      )}
      {cards.length > 0 && (
        <div class="chosen-cards">
          {cards.map((key) => (
            <CardFace key={key} face={showing.catalogue.face(key)} title={showing.catalogue.title(key)} />
          ))}
        </div>
      )}
    </div>
  );
}

export function Outcome({ rehearsal }: { rehearsal: Rehearsal }) {
  const { label, price, because, warning, told, changes } = rehearsal;
  return (
    <div class="outcome">
      <h3>{label}</h3>
      {price.length + because.length > 0 && (
        <p class="cost">
          <span class="label">Price</span> <Price quote={rehearsal} />
        </p>
      )}
      {changes.length > 0 && (
        <p class="effects">
          {changes.map((counter) => (
            <span key={counter.label} class="amount">
              {counter.icon && <Icon name={counter.icon} colour={counter.colour} />}
              {counter.label} <b>{counter.words}</b>
            </span>
          ))}
        </p>
      )}
      {told.length > 0 && <p class="would">{told.map((runs) => [<Words runs={runs} />, " "])}</p>}
      {warning && <p class="warning">{warning}</p>}
    </div>
  );
}
