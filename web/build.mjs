// Builds the pages into the Python package, or the folder that is given. With READABLE=1 set, they are not minified.

import { mkdir, rm, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { build } from "esbuild";
import { noticesFor } from "./tools/notices.mjs";

/**
 * Each becomes `assets/NAME.js`, with `assets/NAME.css` if it imports styles. One with a title is a page, and also
 * gets `NAME.html`. One without is a worker, or has its HTML written with a static site.
 * @type {Record<string, {entry: string, title?: string}>}
 */
const PAGES = {
  workshop: { entry: "src/workshop/main.tsx", title: "Rulewright workshop" },
  worker: { entry: "src/site/worker.ts" },
  published: { entry: "src/site/published/main.tsx" },
  site: { entry: "src/site/workshop/main.tsx" },
  table: { entry: "src/table/main.tsx", title: "Rulewright table" },
};

const BUILT = process.argv[2] ?? join(import.meta.dirname, "../workbench/pages/built");
const ASSETS = join(BUILT, "assets");

/**
 * Every address is relative, so a page works under any path.
 * @param {string} name @param {string} title @param {boolean} hasStyles
 */
const html = (name, title, hasStyles) => `<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="light dark">
<title>${title}</title>
<link rel="icon" href="assets/icon.svg">
${hasStyles ? `<link rel="stylesheet" href="assets/${name}.css">` : ""}
<script type="module" src="assets/${name}.js"></script>
</head>
<body>
<div id="app"></div>
<noscript>This page needs JavaScript.</noscript>
</body>
</html>
`;

const pages = Object.entries(PAGES);
await rm(ASSETS, { recursive: true, force: true });
await mkdir(ASSETS, { recursive: true });
const { metafile } = await build({
  absWorkingDir: import.meta.dirname,
  entryPoints: { icon: "src/icon.svg", ...Object.fromEntries(pages.map(([name, page]) => [name, page.entry])) },
  outdir: ASSETS,
  bundle: true,
  splitting: true,
  format: "esm",
  target: ["es2022", "chrome111", "firefox115", "safari16.4"],
  minify: !process.env.READABLE,
  loader: { ".svg": "copy" },
  legalComments: "none",
  banner: { js: "/*! The libraries in this file, and their licences, are in licenses.txt. */" },
  metafile: true,
  logLevel: "warning",
}).catch(() => process.exit(1)); // esbuild has said why.

for (const [name, { title }] of pages) {
  const hasStyles = Object.keys(metafile.outputs).some((path) => path.endsWith(`/${name}.css`));
  if (title) await writeFile(join(BUILT, `${name}.html`), html(name, title, hasStyles));
}
const uses = Object.fromEntries(pages.map(([name]) => [name, filesOf(name)]));
await writeFile(join(BUILT, "uses.json"), JSON.stringify(uses));

/**
 * The assets that a page loads, so that a static site can leave out the others.
 * @param {string} name
 */
function filesOf(name) {
  const found = new Set(Object.keys(metafile.outputs).filter((path) => basename(path).split(".")[0] === name));
  for (const path of found) {
    for (const other of metafile.outputs[path]?.imports ?? []) if (!other.external) found.add(other.path);
  }
  return [...found].map((path) => basename(path));
}

// Written last, so it also marks a build that finished.
const inputs = Object.keys(metafile.inputs).map((path) => join(import.meta.dirname, path));
await writeFile(join(ASSETS, "licenses.txt"), await noticesFor(inputs));
