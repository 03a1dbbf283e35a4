// Who can play a seat.

interface HoldersProps {
  label: string;
  value: string;
  bots: Record<string, string>;
  hasLinks: boolean;
  onChange: (player: string) => void;
}

export function Holders({ label, value, bots, hasLinks, onChange }: HoldersProps) {
  const people = hasLinks ? { host: "On this screen", link: "A friend, by a secret link" } : { host: "On this screen" };
  const all: Record<string, string | undefined> = { ...people, ...bots };
  return (
    <select aria-label={label} value={value} onChange={({ currentTarget }) => onChange(currentTarget.value)}>
      {Object.entries({ ...all, [value]: all[value] ?? `Bot: ${value}` }).map(([player, title]) => (
        <option key={player} value={player}>
          {title}
        </option>
      ))}
    </select>
  );
}
