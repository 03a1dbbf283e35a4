// The form for one game: its variants, seats and settings. What it shows is what the game starts with.

import { useState } from "preact/hooks";
import { Button, Field, Notice, Spinner } from "../../shared/controls";
import type { Ask } from "../../shared/transport";
import { own } from "../catalogue";
import { useAnswer, useAttempt } from "../hooks";
import { Holders } from "../host/Holders";
import type { GameSummary, LobbyRoutes, Setting } from "../messages";
import { Badge, isBot } from "../words";

interface NewGameProps {
  ask: Ask<LobbyRoutes>;
  game: GameSummary;
  place: number;
  players: number | null;
  hasLinks: boolean;
  onOpen: (key: string) => void;
}

export function NewGame({ ask, game, place, players, hasLinks, onOpen }: NewGameProps) {
  const [variants, setVariants] = useState(game.chosen);
  const [typed, setTyped] = useState(game.settings);
  const [count, setCount] = useState(players);
  const [holders, setHolders] = useState<Record<number, { name?: string; player?: string }>>({});
  const choice = { game: place, id: game.id, variants };
  const {
    value: options,
    failure,
    isCurrent,
  } = useAnswer(JSON.stringify(variants), () => ask("options", { ...choice, settings: {} }));
  const starting = useAttempt();

  const most = options?.players.length ?? 0;
  const seats = (options?.players ?? []).slice(0, Math.max(options?.fewest ?? 0, count ?? 2)).map((style, seat) => {
    const player = holders[seat]?.player ?? (seat ? (Object.keys(options?.bots ?? {})[0] ?? "host") : "host");
    return { style, player, name: isBot(player) ? "" : (holders[seat]?.name ?? "") };
  });
  // A setting counts only while the rules have it, so one that a variant brought goes with the variant.
  const changed = (options?.settings ?? []).filter(({ name, value }) => (own(typed, name) ?? value) !== value);
  const start = (event: Event) => {
    event.preventDefault();
    if (!isCurrent || failure) return;
    const settings = Object.fromEntries(changed.map(({ name }) => [name, own(typed, name) ?? ""]));
    void starting.attempt(async () =>
      onOpen((await ask("open", { ...choice, settings, seats: seats.map(({ name, player }) => [name, player]) })).key),
    );
  };
  const change = (seat: number, part: { name?: string; player?: string }) =>
    setHolders({ ...holders, [seat]: { ...holders[seat], ...part } });
  const toggle = (name: string) =>
    setVariants(variants.includes(name) ? variants.filter((each) => each !== name) : [...variants, name]);
  const whyNot = failure
    ? "The rules cannot be read."
    : !isCurrent
      ? "The rules are being read."
      : starting.isBusy && "It is starting.";
  return (
    <form class="new-game column" aria-label={game.title} onSubmit={start}>
      {options?.blurb && <p>{options.blurb}</p>}
      {options && (
        <fieldset class="column">
          <legend>Seats</legend>
          {seats.map(({ style, name, player }, seat) => (
            <div key={style.name} class="seat-row">
              <span>
                <span aria-hidden="true">
                  <Badge player={style} />
                </span>{" "}
                {style.title}
              </span>
              <Holders
                label={`Who plays ${style.title}`}
                value={player}
                bots={options.bots}
                hasLinks={hasLinks}
                onChange={(to) => change(seat, { player: to })}
              />
              {!isBot(player) && (
                <input
                  aria-label={`${style.title}’s name`}
                  placeholder="Name, if you like"
                  maxLength={40}
                  value={name}
                  onInput={({ currentTarget }) => change(seat, { name: currentTarget.value })}
                />
              )}
            </div>
          ))}
          {options.fewest < most && (
            <div class="row">
              <Button
                whyNot={seats.length >= most && `The game takes at most ${most}.`}
                onClick={() => setCount(seats.length + 1)}
              >
                Add a seat
              </Button>
              <Button
                whyNot={seats.length <= options.fewest && `The game needs at least ${options.fewest}.`}
                onClick={() => setCount(seats.length - 1)}
              >
                Remove a seat
              </Button>
            </div>
          )}
        </fieldset>
      )}
      {Object.keys(game.variants).length > 0 && (
        <fieldset class="column">
          <legend>Variants</legend>
          {Object.entries(game.variants).map(([name, title]) => (
            <label key={name} class="variant">
              <input type="checkbox" checked={variants.includes(name)} onChange={() => toggle(name)} />
              <span>
                <b>{title}</b> <small>{game.about_variants[name]}</small>
              </span>
            </label>
          ))}
        </fieldset>
      )}
      {options && options.settings.length > 0 && (
        <details>
          <summary>
            Settings{changed.length > 0 && `: ${changed.map(({ label }) => label.toLowerCase()).join(", ")} changed`}
          </summary>
          <div class="settings">
            {options.settings.map((setting) => (
              <SettingField
                key={setting.name}
                setting={setting}
                value={own(typed, setting.name) ?? setting.value}
                onChange={(value) => setTyped({ ...typed, [setting.name]: value })}
              />
            ))}
          </div>
        </details>
      )}
      {(failure ?? starting.failure) && (
        <Notice tone="bad">
          <pre>{(failure ?? starting.failure)?.text}</pre>
        </Notice>
      )}
      <div class="row">
        <Button type="submit" kind="primary" whyNot={whyNot}>
          Start the game
        </Button>
        {(!isCurrent || starting.isBusy) && <Spinner label="Reading the rules…" />}
      </div>
    </form>
  );
}

function SettingField({
  setting,
  value,
  onChange,
}: {
  setting: Setting;
  value: string;
  onChange: (value: string) => void;
}) {
  const onInput = ({ currentTarget }: { currentTarget: HTMLInputElement | HTMLSelectElement }) =>
    onChange(currentTarget.value);
  const usual = value === setting.value ? "" : ` Usually ${setting.value}.`;
  return (
    <Field label={setting.label} hint={setting.words + usual}>
      {setting.choices ? (
        <select value={value} onInput={onInput}>
          {setting.choices.map((choice) => (
            <option key={choice} value={choice}>
              {choice.replaceAll("_", " ")}
            </option>
          ))}
        </select>
      ) : setting.is_number ? (
        <input type="number" required value={value} onInput={onInput} />
      ) : (
        <input type="text" required value={value} onInput={onInput} />
      )}
    </Field>
  );
}
