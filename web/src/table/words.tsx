// The smallest parts of the table: words with icons among them, players' marks, and numbers.

import { own } from "./catalogue";
import { signed } from "./changes";
import type { Counter, PlayerStyle, Quotation, Run } from "./messages";
import { useShowing } from "./model";

/** `name` is one of ours, as itself or as a file, or else one of the game's pictures. */
export function Icon({ name, colour }: { name: string; colour?: string | null | undefined }) {
  const { icons, pictures } = useShowing().legend;
  const path = own(icons, name.replace(/^icon-(.*)\.svg$/, "$1"));
  if (!path) return <img class="icon" src={own(pictures, name)} alt="" />;
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true" style={colour ? { "--tint": colour } : {}}>
      <path d={path} fill-rule="evenodd" />
    </svg>
  );
}

export function Words({ runs }: { runs: Run[] }) {
  return (
    <>
      {runs.map(({ text, icon, strong, italic }) => {
        if (icon) return <Icon name={icon} />;
        const slanted = italic ? <em>{text}</em> : text;
        return strong ? <strong>{slanted}</strong> : slanted;
      })}
    </>
  );
}

export const plain = (runs: Run[]) => runs.map(({ text }) => text ?? "").join("");

/** A player's colour, which never comes without their letter. */
export function Badge({ player }: { player: PlayerStyle }) {
  const style = { background: player.colour, color: player.ink };
  return <span class="mark" style={style} data-letter={player.mark} role="img" aria-label={player.title} />;
}

export function Mark({ seat }: { seat: number }) {
  const player = useShowing().legend.players[seat];
  return player ? <Badge player={player} /> : null;
}

/** Their mark and title, and the name of whoever plays them. */
export function Player({ seat }: { seat: number }) {
  const name = useName();
  return (
    <span class="player-name">
      <span aria-hidden="true">
        <Mark seat={seat} />
      </span>
      {name(seat)}
    </span>
  );
}

export function useName(): (seat: number) => string {
  const { legend, screen } = useShowing();
  return (seat) => {
    const [title, holder] = [legend.players[seat]?.title ?? "", screen.seats[seat]];
    return holder?.name && !isBot(holder.player) ? `${holder.name} (${title})` : title;
  };
}

export const isBot = (player: string) => player !== "host" && player !== "link";

/** A number in a line of words. */
export function Amount({ counter }: { counter: Counter }) {
  return (
    <span class="amount">
      {counter.icon && <Icon name={counter.icon} colour={counter.colour} />}
      <b>{counter.words}</b> {counter.label}
    </span>
  );
}

export function Delta({ by }: { by: number }) {
  return <span class={by > 0 ? "delta up" : "delta down"}>{signed(by)}</span>;
}

/** Nothing, for a move that is free in the ordinary way. */
export function Price({ quote }: { quote: Pick<Quotation, "price" | "because"> | undefined }) {
  if (!quote || !(quote.price.length || quote.because.length)) return null;
  return (
    <span class="price">
      {quote.price.length ? quote.price.map((counter) => <Amount key={counter.label} counter={counter} />) : "Free"}
      {quote.because.length > 0 && <span class="because">({quote.because.join(", ")})</span>}
    </span>
  );
}
