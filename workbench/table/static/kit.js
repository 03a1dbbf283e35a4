// The printed kit, made from the files on disk, and made again whenever one is saved.

import { askTable, Feed } from "./api.js";
import { button, byId, complaint, fill, h, latestOnly } from "./dom.js";

let shownFile = "rulebook.html";
let saves = null;

const say = (...words) => fill(byId("status"), words);

const print = latestOnly(async () => {
  say(h("p.faint", "Printing…"));
  try {
    const kit = await askTable("kit");
    say(kit.warnings && complaint(kit.warnings));
    show(kit, kit.files.includes(shownFile) ? shownFile : "rulebook.html");
  } catch (declined) {
    say(complaint(declined.text));
  }
});

function show(kit, file) {
  const frame = byId("preview");
  const address = `/printed/${kit.ticket}/${encodeURIComponent(file)}`;
  // A designer who is rewording one rule wants to keep looking at it.
  const scrolled = file === shownFile && file.endsWith(".html") ? frame.contentWindow.scrollY : 0;
  frame.onload = () => scrolled && frame.contentWindow.scrollTo(0, scrolled);
  frame.src = `${address}?${saves}`;
  shownFile = file;
  const tabs = kit.files
    .toSorted()
    .map((name) => button("", name, () => show(kit, name), { "aria-pressed": String(name === file) }));
  fill(byId("files"), tabs, h("a.button", { href: address, download: file }, "Download"));
}

function update({ picture, news }) {
  document.title = byId("title").textContent = `${picture.title}: printed kit`;
  if (picture.has_source && (!news.review || saves === news.review.saves)) return;
  saves = news.review?.saves;
  print();
}

new Feed(update, (text) => {
  saves = null;
  say(complaint(text));
});
