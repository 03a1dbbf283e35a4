// The way to a published game's table. Its books and card faces were printed beforehand, and are files of the site.

import { unzipSync } from "fflate";
import { type Call, DirectTransport } from "../../shared/direct";
import type { Paper } from "../../shared/transport";
import { fetchFile, once } from "../manifest";
import type { About } from "../messages";

export class PublishedTransport extends DirectTransport {
  readonly #addresses = new Map<string, string>();

  constructor(
    call: Call,
    private readonly about: About,
  ) {
    super(call);
  }

  override async address(key: string, paper: Paper): Promise<string> {
    if (paper.type === "face") return this.#face(`${paper.deck}/${paper.card}.svg`);
    if (paper.type === "rulebook" || !paper.about) return `${paper.type}.html`;
    return `reference.html#${await (await this.send("paragraph", key, { about: paper.about })).text()}`;
  }

  async #face(name: string): Promise<string> {
    const archive = await once("faces", async () => {
      return new Uint8Array(await (await fetchFile(this.about.faces, "force-cache")).arrayBuffer());
    });
    const known = this.#addresses.get(name);
    if (known) return known;
    const svg = unzipSync(archive, { filter: (file) => file.name === name })[name];
    if (!svg) throw new Error("There is no such card.");
    const address = URL.createObjectURL(new Blob([svg as Uint8Array<ArrayBuffer>], { type: "image/svg+xml" }));
    this.#addresses.set(name, address);
    return address;
  }
}
