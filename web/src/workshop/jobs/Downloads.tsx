// A job's files. A folder of them comes as one ZIP.

import { Button } from "../../shared/controls";
import { download } from "../../shared/files";
import { fromBase64, mediaType, toBase64 } from "../bytes";
import type { Download } from "../messages";

const ABOUT: Record<string, string> = {
  "rulebook.pdf": "The rulebook",
  "expansion.pdf": "The expansion’s booklet",
  "changes.pdf": "What this variant changes",
  "cards.pdf": "Cards, to cut out",
  "board.pdf": "The board",
  "tiles.pdf": "Tiles, to cut out",
  "tokens.pdf": "Tokens and pieces, to cut out",
  "mats.pdf": "Player mats",
  "forms.pdf": "Forms to fill in",
  "aid.pdf": "A player aid for each seat",
  "reference.pdf": "The rules reference",
  "errata.pdf": "What has changed in the reference since the earlier print",
  "rulebook.html": "The rulebook, for a screen",
  "reference.html": "The reference, for a screen",
  "images.zip": "A picture of each card",
  "shop.zip": "Cards for a print shop",
  "tabletop.zip": "For Tabletop Simulator",
  "game.vtt": "For VirtualTabletop",
};

export async function downloadAsZip(files: Download[], name: string): Promise<void> {
  const { zipSync } = await import("fflate");
  // PDFs and pictures are compressed already.
  const zip = zipSync(Object.fromEntries(files.map((file) => [file.name, fromBase64(file.data)])), { level: 0 });
  download(new Blob([new Uint8Array(zip)], { type: "application/zip" }), name);
}

const RECORDS = ["cards.json", "reference.json"];
const MOST_RECORD_BYTES = 20_000_000;

/** What the ZIP of an earlier print says was in it. */
export async function recordsIn(zip: File): Promise<Record<string, string>> {
  const { unzipSync } = await import("fflate");
  const bytes = new Uint8Array(await zip.arrayBuffer());
  const unusable = new Error(`${zip.name} is not an earlier print of cards. Choose a ZIP that “Download all” gave.`);
  let found: Record<string, Uint8Array>;
  try {
    found = unzipSync(bytes, {
      filter: (file) => RECORDS.includes(file.name) && file.originalSize < MOST_RECORD_BYTES,
    });
  } catch {
    throw unusable;
  }
  if (!found["cards.json"]) throw unusable;
  const records: Record<string, string> = {};
  for (const [name, data] of Object.entries(found)) records[name] = await toBase64(new Blob([new Uint8Array(data)]));
  return records;
}

/** The records that only a later print reads are in the ZIP of everything, and have no line of their own. */
export function Downloads({ files }: { files: Download[] }) {
  const groups = new Map<string, Download[]>(Object.keys(ABOUT).map((name) => [name, []]));
  for (const file of files) {
    const name = file.name.includes("/") ? `${file.name.split("/")[0]}.zip` : file.name;
    if (!name.endsWith(".json")) groups.set(name, [...(groups.get(name) ?? []), file]);
  }
  const save = (name: string, group: Download[]) =>
    name.endsWith(".zip")
      ? downloadAsZip(group, name)
      : download(new Blob([fromBase64(group[0]?.data ?? "")], { type: mediaType(name) }), name);
  return (
    <ul class="downloads">
      {[...groups].map(
        ([name, group]) =>
          group.length > 0 && (
            <li key={name}>
              <span class="spacer">{ABOUT[name] ?? name}</span>
              <small>
                {name}, {sizeOf(group)}
              </small>
              <Button label={`Download ${name}`} onClick={() => save(name, group)}>
                Download
              </Button>
            </li>
          ),
      )}
    </ul>
  );
}

function sizeOf(files: Download[]): string {
  const bytes = files.reduce((sum, file) => sum + file.data.length * 0.75, 0);
  return bytes < 1e6 ? `${Math.ceil(bytes / 1e3)} kB` : `${(bytes / 1e6).toFixed(1)} MB`;
}
