// The printed kit, made from the files on disk, and made again whenever one is saved.

import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import { Notice, Spinner, Tabs } from "../shared/controls";
import type { Transport } from "../shared/transport";
import { Connection } from "./connection";
import { useAnswer } from "./hooks";

const FIRST = "rulebook.html";

export function Kit({ transport, tableKey }: { transport: Transport; tableKey: string }) {
  const connection = useMemo(() => new Connection(transport, tableKey), [transport, tableKey]);
  useEffect(() => () => connection.close(), [connection]);
  const [showing, trouble] = [connection.showing.value, connection.trouble.value];
  const saves = showing?.news.review?.saves ?? 0;
  // After a restart the server has forgotten what it printed.
  const {
    value: kit,
    failure,
    isCurrent,
  } = useAnswer(`${saves} ${Boolean(trouble)}`, async () => ({ ...(await connection.ask("kit", {})), saves }));
  const [wanted, setWanted] = useState(FIRST);
  const title = showing ? `${showing.screen.title}: printed kit` : "Printed kit";
  useEffect(() => {
    document.title = title;
  }, [title]);
  const file = kit?.files.includes(wanted) ? wanted : FIRST;
  const address = `/printed/${kit?.ticket}/${encodeURIComponent(file)}`;
  return (
    <div class="kit">
      <div class="row">
        <h1>{title}</h1>
        {kit && (
          <Tabs
            label="Files"
            tabs={kit.files.toSorted().map((id) => ({ id, title: id }))}
            chosen={file}
            onChoose={setWanted}
          />
        )}
        {kit && (
          <a class="button" href={address} download={file}>
            Download
          </a>
        )}
        {!isCurrent && <Spinner label="Printing…" />}
      </div>
      {(failure || kit?.warnings) && (
        <Notice tone={failure ? "bad" : "warn"}>
          <pre>{failure?.text ?? kit?.warnings}</pre>
        </Notice>
      )}
      {kit && <Preview key={file} file={file} address={`${address}?${kit.saves}`} />}
    </div>
  );
}

/** A designer who is rewording one rule wants to keep looking at it, so a page keeps its place. */
function Preview({ file, address }: { file: string; address: string }) {
  const scrolled = useRef(0);
  const keepPlace = ({ currentTarget: { contentWindow: page } }: { currentTarget: HTMLIFrameElement }) => {
    if (!page || !file.endsWith(".html")) return;
    page.scrollTo(0, scrolled.current);
    page.addEventListener("scroll", () => {
      scrolled.current = page.scrollY;
    });
  };
  return <iframe title={file} src={address} onLoad={keepPlace} />;
}
