// The pages of `rulewright serve`. A key is the part of the address after `#`, which a browser sends nowhere by itself.

import { signal } from "@preact/signals";
import { render } from "preact";
import { HttpTransport } from "../shared/http";
import { Kit } from "./Kit";
import { Lobby } from "./lobby/Lobby";
import { stored, TablePage } from "./TablePage";

const transport = new HttpTransport();
const key = signal(location.hash.slice(1));
addEventListener("hashchange", () => {
  key.value = location.hash.slice(1);
});

function enter(table: string): void {
  stored("sessionStorage", "lobby", key.value);
  location.assign(`/table#${table}`);
}

function Page() {
  if (location.pathname === "/table") return <TablePage transport={transport} tableKey={key.value} />;
  if (location.pathname === "/kit") return <Kit transport={transport} tableKey={key.value} />;
  return <Lobby transport={transport} hostKey={key.value} onOpen={enter} />;
}

render(
  <main class="page">
    <Page />
  </main>,
  document.getElementById("app") as Element,
);
