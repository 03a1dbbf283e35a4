// The list of a site's Python files, which `workbench/sharing/runtime.py` writes, and the fetching of them.

import { signal } from "@preact/signals";

export interface Archive {
  name: string;
  bytes: number;
}

export interface Manifest {
  interpreter: Archive;
  stdlib: Archive;
  cache: Archive;
  packages: Archive[];
  /** By the name of the module that needs it. */
  onDemand: Record<string, Archive & { title: string }>;
}

/** All that a worker starts from. It is fetched once, however many workers start. */
export interface Runtime {
  /** The address of the folder that holds the archives. */
  folder: string;
  interpreter: Blob;
  stdlib: Blob;
  cache: Blob;
  packages: Blob[];
  onDemand: Manifest["onDemand"];
}

/** How many bytes of the runtime have come. */
export const fetched = signal({ done: 0, total: 0 });

let runtime: Promise<Runtime> | undefined;

export function fetchRuntime(): Promise<Runtime> {
  runtime ??= fetchAll(new URL("python/", document.baseURI).href).catch((error) => {
    runtime = undefined; // The next to ask tries again.
    throw error;
  });
  return runtime;
}

async function fetchAll(folder: string): Promise<Runtime> {
  const manifest: Manifest = await (await fetchFile(`${folder}manifest.json`, "no-cache")).json();
  const archives = [manifest.interpreter, manifest.stdlib, manifest.cache, ...manifest.packages];
  fetched.value = { done: 0, total: archives.reduce((sum, { bytes }) => sum + bytes, 0) };
  const get = async ({ name }: Archive) => counted(await fetchFile(folder + name, "force-cache"));
  const [interpreter, stdlib, cache, packages] = await Promise.all([
    get(manifest.interpreter),
    get(manifest.stdlib),
    get(manifest.cache),
    Promise.all(manifest.packages.map(get)),
  ]);
  return { folder, interpreter, stdlib, cache, packages, onDemand: manifest.onDemand };
}

export async function fetchFile(address: string, cache: RequestCache): Promise<Response> {
  const name = address.split("/").at(-1);
  const response = await fetch(address, { cache }).catch(() => null);
  if (!response) throw new Error(`${name} could not be fetched. Check your connection.`);
  // A browser may have kept a refusal, too.
  if (!response.ok && cache === "force-cache") return fetchFile(address, "reload");
  if (!response.ok) throw new Error(`${name} is missing from this site (${response.status}).`);
  return response;
}

function counted(response: Response): Promise<Blob> {
  const counter = new TransformStream<Uint8Array, Uint8Array>({
    transform(piece, onward) {
      fetched.value = { ...fetched.value, done: fetched.value.done + piece.length };
      onward.enqueue(piece);
    },
  });
  return new Response(response.body?.pipeThrough(counter)).blob();
}

export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;
