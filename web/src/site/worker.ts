// A Web Worker that runs our Python under Pyodide. `workbench/sharing/worker.py` is its other half.

import { unzipSync } from "fflate";
import type { loadPyodide, PyodideAPI } from "pyodide";
import type { PyCallable } from "pyodide/ffi";
import type { Runtime } from "./manifest";
import type { Call, FromWorker, Start, ToWorker } from "./protocol";
import { StoredFolder } from "./stored-folder";

// Emscripten names the database after the folder, so a new name here would lose sight of every stored project.
const FOLDERS = { workshop: "/rulewright-projects", game: "/game" };
const CACHE = "/cache";

const tell = (message: FromWorker) => postMessage(message);
const bytesOf = async (blob: Blob) => new Uint8Array(await blob.arrayBuffer());

let answer: (call: Call) => Promise<FromWorker>;

self.onmessage = async ({ data }: MessageEvent<ToWorker>) => {
  try {
    if (data.type === "call") return tell(await answer(data));
    answer = await start(data);
    tell({ type: "ready" });
  } catch (error) {
    tell({ type: "failure", text: error instanceof Error ? error.message : String(error) });
  }
};

async function start({ host, runtime, game }: Start): Promise<typeof answer> {
  const pyodide = await interpreterFrom(runtime);
  const installed: string = pyodide.runPython("import site; site.getsitepackages()[0]");
  for (const archive of runtime.packages) unpack(pyodide, await bytesOf(archive), installed);
  unpack(pyodide, await bytesOf(runtime.cache), CACHE);
  pyodide.FS.chmod(CACHE, 0o700);
  if (game) unpack(pyodide, await bytesOf(game), FOLDERS.game);
  const stored = host === "workshop" ? new StoredFolder(pyodide, FOLDERS.workshop) : null;

  const absent = new Set(runtime.onDemand);
  const isAbsent = (module: string) => absent.has(module);
  const python: PyCallable = pyodide.pyimport("rulewright.sharing.worker").start(host, FOLDERS[host], isAbsent);

  const run = ({ route, key, body, permit }: Call): FromWorker => {
    const bytes = pyodide.toPy(body);
    const result = python(route, key, bytes, (json: string) => {
      tell({ type: "progress", json });
      return permit !== undefined && isRevoked(permit);
    });
    bytes.destroy();
    if (typeof result === "string") return { type: "lacks", module: result };
    const [status, type, reply] = result.toJs();
    result.destroy();
    return { type: "reply", reply: { status, type, body: reply } };
  };
  return async (call) => {
    for (const { modules, archives } of call.libraries ?? []) {
      if (!modules.some(isAbsent)) continue;
      for (const archive of archives) unpack(pyodide, await bytesOf(archive), installed);
      for (const module of modules) absent.delete(module);
    }
    if (!stored) return run(call);
    if (call.writes) return stored.changing(() => run(call));
    await stored.refresh();
    return run(call);
  };
}

async function interpreterFrom({ interpreter, stdlib, folder }: Runtime): Promise<PyodideAPI> {
  const files = unzipSync(await bytesOf(interpreter));
  const blob = (name: string, type: string) => new Blob([files[name] as Uint8Array<ArrayBuffer>], { type });
  const script = (name: string) => import(URL.createObjectURL(blob(name, "text/javascript")));
  const [loader, emscripten] = await Promise.all([script("pyodide.mjs"), script("pyodide.asm.mjs")]);

  // Pyodide takes each of its parts as an option, except this one, which it always fetches.
  const usualFetch = fetch;
  self.fetch = async (address, options) =>
    String(address).endsWith("/pyodide.asm.wasm")
      ? new Response(blob("pyodide.asm.wasm", "application/wasm"))
      : usualFetch(address, options);
  try {
    return await (loader.loadPyodide as typeof loadPyodide)({
      indexURL: folder,
      packageBaseUrl: folder,
      createPyodideModule: emscripten.default,
      lockFileContents: await blob("pyodide-lock.json", "application/json").text(),
      stdLibURL: URL.createObjectURL(stdlib),
      env: { RULEWRIGHT_CACHE: CACHE },
    });
  } finally {
    self.fetch = usualFetch;
  }
}

function unpack({ FS }: PyodideAPI, archive: Uint8Array, folder: string): void {
  for (const [name, content] of Object.entries(unzipSync(archive))) {
    const path = `${folder}/${name}`;
    FS.mkdirTree(path.slice(0, path.lastIndexOf("/")));
    FS.writeFile(path, content, { canOwn: true });
  }
}

function isRevoked(address: string): boolean {
  const request = new XMLHttpRequest();
  try {
    request.open("GET", address, false);
    request.send();
  } catch {
    return true;
  }
  return request.status !== 200;
}
