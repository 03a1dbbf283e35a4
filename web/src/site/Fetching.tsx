// What a page shows while Python, or one of its libraries, is on its way.

import { type Download, downloads, megabytes } from "./manifest";

export function Starting({ what }: { what: string }) {
  const [download] = downloads.value;
  return download ? (
    <Bar {...download} title={what} />
  ) : (
    <div class="starting column">
      <span role="status">Starting {what}…</span>
      <progress aria-label="Starting" />
    </div>
  );
}

export function Fetching() {
  return downloads.value.map((download) => (
    <div key={download.title} class="fetching">
      <Bar {...download} />
    </div>
  ));
}

function Bar({ title, done, total }: Download) {
  return (
    <div class="starting column">
      <span>
        <span role="status">Fetching {title}</span>: {megabytes(done)} of {megabytes(total)}
      </span>
      <progress aria-label={`Fetching ${title}`} value={done} max={total} />
    </div>
  );
}
