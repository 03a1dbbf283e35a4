// The two ways to hand the page a file.

import { useEffect, useRef } from "preact/hooks";

/** Takes files that are dropped anywhere, unless something nearer has taken them. */
export function useFileDrop(onFiles: (files: File[]) => unknown): void {
  const latest = useRef(onFiles);
  latest.current = onFiles;
  useEffect(() => {
    const listening = new AbortController();
    takeDrops(window, (files) => latest.current(files), listening.signal);
    return () => listening.abort();
  }, []);
}

/** Left to itself, a browser would leave the page to show the file. */
export function takeDrops(target: Window, onFiles: (files: File[]) => unknown, signal: AbortSignal): void {
  const listen = (event: DragEvent) => {
    if (event.defaultPrevented || !event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop" && event.dataTransfer.files.length) onFiles([...event.dataTransfer.files]);
  };
  target.addEventListener("dragover", listen, { signal });
  target.addEventListener("drop", listen, { signal });
}

export function chooseFiles(
  options: { accept: string; multiple?: boolean },
  onFiles: (files: File[]) => unknown,
): void {
  const input = Object.assign(document.createElement("input"), { type: "file", ...options });
  input.onchange = () => input.files?.length && onFiles([...input.files]);
  input.click();
}

export const SHEETS = ".xlsx,.ods,.fods,.csv,.tsv,.txt";
