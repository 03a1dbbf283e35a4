// The licence notices that must go with a bundle of other people's code.

import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";

const PACKAGE = /^.*[\\/]node_modules[\\/](@[^\\/]+[\\/])?[^\\/]+/;

/**
 * The name, version and licence text of each package that one of these files belongs to.
 * @param {string[]} paths
 */
export async function noticesFor(paths) {
  const folders = new Set(paths.flatMap((path) => path.match(PACKAGE)?.[0] ?? []));
  const notices = await Promise.all([...folders].sort().map(noticeOf));
  return ["These pages hold the following libraries.\n", ...notices].join(`\n${"=".repeat(79)}\n`);
}

/** @param {string} folder */
async function noticeOf(folder) {
  const { name, version, license } = JSON.parse(await readFile(join(folder, "package.json"), "utf8"));
  const files = (await readdir(folder)).filter((file) => /^(licen[cs]e|copying|notice)/i.test(file));
  if (!files.length) throw new Error(`${name} has no licence file to ship with the pages.`);
  const texts = await Promise.all(files.map((file) => readFile(join(folder, file), "utf8")));
  return `${name} ${version} (${license})\n\n${texts.join("\n")}`;
}
