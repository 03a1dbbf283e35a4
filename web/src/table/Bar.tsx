// The bar along the top, and the notices under it.

import type { ComponentChildren } from "preact";
import { useEffect, useState } from "preact/hooks";
import { Button, Menu, Notice } from "../shared/controls";
import { useAttempt } from "./hooks";
import { Adjusting } from "./host/Adjusting";
import { RulesNews } from "./host/RulesNews";
import { Seats } from "./host/Seats";
import { useModel } from "./model";
import { PaperLink } from "./PaperLink";

interface BarProps {
  isPlain: boolean;
  onLeave: (() => void) | undefined;
  children: ComponentChildren;
}

export function Bar({ isPlain, onLeave, children }: BarProps) {
  const { connection, privacy, showing } = useModel();
  const { screen, news } = showing;
  const isHost = screen.role === "host" && !isPlain;
  // A new table with seats for friends opens on their links.
  const isNew = isHost && screen.version === 1 && screen.links.some(({ role }) => role === "seat");
  const [dialog, setDialog] = useState<"seats" | "adjust" | null>(isNew ? "seats" : null);
  const undoing = useAttempt();
  useEffect(undoing.forget, [screen.version]);
  const undo = () => undoing.attempt(() => connection.ask("undo", { version: screen.version, seat: screen.seat }));
  const hasKit = isHost && screen.has_source && connection.transport.link(connection.key) !== null;
  const close = () => setDialog(null);
  return (
    <header class="top">
      <div class="bar">
        <h1 title={screen.title}>{screen.title}</h1>
        <span class="phase">{screen.display.phase}</span>
        {children}
        {screen.shows_secrets && screen.own.length > 1 && <Button onClick={() => privacy.hide()}>Hide</Button>}
        {!screen.is_finished && (screen.role === "host" || screen.role === "seat") && (
          <span data-acts>
            <Button whyNot={screen.undo.why_not} onClick={undo}>
              {screen.undo.label}
            </Button>
          </span>
        )}
        <Menu label="Menu">
          <PaperLink paper={{ type: "rulebook" }}>Rulebook</PaperLink>
          <PaperLink paper={{ type: "reference" }}>Rules Reference</PaperLink>
          {hasKit && (
            <a class="button" href={`/kit#${connection.key}`} target="_blank" rel="noopener">
              Printed kit
            </a>
          )}
          {isHost && <Button onClick={() => setDialog("seats")}>Seats and links</Button>}
          {isHost && (
            <Button whyNot={screen.is_finished && "The game is over."} onClick={() => setDialog("adjust")}>
              Adjust by hand
            </Button>
          )}
          {onLeave && <Button onClick={onLeave}>Back to the lobby</Button>}
        </Menu>
      </div>
      <div class="notices">
        {connection.trouble.value && <Notice tone="bad">{connection.trouble.value.text}</Notice>}
        {undoing.failure && (
          <Notice tone="warn" onDismiss={undoing.forget}>
            {undoing.failure.text}
          </Notice>
        )}
        {!isPlain && !screen.is_finished && <RulesNews />}
        {news.trouble && (
          <Notice tone="bad">
            <b>The bots cannot go on.</b>
            <pre>{news.trouble}</pre>
          </Notice>
        )}
        <FaultNotice />
      </div>
      {dialog === "seats" && <Seats onClose={close} />}
      {dialog === "adjust" && <Adjusting onClose={close} />}
    </header>
  );
}

/** The host must mend the rules, whoever met the fault. */
function FaultNotice() {
  const { log, at } = useModel().showing.screen;
  return log.some(({ sort, move }) => sort === "fault" && move === at) ? (
    <Notice tone="bad">A rule went wrong when somebody moved, so the move was not made. The log has the cause.</Notice>
  ) : null;
}
