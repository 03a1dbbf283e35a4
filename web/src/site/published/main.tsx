// The page that `rulewright publish` writes.

import "../../shared/base.css";
import "../site.css";
import "./published.css";
import { render } from "preact";
import { Button, Notice } from "../../shared/controls";
import { Table } from "../../table/Table";
import { Comments } from "./Comments";
import { Front } from "./Front";
import { areKept, loadGames } from "./games";
import { Session } from "./session";

const session = new Session(JSON.parse(document.getElementById("about")?.textContent ?? ""));

function Controls() {
  const game = session.game.value;
  return game ? <Comments game={game} isPressing={game.progress.is_over} /> : null;
}

function Site() {
  const table = session.table.value;
  return (
    <div class="site">
      {!areKept.value && (
        <Notice tone="warn">This browser will not keep your games. Download the record before you leave.</Notice>
      )}
      {session.isSlow.value && (
        <Notice tone="warn">
          This move is taking a long time. <Button onClick={() => session.leave()}>Stop</Button>
        </Notice>
      )}
      <div class="site-body">
        {table ? (
          <Table
            key={table.key}
            transport={session.transport}
            tableKey={table.key}
            isPlain
            controls={() => <Controls />}
            onLeave={() => session.leave()}
            onTitle={(title) => (document.title = title)}
          />
        ) : (
          <Front session={session} />
        )}
      </div>
    </div>
  );
}

document.getElementById("not-started")?.remove();
render(<Site />, document.getElementById("app") as HTMLElement);
void loadGames(session.about.title);
