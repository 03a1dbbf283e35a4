// Talking to the server. The key is the part of the address after `#`, which a browser sends nowhere by itself.

export const key = location.hash.slice(1);
addEventListener("hashchange", () => location.reload());

const LONGEST_PAUSE = 5000;
const UNAUTHORISED = 401;

export class Declined extends Error {
  constructor({ text, rule = null, because }, status = null) {
    super(text);
    Object.assign(this, { text, rule, because, isUnknownLink: status === UNAUTHORISED });
  }
}

async function post(path, body, as) {
  const headers = { authorization: `Bearer ${as}` };
  const response = await fetch(path, { method: "POST", headers, body }).catch(() => {
    throw new Declined({ text: "The server cannot be reached." });
  });
  if (response.ok) return response;
  const reason = await response.json().catch(() => ({ text: `The server answered ${response.status}.` }));
  throw new Declined(reason, response.status);
}

export const askTable = async (job, fields = {}, as = key) =>
  (await post(`/api/table/${job}`, JSON.stringify(fields), as)).json();

export const askLobby = async (job, fields = {}) =>
  (await post(`/api/lobby/${job}`, fields instanceof Blob ? fields : JSON.stringify(fields), key)).json();

export async function download(name) {
  const href = URL.createObjectURL(await (await post("/api/table/download", "", key)).blob());
  Object.assign(document.createElement("a"), { href, download: name }).click();
}

/** Is sent the table after every change, and connects again by itself. */
export class Feed {
  wish = { seat: null, at: null, known: [], whole_log: false };
  #socket;
  #pause = 250;
  #backdrops = new Map();

  constructor(onUpdate, onTrouble) {
    Object.assign(this, { onUpdate, onTrouble });
    this.#connect();
  }

  ask(changes) {
    Object.assign(this.wish, changes);
    if (this.#socket.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify({ key, ...this.wish }));
  }

  /** The server leaves out an empty board that it has sent before. */
  #restoreBackdrops(boards) {
    for (const board of boards)
      this.#backdrops.set(board.digest, (board.backdrop ??= this.#backdrops.get(board.digest)));
    const known = boards.map(({ digest }) => digest);
    if (known.join() !== this.wish.known.join()) this.ask({ known });
  }

  #connect() {
    let declined = null;
    this.#socket = new WebSocket(`${location.origin.replace("http", "ws")}/api/live`);
    this.#socket.onopen = () => this.ask({});
    this.#socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (message.declined) return (declined = message);
      this.#pause = 250;
      this.#restoreBackdrops(Object.values(message.picture.boards));
      this.onUpdate(message);
    };
    this.#socket.onclose = () => {
      const isForGood = declined?.status === UNAUTHORISED;
      this.onTrouble(declined?.declined ?? "The connection is lost. Trying again…", isForGood);
      this.#pause = Math.min(2 * this.#pause, LONGEST_PAUSE);
      if (!isForGood) setTimeout(() => this.#connect(), this.#pause);
    };
  }
}
