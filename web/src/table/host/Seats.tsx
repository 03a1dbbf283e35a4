// Who plays each seat, and the links that let people in. Nothing here changes without a button that says what it does.

import { useState } from "preact/hooks";
import { Button, Dialog, Notice } from "../../shared/controls";
import { Address } from "../Address";
import { useAttempt } from "../hooks";
import type { SharedLink } from "../messages";
import { useModel } from "../model";
import { Player } from "../words";
import { Holders } from "./Holders";

export function Seats({ onClose }: { onClose: () => void }) {
  const { connection, showing } = useModel();
  const { screen, legend, news } = showing;
  const [isEnding, setEnding] = useState(false);
  const { attempt, failure } = useAttempt();
  const hasLinks = connection.transport.link("") !== null;
  const shared = (role: SharedLink["role"], title: string, words: string) => (
    <section class="seat">
      <h3>
        {title} <small>{words}</small>
      </h3>
      <LinkTo label={`${title}’ link`} link={screen.links.find((link) => link.role === role)} />
    </section>
  );
  return (
    <Dialog title="Seats and links" onClose={onClose}>
      {hasLinks && (
        <p class="muted">
          Whoever has a seat’s link plays that seat and sees its secrets. Send each to one person.{" "}
          {!news.url && "These links work on this machine only. To let others in, serve with --host or --url."}
        </p>
      )}
      {screen.seats.map(({ player }, seat) => (
        <Seat key={`${legend.players[seat]?.name} ${player}`} seat={seat} player={player} hasLinks={hasLinks} />
      ))}
      {hasLinks &&
        legend.takes_newcomers &&
        shared("newcomer", "Newcomers", "take the next empty seat, when the rules allow")}
      {hasLinks && shared("spectator", "Spectators", "see what is public")}
      {!screen.is_finished && (
        <div class="row" data-acts>
          {isEnding && <p>Nobody can move after that, and everyone can download the save, secrets and all.</p>}
          {isEnding && (
            <Button kind="danger" onClick={() => attempt(() => connection.ask("stop", {}))}>
              End it
            </Button>
          )}
          <Button onClick={() => setEnding(!isEnding)}>{isEnding ? "Play on" : "End the game…"}</Button>
        </div>
      )}
      {failure && <Notice tone="bad">{failure.text}</Notice>}
    </Dialog>
  );
}

function Seat({ seat, player, hasLinks }: { seat: number; player: string; hasLinks: boolean }) {
  const { connection, showing } = useModel();
  const [wanted, setWanted] = useState<string | null>(null);
  const { attempt, failure } = useAttempt();
  const title = showing.legend.players[seat]?.title;
  const link = showing.screen.links.find((each) => each.seat === seat);
  const give = (to: string) =>
    attempt(() => connection.ask("reseat", { seat, player: to }).then(() => setWanted(null)));
  return (
    <section class="seat">
      <div class="row">
        <h3>
          <Player seat={seat} />
        </h3>
        <Holders
          label={`Who plays ${title}`}
          value={wanted ?? player}
          bots={showing.legend.bots}
          hasLinks={hasLinks}
          onChange={(to) => setWanted(to === player ? null : to)}
        />
        {link && wanted === null && (
          <Button kind="quiet" onClick={() => setWanted(player)}>
            Replace the link…
          </Button>
        )}
      </div>
      {wanted === null ? (
        <LinkTo label={`${title}’s link`} link={link} />
      ) : (
        <Notice tone="warn">
          <div class="row" data-acts>
            <p>{link && "The present link will stop working. "}Everyone will be told.</p>
            <Button kind="primary" onClick={() => give(wanted)}>
              {wanted === player ? "Replace it" : `Hand over ${title}’s seat`}
            </Button>
            <Button onClick={() => setWanted(null)}>Leave it as it is</Button>
          </div>
        </Notice>
      )}
      {failure && <Notice tone="bad">{failure.text}</Notice>}
    </section>
  );
}

function LinkTo({ label, link }: { label: string; link: SharedLink | undefined }) {
  const { connection, showing } = useModel();
  const address =
    link && (showing.news.url ? `${showing.news.url}/table#${link.key}` : connection.transport.link(link.key));
  return address ? <Address label={label} address={address} /> : null;
}
