import { mkdir, mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { noticesFor } from "./notices.mjs";

async function install(name: string, files: Record<string, string>) {
  const root = await mkdtemp(join(tmpdir(), "notices-"));
  onTestFinished(() => rm(root, { recursive: true }));
  const folder = join(root, "node_modules", name);
  await mkdir(folder, { recursive: true });
  const all = { "package.json": JSON.stringify({ name, version: "1.2.3", license: "MIT" }), ...files };
  for (const [file, text] of Object.entries(all)) await writeFile(join(folder, file), text);
  return folder;
}

test("each bundled package is named once, with its licence", async () => {
  const folder = await install("@dice/tower", { "LICENSE.md": "Roll freely." });
  const notices = await noticesFor([join(folder, "a.js"), join(folder, "dist/b.js"), "src/ours.ts"]);
  expect(notices.split("@dice/tower 1.2.3 (MIT)\n\nRoll freely.")).toHaveLength(2);
  expect(notices).not.toContain("ours");
});

test("a package with no licence file stops the build", async () => {
  const folder = await install("bare", {});
  await expect(noticesFor([join(folder, "index.js")])).rejects.toThrow("bare has no licence file");
});
