// A panel for each player.

import { useEffect, useRef, useState } from "preact/hooks";
import { Button, Dialog, Field, Notice } from "../shared/controls";
import type { Entry } from "./catalogue";
import { own } from "./catalogue";
import { Entries } from "./entries";
import { useAttempt } from "./hooks";
import type { PlayerPanel } from "./messages";
import { useModel, useShowing } from "./model";
import { Tracks } from "./Tracks";
import { Pickable, Shadowed } from "./things";
import { isBot, Player, useName } from "./words";

/** The viewer's own secret things, which lie along the near edge of the table. */
export const isInHand = (entry: Entry) =>
  entry.type === "Things" && Boolean(entry.is_secret) && entry.things.length > 0;

export function Players() {
  const { screen } = useShowing();
  const viewers = screen.display.players[screen.seat ?? -1]?.entries ?? [];
  const held = new Set(viewers.flatMap((entry) => (entry.type === "Things" ? entry.things.map(([key]) => key) : [])));
  return (
    <section class="players" aria-label="Players">
      {screen.display.players.map((panel, seat) => (
        <Shadowed.Provider key={panel.key} value={seat === screen.seat ? new Set() : held}>
          <Panel panel={panel} seat={seat} />
        </Shadowed.Provider>
      ))}
    </section>
  );
}

function Panel({ panel, seat }: { panel: PlayerPanel; seat: number }) {
  const model = useModel();
  const { screen, legend } = model.showing;
  const [isOpen, setOpen] = useState(false);
  const element = useRef<HTMLElement>(null);
  const [title, isViewer, isDue] = [legend.players[seat]?.title, screen.seat === seat, screen.waiting.includes(seat)];
  useEffect(() => {
    const list = element.current?.parentElement;
    // Only where the list scrolls by itself: on a phone this would take the board out of sight.
    if (isViewer && list && list.scrollHeight > list.clientHeight)
      element.current?.scrollIntoView({ block: "nearest" });
  }, [isViewer]);
  const shown = panel.entries.filter((entry) => entry.prominence !== "details" && !(isViewer && isInHand(entry)));
  const mayLookAs = !isViewer && (screen.is_finished || (screen.own.includes(seat) && screen.own.length > 1));
  const player = screen.seats[seat]?.player ?? "";
  return (
    <article
      ref={element}
      class={`panel ${isDue ? "due" : ""} ${isViewer ? "viewer" : ""}`}
      style={{ "--tint": legend.players[seat]?.colour }}
      aria-label={title}
    >
      <div class="panel-head">
        <Pickable thing={panel.key} class="panel-title">
          <Player seat={seat} />
        </Pickable>
        {isBot(player) && <small>bot</small>}
        {isViewer && screen.own.length === 1 && <small>you</small>}
        {isDue && <span class="pill">to move</span>}
        {screen.winners.includes(seat) && <span class="pill won">wins</span>}
        <Button kind="quiet" label={`More about ${title}`} onClick={() => setOpen(true)}>
          ⋯
        </Button>
      </div>
      <Entries
        entries={[...shown].sort((one, other) => rank(one) - rank(other))}
        changes={model.changes.value[seat]}
        owner={seat}
      />
      {mayLookAs && screen.may_act.includes(seat) && (
        <Button kind="quiet" onClick={() => model.privacy.invite(seat)}>
          Act out of turn as {title}
        </Button>
      )}
      {isOpen && <Whole panel={panel} seat={seat} mayLookAs={mayLookAs} onClose={() => setOpen(false)} />}
    </article>
  );
}

const rank = (entry: Entry) => (entry.prominence === "top" ? 0 : 1);

/** All that a player has, with the faces of their cards and their mats. */
function Whole(props: { panel: PlayerPanel; seat: number; mayLookAs: boolean; onClose: () => void }) {
  const { panel, seat, onClose } = props;
  const model = useModel();
  const { screen, legend } = model.showing;
  const mayName = (screen.role === "host" || screen.own.includes(seat)) && !isBot(screen.seats[seat]?.player ?? "");
  const lookAs = () => {
    onClose();
    model.privacy.invite(seat);
  };
  return (
    <Dialog title={useName()(seat)} isWide onClose={onClose}>
      <div class="row">
        {mayName && <Naming seat={seat} />}
        {props.mayLookAs && <Button onClick={lookAs}>Look as {legend.players[seat]?.title}</Button>}
      </div>
      <div class="spread">
        <Entries entries={panel.entries} withFaces owner={seat} />
      </div>
      {panel.mats?.map((key) => {
        const area = own(legend.own_mats, key);
        return area && <Tracks key={key} area={area} withNotes />;
      })}
    </Dialog>
  );
}

export function Naming({ seat }: { seat: number }) {
  const { connection, showing } = useModel();
  const saved = showing.screen.seats[seat]?.name ?? "";
  const [name, setName] = useState(saved);
  const { attempt, failure } = useAttempt();
  const save = (event: Event) => {
    event.preventDefault();
    void attempt(() => connection.ask("rename", { seat, name }));
  };
  return (
    <form class="row naming" onSubmit={save}>
      <Field label={`Who plays ${showing.legend.players[seat]?.title}?`}>
        <input
          value={name}
          maxLength={40}
          placeholder="A name"
          onInput={({ currentTarget }) => setName(currentTarget.value)}
        />
      </Field>
      <Button type="submit" whyNot={name === saved && "Type a new name first."}>
        Save the name
      </Button>
      {failure && <Notice tone="bad">{failure.text}</Notice>}
    </form>
  );
}
