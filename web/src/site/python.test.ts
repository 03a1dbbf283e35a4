import { afterEach, expect, test, vi } from "vitest";
import type { Library } from "./manifest";
import type { FromWorker, Start, ToWorker } from "./protocol";
import { Python, Stopped, type Thread } from "./python";

class FakeThread implements Thread {
  routes: string[] = [];
  isEnded = false;
  onmessage: Thread["onmessage"] = null;
  onerror = null;

  postMessage(message: ToWorker) {
    if (message.type === "call") this.routes.push(message.route);
  }
  terminate() {
    this.isEnded = true;
  }
  say(data: FromWorker) {
    this.onmessage?.({ data } as MessageEvent);
  }
  reply(status: number) {
    this.say({ type: "reply", reply: { status, type: "", body: new Uint8Array() } });
  }
}

function setUp(start = async () => ({}) as Start) {
  const threads: FakeThread[] = [];
  const fetches: { resolve(library: Library): void; reject(error: Error): void }[] = [];
  const python = new Python(
    start,
    () => threads[threads.push(new FakeThread()) - 1] as FakeThread,
    () => new Promise((resolve, reject) => fetches.push({ resolve, reject })),
  );
  const call = (route: string, options = {}) => python.call({ route, key: "", body: new Uint8Array() }, options);
  return { call, threads, fetches, thread: (place: number) => threads[place] as FakeThread };
}

afterEach(() => vi.useRealTimers());

test("calls wait for the worker to start, and go one at a time", async () => {
  const { call, thread } = setUp();
  const [first, second] = [call("a"), call("b")];
  expect(thread(0).routes).toEqual([]);
  thread(0).say({ type: "ready" });
  expect(thread(0).routes).toEqual(["a"]);
  thread(0).reply(1);
  thread(0).reply(2);
  expect([(await first).status, (await second).status]).toEqual([1, 2]);
});

test("stopping the call at work ends its worker, and the others go to a new one", async () => {
  const { call, thread } = setUp();
  const stop = new AbortController();
  const [endless, next] = [call("endless", { stop: stop.signal }), call("next")];
  thread(0).say({ type: "ready" });
  stop.abort();
  await expect(endless).rejects.toBeInstanceOf(Stopped);
  expect(thread(0).isEnded).toBe(true);
  thread(0).reply(1); // It was already on its way.
  thread(1).say({ type: "ready" });
  thread(1).reply(2);
  expect([thread(1).routes, (await next).status]).toEqual([["next"], 2]);
});

test("stopping a call that waits, or is done, leaves the worker alone", async () => {
  const { call, thread } = setUp();
  const stop = new AbortController();
  const done = call("done", { stop: stop.signal });
  thread(0).say({ type: "ready" });
  thread(0).reply(1);
  void call("working");
  const waiting = call("waiting", { stop: stop.signal });
  stop.abort();
  await expect(waiting).rejects.toBeInstanceOf(Stopped);
  expect([(await done).status, thread(0).isEnded]).toEqual([1, false]);
});

test("a call is stopped when its time is up, and a download does not count", async () => {
  vi.useFakeTimers();
  const { call, thread, fetches } = setUp();
  const slow = expect(call("slow", { patience: 60 })).rejects.toThrow("after 60 seconds");
  thread(0).say({ type: "ready" });
  thread(0).say({ type: "lacks", module: "typst" });
  await vi.advanceTimersByTimeAsync(600_000);
  fetches[0]?.resolve({ modules: ["typst"], archives: [] });
  await vi.advanceTimersByTimeAsync(59_000);
  expect([thread(0).isEnded, thread(0).routes]).toEqual([false, ["slow", "slow"]]);
  await vi.advanceTimersByTimeAsync(1_000);
  await slow;
});

test("other calls go on while a library is fetched, and a failure to fetch it spares the worker", async () => {
  const { call, thread, fetches } = setUp();
  const [face, move] = [call("face"), call("move")];
  thread(0).say({ type: "ready" });
  thread(0).say({ type: "lacks", module: "typst" });
  thread(0).reply(2);
  expect((await move).status).toBe(2);
  fetches[0]?.reject(new Error("No connection."));
  await expect(face).rejects.toThrow("No connection.");
  expect(thread(0).isEnded).toBe(false);
});

test("a call that reports progress may finish after Stop, but one that does not notice is ended", async () => {
  vi.useFakeTimers();
  const { call, thread } = setUp();
  const [first, second] = [new AbortController(), new AbortController()];
  const heeding = call("heeding", { stop: first.signal, onProgress() {} });
  const deaf = expect(call("deaf", { stop: second.signal, onProgress() {} })).rejects.toBeInstanceOf(Stopped);
  thread(0).say({ type: "ready" });
  first.abort();
  thread(0).say({ type: "progress", json: "{}" });
  vi.advanceTimersByTime(10_000);
  thread(0).reply(1);
  expect((await heeding).status).toBe(1);
  second.abort();
  vi.advanceTimersByTime(3_000);
  await deaf;
  expect(thread(0).isEnded).toBe(true);
});

test("a crash fails one call, but a failure to start fails them all", async () => {
  const { call, thread, threads } = setUp();
  const [first, second, third] = [call("a"), call("b"), call("c")];
  thread(0).say({ type: "ready" });
  thread(0).say({ type: "failure", text: "Out of memory." });
  await expect(first).rejects.toThrow("Out of memory.");
  thread(1).say({ type: "failure", text: "No connection." });
  await expect(second).rejects.toThrow("No connection.");
  await expect(third).rejects.toThrow("No connection.");
  expect(threads).toHaveLength(2);
});

test("a runtime that cannot be fetched fails the call", async () => {
  const { call } = setUp(() => Promise.reject(new Error("stdlib.zip is missing")));
  await expect(call("a")).rejects.toThrow("stdlib.zip is missing");
});
