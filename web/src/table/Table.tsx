// One table, as a component that fills its parent.

import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { Button, Notice, Spinner } from "../shared/controls";
import type { Transport } from "../shared/transport";
import { Bar } from "./Bar";
import { DecisionPanel } from "./decision/DecisionPanel";
import { Inspector } from "./Inspector";
import { Log } from "./Log";
import type { Screen } from "./messages";
import { TableContext, TableModel, useModel } from "./model";
import { Players } from "./Players";
import { Hand, Stage, Status } from "./Stage";
import { slipDetector } from "./slips";
import { Player, useName } from "./words";
import "../shared/base.css";
import "./layout.css";
import "./panels.css";
import "./things.css";
import "./tracks.css";
import "./host/host.css";
import "./board/board.css";
import "./decision/decision.css";

export interface TableProps {
  transport: Transport;
  tableKey: string;
  /** More controls for the top bar. */
  controls?: (table: { screen: Screen }) => ComponentChildren;
  /** Leaves out the host's powers: seats, adjusting and changing the rules. */
  isPlain?: boolean;
  /** A newcomer has earned the link to a seat. */
  onKey?: (key: string) => void;
  onLeave?: (() => void) | undefined;
  onTitle?: (title: string) => void;
}

export function Table(props: TableProps) {
  const { transport, tableKey, onKey, onTitle } = props;
  const model = useMemo(() => new TableModel(transport, tableKey, (key) => onKey?.(key)), [transport, tableKey]);
  useEffect(() => () => model.connection.close(), [model]);
  const isASlip = useMemo(slipDetector, []);
  const [showing, trouble] = [model.connection.showing.value, model.connection.trouble.value];
  const screen = trouble?.isUnknownLink ? undefined : showing?.screen;
  const title = screen
    ? `${screen.decision?.prompt && !trouble ? "● Your move · " : ""}${screen.title}`
    : trouble
      ? "No table here"
      : "Rulewright";
  useEffect(() => onTitle?.(title), [title]);

  const guard = (event: MouseEvent) => {
    const { timeStamp, detail } = event;
    const target = event.target as Element;
    // A key's click has no place of its own, so it takes that of what was pressed.
    const { x, y } = detail ? event : target.getBoundingClientRect();
    if (!target.closest("[data-acts]") || !isASlip({ timeStamp, detail, clientX: x, clientY: y })) return;
    event.stopPropagation();
    event.preventDefault();
  };
  const startAgain = ({ key, target }: KeyboardEvent) => {
    if (key === "Escape" && !(target as Element).closest("dialog, .menu, form")) model.mover.cancel();
  };
  return (
    <TableContext.Provider value={model}>
      {/* biome-ignore lint/a11y/noStaticElementInteractions: it only watches what its controls are sent */}
      <div
        key={tableKey}
        class="table"
        style={showing ? { "--game": showing.legend.accent, "--deep": showing.legend.dark } : {}}
        data-at={screen?.at}
        data-version={screen?.version}
        data-seat={screen?.seat ?? undefined}
        onClickCapture={guard}
        onKeyDown={startAgain}
      >
        {!screen ? (
          <Absent onLeave={props.onLeave} />
        ) : model.privacy.covers(screen) ? (
          <Curtain />
        ) : (
          <Laid {...props} screen={screen} />
        )}
      </div>
    </TableContext.Provider>
  );
}

function Laid({ screen, controls, isPlain = false, onLeave }: TableProps & { screen: Screen }) {
  return (
    <div class="laid">
      <Bar isPlain={isPlain} onLeave={onLeave}>
        {controls?.({ screen })}
      </Bar>
      <div class="middle">
        <Status />
        <Stage />
        <Hand />
        <Players />
      </div>
      <div class="side">
        <DecisionPanel />
        <Log />
      </div>
      <Inspector />
    </div>
  );
}

function Absent({ onLeave }: Pick<TableProps, "onLeave">) {
  const trouble = useModel().connection.trouble.value;
  return (
    <div class="alone">
      <h1 class={trouble ? "" : "visually-hidden"}>{trouble ? "No table here" : "The table"}</h1>
      {trouble ? <Notice tone="bad">{trouble.text}</Notice> : <Spinner label="Setting the table…" />}
      {trouble && onLeave && <Button onClick={onLeave}>Back to the lobby</Button>}
    </div>
  );
}

/** While this is shown, nothing of any seat's is on the page. */
function Curtain() {
  const { privacy, connection, showing } = useModel();
  const [seat, name] = [privacy.nextHolder(showing.screen) ?? 0, useName()];
  const isTaken = privacy.holder.value === seat;
  return (
    <div class="alone curtain" data-acts>
      <h1>
        Pass the screen to <Player seat={seat} />
      </h1>
      <p>The secrets are hidden.</p>
      {isTaken ? (
        <Spinner label="One moment…" />
      ) : (
        <Button kind="primary" onClick={() => privacy.take(seat)}>
          I am {name(seat)}: show my secrets
        </Button>
      )}
      {showing.screen.own.length > 1 && (
        <Button kind="quiet" onClick={() => privacy.invite(null)}>
          Show only what everyone can see
        </Button>
      )}
      {connection.trouble.value && <Notice tone="bad">{connection.trouble.value.text}</Notice>}
    </div>
  );
}
