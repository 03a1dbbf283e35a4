// @vitest-environment happy-dom

import { beforeEach, expect, test, vi } from "vitest";
import { Files } from "./files";
import type { Answer, Host, Request } from "./host";
import type { Edit, Listing } from "./messages";

const NOT_TEXT = "saved in another encoding";

/** A folder in memory. Each text is its own digest and its own stamp. */
class Disk implements Host {
  readonly isInstalled = true;
  isReachable = true;

  constructor(readonly texts: Record<string, string>) {}

  get listing(): Listing {
    const files = Object.entries(this.texts).map(([path, stamp]) => ({ path, stamp, sort: "rules" as const }));
    return { folder: "/games", files, projects: [] };
  }

  watch(): void {}

  async send(request: Request): Promise<Answer> {
    if (!this.isReachable) return { error: { text: "Gone.", code: "unreachable" } };
    if (request.type === "files/Write") return this.#write(request.change.label, request.change.edits);
    if (request.type !== "files/Read") return { reply: this.listing };
    const text = this.texts[request.path];
    if (text === undefined) return { reply: null };
    return { reply: text === NOT_TEXT ? { digest: text, text: null, data: text } : { digest: text, text, data: null } };
  }

  #write(label: string, asked: Edit[]): Answer {
    const edits = asked.map((edit) => ({ ...edit, text: edit.text ?? edit.data ?? null }));
    const held = (path: string) => this.texts[path] ?? null;
    if (edits.some(({ path, was }) => was !== held(path))) return { error: { text: "Changed.", code: "conflict" } };
    const undo = { label, edits: edits.map(({ path, text }) => ({ path, was: text ?? null, text: held(path) })) };
    for (const { path, text } of edits) {
      if (typeof text === "string") this.texts[path] = text;
      else delete this.texts[path];
    }
    return { reply: { paths: edits.map(({ path }) => path), undo } };
  }
}

let disk: Disk;
let kept: Storage;
const newPage = () => new Files(disk, disk.listing, () => kept);

beforeEach(() => {
  vi.useFakeTimers();
  vi.clearAllTimers();
  disk = new Disk({ a: "one", b: "two" });
  kept = new Storage();
});

test("typing is saved by itself, and leaves no draft behind", async () => {
  const files = newPage();
  files.type(await files.open("a"), "one!");
  expect([disk.texts.a, kept.length]).toEqual(["one", 1]);
  await vi.runAllTimersAsync();
  expect([disk.texts.a, kept.length, files.revision.value, files.unsaved.value]).toEqual(["one!", 0, 1, []]);
});

test("what is typed during a save is saved next", async () => {
  const files = newPage();
  const file = await files.open("a");
  const send = disk.send.bind(disk);
  vi.spyOn(disk, "send").mockImplementationOnce((request) => {
    files.type(file, "one, two, three");
    return send(request);
  });
  files.type(file, "one, two");
  await vi.runAllTimersAsync();
  expect([disk.texts.a, file.rival.value]).toEqual(["one, two, three", null]);
});

async function crashAfterTyping(text: string) {
  const files = newPage();
  const file = await files.open("a");
  disk.isReachable = false;
  files.type(file, text);
  await vi.runAllTimersAsync();
  expect(files.trouble.value?.code).toBe("unreachable");
  disk.isReachable = true;
}

test("the next page saves what a crash left unsaved", async () => {
  await crashAfterTyping("typed");
  expect(await newPage().recover()).toEqual(["a"]);
  expect([disk.texts.a, kept.length]).toEqual(["typed", 0]);
});

test("a draft does not overwrite what was saved after the crash", async () => {
  await crashAfterTyping("typed");
  disk.texts.a = "theirs";
  const files = newPage();
  await files.recover();
  const file = await files.open("a");
  expect([disk.texts.a, file.text.value, file.rival.value?.contents?.text]).toEqual(["theirs", "typed", "theirs"]);
});

test.each([
  ["mine", "theirs"],
  ["theirs", "mine"],
] as const)("in a clash, %s can be kept, and Undo brings back %s", async (winner, loser) => {
  const files = newPage();
  const file = await files.open("a");
  files.type(file, "mine");
  disk.texts.a = "theirs";
  await vi.runAllTimersAsync();
  expect([disk.texts.a, file.text.value]).toEqual(["theirs", "mine"]);
  await files.choose(file, winner);
  await vi.runAllTimersAsync();
  expect(disk.texts.a).toBe(winner);
  await files.take("undo");
  await vi.runAllTimersAsync();
  expect(disk.texts.a).toBe(loser);
});

test.each(["stale", undefined])("typing that another program replaces with %s comes back with Undo", async (text) => {
  const files = newPage();
  const file = await files.open("a");
  files.type(file, "typed");
  await files.save();
  if (text) disk.texts.a = text;
  else delete disk.texts.a;
  await files.refresh();
  expect(file.text.value).toBe(text ?? null);
  await files.take("undo");
  await files.save();
  expect(disk.texts.a).toBe("typed");
});

test("Undo and Redo go through typing and changes, across files and in order", async () => {
  const files = newPage();
  const [a, b] = [await files.open("a"), await files.open("b")];
  files.type(a, "on");
  files.type(a, "o");
  vi.setSystemTime(Date.now() + 5000);
  files.type(a, "oh");
  const edits = [
    { path: "a", was: "oh", text: "OH" },
    { path: "c", was: null, text: "new" },
  ];
  await files.apply({ label: "Both", edits });
  files.type(b, "too");
  const states = [
    { a: "one", b: "two" },
    { a: "o", b: "two" },
    { a: "oh", b: "two" },
    { a: "OH", b: "two", c: "new" },
    { a: "OH", b: "too", c: "new" },
  ];
  for (const [direction, wanted] of [
    ["undo", states.toReversed()],
    ["redo", states],
  ] as const) {
    for (const state of wanted) {
      await files.save();
      expect([disk.texts, a.text.value]).toEqual([state, state.a]);
      await files.take(direction);
    }
  }
});

test("a change is not undone over a newer one by another program", async () => {
  const files = newPage();
  await files.apply({ label: "Add", edits: [{ path: "c", was: null, text: "ours" }] });
  disk.texts.c = "theirs";
  await expect(files.take("undo")).rejects.toThrow("Changed.");
  expect([disk.texts.c, files.history.next("undo")]).toEqual(["theirs", undefined]);
});

test.each([
  ["one", NOT_TEXT],
  [NOT_TEXT, "one"],
])("an outside change from “%s” to “%s” is undone and redone without loss", async (before, after) => {
  disk.texts.a = before;
  const files = newPage();
  await files.open("a");
  disk.texts.a = after;
  await files.refresh();
  for (const [direction, wanted] of [
    ["undo", before],
    ["redo", after],
  ] as const) {
    await files.take(direction);
    await files.save();
    expect(disk.texts.a).toBe(wanted);
  }
});

async function clashWith(theirs: string) {
  const files = newPage();
  const file = await files.open("a");
  files.type(file, "mine");
  disk.texts.a = theirs;
  await vi.runAllTimersAsync();
  return { files, file };
}

test("after keeping mine, Undo brings back a version that is not text", async () => {
  const { files, file } = await clashWith(NOT_TEXT);
  await files.choose(file, "mine");
  expect(disk.texts.a).toBe("mine");
  await files.take("undo");
  await files.save();
  expect(disk.texts.a).toBe(NOT_TEXT);
});

test("undoing the typing does not hide a clash", async () => {
  const { files, file } = await clashWith("theirs");
  await files.take("undo");
  expect([file.text.value, files.unsaved.value]).toEqual(["one", [file]]);
});

test("a clash ends when the other program takes its change back", async () => {
  const { files, file } = await clashWith("theirs");
  disk.texts.a = "one";
  await files.refresh();
  await vi.runAllTimersAsync();
  expect([disk.texts.a, file.rival.value]).toEqual(["mine", null]);
});
