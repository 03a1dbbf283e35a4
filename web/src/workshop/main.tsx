// The page of `rulewright open`. The link's secret follows the `#`, so it is in no request's address.

import { Failure } from "./host";
import { SocketHost } from "./socket";
import { startWorkshop } from "./start";

// A new link differs only after the `#`, which by itself loads nothing.
addEventListener("hashchange", () => location.reload());
const host = new SocketHost(`ws://${location.host}/socket`, location.hash.slice(1));
await startWorkshop(host, document.getElementById("app") as Element).catch((error) => {
  if (!(error instanceof Failure)) throw error;
});
