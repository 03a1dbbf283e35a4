/** Milliseconds for which a file stays on offer. A browser may ask where to put it before it reads it. */
const OFFER_LASTS = 60_000;

/** Hands the user a file. */
export function download(content: Blob, name: string): void {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), OFFER_LASTS);
}
