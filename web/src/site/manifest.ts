// The list of a site's Python files, which `workbench/sharing/runtime.py` writes, and the fetching of them.

import { signal } from "@preact/signals";

interface Archive {
  name: string;
  bytes: number;
}

interface Manifest {
  interpreter: Archive;
  stdlib: Archive;
  cache: Archive;
  packages: Archive[];
  onDemand: { title: string; modules: string[]; archives: Archive[] }[];
}

/** All that a worker starts from. It is fetched once, however many workers start. */
export interface Runtime {
  /** The address of the folder that holds the archives. */
  folder: string;
  interpreter: Blob;
  stdlib: Blob;
  cache: Blob;
  packages: Blob[];
  /** The modules that can be fetched later. */
  onDemand: string[];
}

export interface Library {
  modules: string[];
  archives: Blob[];
}

export interface Download {
  title: string;
  done: number;
  total: number;
}

/** Those that are under way. */
export const downloads = signal<Download[]>([]);

export const megabytes = (bytes: number) => `${(bytes / 1e6).toFixed(bytes < 1e7 ? 1 : 0)} MB`;

const folder = () => new URL("python/", document.baseURI).href;
const asked = new Map<string, Promise<unknown>>();

/** After a failure, the next to ask tries again. */
export function once<Result>(name: string, make: () => Promise<Result>): Promise<Result> {
  const made = (asked.get(name) as Promise<Result> | undefined) ?? make();
  asked.set(name, made);
  made.catch(() => asked.delete(name));
  return made;
}

const manifest = () =>
  once<Manifest>("manifest", async () => (await fetchFile(`${folder()}manifest.json`, "no-cache")).json());

export const fetchRuntime = () =>
  once("runtime", async (): Promise<Runtime> => {
    const listed = await manifest();
    const blobs = await fetchAll("Python", [listed.interpreter, listed.stdlib, listed.cache, ...listed.packages]);
    const [interpreter, stdlib, cache, ...packages] = blobs as [Blob, Blob, Blob, ...Blob[]];
    const onDemand = listed.onDemand.flatMap(({ modules }) => modules);
    return { folder: folder(), interpreter, stdlib, cache, packages, onDemand };
  });

export async function fetchLibrary(module: string): Promise<Library> {
  const library = (await manifest()).onDemand.find(({ modules }) => modules.includes(module));
  if (!library) throw new Error(`This site has no library ${module}.`);
  const archives = await once(library.title, () => fetchAll(library.title, library.archives)).catch(({ message }) => {
    throw new Error(`This needs ${library.title}. ${message}`);
  });
  return { modules: library.modules, archives };
}

/** With `force-cache`, for a file whose name changes with its content, the browser need not ask the host again. */
export async function fetchFile(address: string, cache: RequestCache): Promise<Response> {
  const name = address.split("/").at(-1);
  const response = await fetch(address, { cache }).catch(() => null);
  if (!response) throw new Error(`${name} could not be fetched. Check your connection.`);
  // A browser may have kept a refusal, too.
  if (!response.ok && cache === "force-cache") return fetchFile(address, "reload");
  if (!response.ok) throw new Error(`${name} is missing from this site. If the site is new, reload the page.`);
  return response;
}

async function fetchAll(title: string, archives: Archive[]): Promise<Blob[]> {
  const others = () => downloads.value.filter((download) => download.title !== title);
  const download = { title, done: 0, total: archives.reduce((sum, { bytes }) => sum + bytes, 0) };
  let isOver = false;
  const count = (bytes: number) => {
    download.done += bytes;
    if (!isOver) downloads.value = [...others(), { ...download }];
  };
  const get = async ({ name }: Archive) => {
    const counter = new TransformStream<Uint8Array, Uint8Array>({
      transform(piece, onward) {
        count(piece.length);
        onward.enqueue(piece);
      },
    });
    const { body } = await fetchFile(folder() + name, "force-cache");
    return new Response(body?.pipeThrough(counter)).blob();
  };
  count(0);
  try {
    return await Promise.all(archives.map(get));
  } finally {
    [isOver, downloads.value] = [true, others()];
  }
}
