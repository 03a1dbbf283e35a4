// What every preview has in common: it keeps its last good content, and says when that is old.

import type { ComponentChildren } from "preact";
import { Button, Notice, Spinner } from "../../shared/controls";
import type { Answered } from "../answers";
import { Explanation } from "../Explanation";

interface Props<T> {
  answer: Answered<T>;
  /** What is being done before there is anything to show. */
  doing: string;
  children: (value: T) => ComponentChildren;
}

export function Preview<T>({ answer: { value, failure, isOld, isBusy, retry }, doing, children }: Props<T>) {
  const mistake = failure?.code === "rules" && failure.message.replace(/^error: /, "").split("\n")[0];
  return (
    <div class={isOld ? "live-preview is-old" : "live-preview"} aria-busy={isBusy}>
      <div class="preview-body">{value !== undefined ? children(value) : !failure && <Spinner label={doing} />}</div>
      {failure && (
        <Notice tone="warn">
          <div class="row">
            <div class="spacer">
              <strong>{isOld ? "This preview is old." : "There is nothing to show yet."}</strong>
              {mistake && " It will catch up when this mistake is mended:"}
              <Explanation text={mistake || failure.message} />
            </div>
            {!mistake && <Button onClick={retry}>Try again</Button>}
          </div>
        </Notice>
      )}
    </div>
  );
}
