// The compiler's messages, for reading on a page.

import { capitalised } from "./words";

/** Words in which `names` are set as code. */
export function WithCode({ text }: { text: string }) {
  return <>{text.split("`").map((part, at) => (at % 2 ? <code key={at}>{part}</code> : part))}</>;
}

/** A message's first line, and under it any lines of the rules that it quotes. */
export function Explanation({ text }: { text: string }) {
  const [first = "", ...rest] = text.replace(/^error: /, "").split("\n");
  const detail = rest.join("\n");
  return (
    <div class="explanation">
      <p>
        <WithCode text={capitalised(first)} />
      </p>
      {/^\d+ \|/m.test(detail) ? (
        <pre>{detail}</pre>
      ) : (
        detail && (
          <p>
            <WithCode text={capitalised(detail.trim())} />
          </p>
        )
      )}
    </div>
  );
}
