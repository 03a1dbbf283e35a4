// A table as a whole page. It remembers the seat that a newcomers' link has earned in this browser.

import { useState } from "preact/hooks";
import { Button, Dialog } from "../shared/controls";
import type { Transport } from "../shared/transport";
import { Address } from "./Address";
import { Table } from "./Table";

/** A browser may forbid storage, and the table works without it. */
export function stored(storage: "localStorage" | "sessionStorage", name: string, value?: string): string | null {
  try {
    if (value !== undefined) window[storage].setItem(name, value);
    return window[storage].getItem(name);
  } catch {
    return null;
  }
}

export function TablePage({ transport, tableKey }: { transport: Transport; tableKey: string }) {
  const [earned, setEarned] = useState<string | null>(null);
  const [ignored, setIgnored] = useState<string | null>(null);
  const seat = stored("localStorage", `seat from ${tableKey}`);
  const lobby = stored("sessionStorage", "lobby");
  const sit = (key: string) => {
    stored("localStorage", `seat from ${tableKey}`, key);
    setEarned(key);
    location.replace(`#${key}`);
  };
  if (seat && seat !== ignored && seat !== earned) {
    return (
      <div class="alone">
        <h1>You have a seat at this table already</h1>
        <Button kind="primary" onClick={() => location.replace(`#${seat}`)}>
          Go to my seat
        </Button>
        <Button kind="quiet" onClick={() => setIgnored(seat)}>
          I am somebody else
        </Button>
      </div>
    );
  }
  const setTitle = (title: string) => {
    document.title = title;
  };
  return (
    <>
      <Table
        {...{ transport, tableKey }}
        onKey={sit}
        onTitle={setTitle}
        onLeave={lobby ? () => location.assign(`/#${lobby}`) : undefined}
      />
      {earned && (
        <Dialog title="You have a seat" onClose={() => setEarned(null)}>
          <p>Keep this link: it is your way back to your seat, from any device. Do not pass it on.</p>
          <Address label="Your link" address={transport.link(earned) ?? ""} />
        </Dialog>
      )}
    </>
  );
}
