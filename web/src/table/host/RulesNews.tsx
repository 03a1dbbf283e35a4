// News of the rules' files, and carrying a game on under them.

import { useState } from "preact/hooks";
import { Button, Dialog, Notice } from "../../shared/controls";
import { useAttempt } from "../hooks";
import type { CarriedOn } from "../messages";
import { useModel } from "../model";

export function RulesNews() {
  const { connection, showing } = useModel();
  const {
    screen,
    news: { review },
  } = showing;
  const { attempt, isBusy, failure, forget } = useAttempt();
  const [stopped, setStopped] = useState<CarriedOn | null>(null);
  const carryOn = (version: number, keep: number | null = null) =>
    attempt(async () => setStopped(await connection.ask("carry_on", { version, keep })));
  const obstacle = stopped?.obstacle;
  return (
    <>
      {review?.errors && (
        <Notice tone="warn">
          <b>The rules’ files have mistakes, or have moved. This game goes on under its own copy.</b>
          <pre>{review.errors}</pre>
        </Notice>
      )}
      {review?.rules && review.rules !== screen.rules && (
        <Notice>
          <b>The rules have changed.</b>{" "}
          {screen.role === "host" ? (
            <Button
              kind="primary"
              whyNot={isBusy && "The moves are being played again."}
              onClick={() => carryOn(screen.version)}
            >
              Carry on under the new rules
            </Button>
          ) : (
            "The host can carry this game on under them."
          )}
        </Notice>
      )}
      {failure && (
        <Notice tone="bad" onDismiss={forget}>
          <pre>{failure.text}</pre>
        </Notice>
      )}
      {obstacle && (
        <Dialog title={`Move ${obstacle.number} is no longer legal`} onClose={() => setStopped(null)}>
          <p>
            {obstacle.player}’s move
            {obstacle.move && (
              <>
                , <code>{obstacle.move}</code>,
              </>
            )}{" "}
            cannot be played under the new rules.
          </p>
          {obstacle.told.length > 0 && <p class="muted">{obstacle.told.join(" ")}</p>}
          {obstacle.reason && <Notice tone="warn">{obstacle.reason}</Notice>}
          <p>
            You can go on from just before it, which drops {obstacle.lost} {obstacle.lost === 1 ? "move" : "moves"}. Or
            keep the old rules.
          </p>
          <div class="row" data-acts>
            <Button kind="danger" onClick={() => carryOn(stopped.version ?? 0, obstacle.number - 1)}>
              Go on from move {obstacle.number}
            </Button>
            <Button onClick={() => setStopped(null)}>Keep the old rules</Button>
          </div>
        </Dialog>
      )}
    </>
  );
}
