// A tester's comments on one game, and the record that takes them to the designer.

import { useState } from "preact/hooks";
import { Button, Dialog, Field } from "../../shared/controls";
import { download } from "../../shared/files";
import { type Comment, fileNameOf, type Game, keep, MOST_COMMENTS, recordOf } from "./games";

export const counted = (count: number, noun: string) => `${count} ${noun}${count === 1 ? "" : "s"}`;

/** Whatever is in the box when the dialog closes is kept as a comment. */
export function Comments({ game, isPressing }: { game: Game; isPressing?: boolean }) {
  // The moves that had been made when it was opened. Bots may play on while the tester writes.
  const [after, setAfter] = useState<number | null>(null);
  const [draft, setDraft] = useState("");
  const add = (): Game => {
    if (!draft.trim()) return game;
    const commented = { ...game, comments: [...game.comments, { after: after ?? 0, text: draft.trim() }] };
    setDraft("");
    void keep(commented);
    return commented;
  };
  const close = () => {
    add();
    setAfter(null);
  };
  const send = () => download(new Blob([recordOf(add())], { type: "application/json" }), fileNameOf(game));
  const remove = (comment: Comment) => keep({ ...game, comments: game.comments.filter((other) => other !== comment) });
  const isFull = game.comments.length >= MOST_COMMENTS;
  return (
    <>
      <Button kind={isPressing ? "primary" : undefined} onClick={() => setAfter(game.progress.moves)}>
        Comments{game.comments.length > 0 && ` (${game.comments.length})`}
      </Button>
      {after !== null && (
        <Dialog title="Comments for the designer" onClose={close}>
          <div class="column">
            <ol class="comments">
              {game.comments.map((comment) => (
                <li key={comment}>
                  <div>
                    <small>{comment.after ? `After ${counted(comment.after, "move")}` : "At the start"}</small>
                    <p>{comment.text}</p>
                  </div>
                  <Button kind="quiet" label="Delete this comment" onClick={() => remove(comment)}>
                    ✕
                  </Button>
                </li>
              ))}
            </ol>
            <Field
              label="What was unclear, dull or fun?"
              hint="The designer will see it beside this point of the game."
            >
              <textarea
                rows={4}
                autofocus
                disabled={isFull}
                value={draft}
                onInput={(event) => setDraft(event.currentTarget.value)}
              />
            </Field>
            <div class="row">
              <Button kind="primary" onClick={close}>
                Keep and go back
              </Button>
              <Button onClick={send}>Download the record</Button>
            </div>
            <small>
              The record is one file, with every move and comment. Nothing leaves this browser until you send that file
              to the designer.
            </small>
          </div>
        </Dialog>
      )}
    </>
  );
}
