// Files, as messages carry them.

import { Failure } from "./host";
import type { Upload } from "./messages";

/** Of the files in one request. Base64 makes them a third larger, and the host takes 100 MB. */
const MOST_BYTES = 70_000_000;
const MEDIA_TYPES: Record<string, string> = {
  jpeg: "image/jpeg",
  jpg: "image/jpeg",
  pdf: "application/pdf",
  png: "image/png",
  svg: "image/svg+xml",
};

export const fileName = (path: string): string => path.slice(path.lastIndexOf("/") + 1);
export const mediaType = (name: string): string =>
  MEDIA_TYPES[name.slice(name.lastIndexOf(".") + 1).toLowerCase()] ?? "application/octet-stream";

/** As a picture, an SVG runs no script and fetches nothing. */
export const svgAddress = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

export function fromBase64(data: string): Uint8Array<ArrayBuffer> {
  const text = atob(data);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return bytes;
}

export function toBase64(content: Blob): Promise<string> {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).split(",")[1] ?? "");
    reader.onerror = () =>
      reject(new Failure({ text: "That cannot be read. If it is a folder, add the files in it." }));
    reader.readAsDataURL(new Blob([content]));
  });
}

export async function uploadsOf(files: File[]): Promise<Upload[]> {
  if (files.reduce((sum, file) => sum + file.size, 0) > MOST_BYTES) {
    throw new Failure({ text: `That is over ${MOST_BYTES / 1e6} MB at once. Add fewer files, or smaller ones.` });
  }
  return Promise.all(files.map(async (file) => ({ name: file.name, data: await toBase64(file) })));
}
