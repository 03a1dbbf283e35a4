// What a page shows while Python, or one of its libraries, is on its way.

import { fetched, megabytes } from "./manifest";
import { fetching } from "./python";

export function Starting({ what }: { what: string }) {
  const { done, total } = fetched.value;
  const isFetching = done < total;
  return (
    <div class="starting column" role="status">
      <span>{isFetching ? `Fetching ${what}: ${megabytes(done)} of ${megabytes(total)}` : `Starting ${what}…`}</span>
      {isFetching ? <progress aria-label="Fetched" value={done} max={total} /> : <progress aria-label="Starting" />}
    </div>
  );
}

export function FetchingLibrary() {
  const library = fetching.value;
  return (
    <div class="fetching" role="status">
      {library && `Fetching ${library.title} (${megabytes(library.bytes)})…`}
    </div>
  );
}
