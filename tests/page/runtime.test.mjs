/** The page's side of the runtime, with a made-up host, worker and clock. tests/browser/test_runtime.py has the real. */
import assert from "node:assert/strict";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { bundle } from "./modules.mjs";

const run = bundle("runtime/engine.js", "runtime/download.js");
const PARTS = ["pyodide", "worker", "wasm", "stdlib", "core"];
const KNOWLEDGE = ["english", "russian"];
const CONTENT = Buffer.from(Array.from({ length: 3000 }, (_, index) => index * index).join());
const PACKED = gzipSync(CONTENT);
const filesOf = (names) =>
  Object.fromEntries(names.map((url) => [url, { url, size: PACKED.length, unpackedSize: CONTENT.length }]));

const missing = () => new Response("", { status: 404 });
const serverError = () => new Response("", { status: 503 });
const unreachable = () => Promise.reject(new TypeError("Failed to fetch"));
const hungUp = () => new Response(new ReadableStream({ pull: (stream) => stream.error(new TypeError("terminated")) }));
const cutShort = () => new Response(PACKED.subarray(0, 1000));
const corrupted = () => new Response(Buffer.from(PACKED).fill(0, 1000, 1100));
const loginPage = () => new Response("<!doctype html><title>Sign in to this network</title>");

/** A file that arrives a quarter at a time, at each call of `next`. */
function inQuarters() {
  const { readable, writable } = new TransformStream();
  const writer = writable.getWriter();
  const size = Math.ceil(PACKED.length / 4);
  let sent = 0;
  const next = () => {
    writer.write(PACKED.subarray(sent, sent + size));
    sent += size;
    if (sent >= PACKED.length) writer.close();
  };
  return Object.assign(() => new Response(readable), { next });
}

/** Lets promises and streams go on until something is so. */
async function until(isSo) {
  for (const giveUp = Date.now() + 30_000; !isSo(); await new Promise(setImmediate)) {
    assert.ok(Date.now() < giveUp, `never came true: ${isSo}`);
  }
}

/** A started engine. `faults` answers for a file in place of the host. */
function startEngine(faults = {}, globals = {}) {
  const page = { faults, fetched: [], workers: [], statuses: [] };
  const timers = new Set();
  const retries = [];
  class Worker {
    heard = [];
    constructor() {
      page.workers.push(this);
    }
    postMessage(message) {
      this.heard.push(message);
      if (message.type === "start" && !page.isSlowToStart) queueMicrotask(() => this.say({ type: "ready" }));
    }
    terminate() {
      this.isTerminated = true;
    }
    say(data) {
      this.onmessage?.({ data });
    }
    answer(id, fields) {
      this.say({ type: "answer", json: JSON.stringify({ id, ...fields }) });
    }
    crash(message = "out of memory") {
      this.onerror({ message, preventDefault() {} });
    }
    get ids() {
      return this.heard.flatMap(({ json }) => (json ? JSON.parse(json).id : []));
    }
  }
  const { engine, Refusal, download } = run(
    { edition: "site", files: filesOf(PARTS), knowledge: filesOf(KNOWLEDGE) },
    {
      Worker,
      globalThis: { Worker, DecompressionStream },
      window: new EventTarget(),
      location: { protocol: "https:", search: "" },
      navigator: { languages: [] },
      setInterval: (tick) => timers.add(tick) && tick,
      setTimeout: (action, delay) => (delay < 1000 ? setTimeout(action) : retries.push({ action, delay })),
      clearInterval: (tick) => timers.delete(tick),
      async fetch(url, { cache }) {
        page.fetched.push(cache === "reload" ? `${url} afresh` : url);
        return faults[url]?.() ?? new Response(PACKED);
      },
      ...globals,
    },
  );
  engine.listen((status) => page.statuses.push(Object.assign(page, status) && status));
  engine.prepareFor("english");
  engine.start();
  const wait = (seconds) => {
    for (let second = 0; second < seconds; second++) for (const tick of [...timers]) tick();
  };
  const reaches = (part, name) => until(() => page[part]?.name === name);
  return Object.assign(page, { engine, Refusal, download, wait, reaches, retries });
}

const needs = (variant) => ({ error: { code: "needs_knowledge", message: "book", variant } });
const NEEDS_KNOWLEDGE = needs("english");
const fetchedAgain = (page) => page.fetched.filter((url) => url.endsWith("afresh"));

test("requests wait for the worker, name their language, and get their own answers", async () => {
  const page = startEngine();
  const data = Uint8Array.of(1, 2);
  const [first, second] = [page.engine.ask({ type: "view" }), page.engine.ask({ type: "import" }, undefined, data)];
  await page.reaches("runtime", "ready");
  const [worker] = page.workers;
  const json = '{"type":"import","language":"en","id":2}';
  assert.deepEqual(worker.heard[2], { type: "request", json, data, decoder: undefined });
  worker.answer(2, { error: { code: "refused", message: "No." } });
  worker.answer(1, { result: "a view" });
  await assert.rejects(second, (error) => error instanceof page.Refusal && error.code + error.message === "refusedNo.");
  assert.equal(await first, "a view");
});

test("a signal stops its own request alone, and an idle worker is not taken for a dead one", async () => {
  const page = startEngine();
  await assert.rejects(page.engine.ask({}, AbortSignal.abort("early")), (reason) => reason === "early");
  await page.reaches("knowledge", "ready");
  const [worker] = page.workers;
  const controller = new AbortController();
  const [stopped, other] = [page.engine.ask({}, controller.signal), page.engine.ask({})];
  controller.abort("late");
  await assert.rejects(stopped, (reason) => reason === "late");
  assert.deepEqual([worker.ids, worker.heard.at(-1)], [[1, 2], { type: "stop", id: 1 }]);
  worker.answer(1, { error: { code: "stopped", message: "" } });
  worker.answer(2, { result: 2 });
  page.wait(120);
  assert.deepEqual([await other, worker.isTerminated], [2, undefined]);
});

test("a slow download shows its progress and does not fail, and the knowledge waits its turn", async () => {
  const page = startEngine({ wasm: inQuarters() });
  for (const quarters of [0, 1, 2, 3]) {
    await until(() => Math.abs(page.runtime?.progress - (4 + quarters / 4) / 5) < 0.001);
    page.wait(19);
    assert.deepEqual(page.fetched, PARTS);
    page.faults.wasm.next();
  }
  await page.reaches("runtime", "ready");
  const progress = page.statuses.flatMap(({ runtime }) => runtime.progress ?? []);
  assert.deepEqual([progress, progress[0], progress.at(-1)], [progress.toSorted((a, b) => a - b), 0, 1]);
});

test("a stalled download fails, and the retry fetches only that file", async () => {
  const page = startEngine({ wasm: inQuarters() });
  page.engine.ask({});
  await until(() => page.runtime?.progress === 0.8);
  page.wait(20);
  await page.reaches("runtime", "failed");
  assert.equal(page.runtime.cause, "stalled");
  delete page.faults.wasm;
  page.engine.start();
  await page.reaches("runtime", "ready");
  assert.deepEqual([fetchedAgain(page), page.workers[0].ids], [["wasm afresh"], [1]]);
});

const FAULTS = { missing: [missing], network: [serverError, unreachable, hungUp] };
FAULTS.damaged = [cutShort, corrupted, loginPage];
for (const [cause, faults] of Object.entries(FAULTS)) {
  for (const [part, name] of Object.entries({ runtime: "worker", knowledge: "english" })) {
    test(`a file of the ${part} can fail as "${cause}", and is then named and fetched afresh`, async () => {
      for (const fault of faults) {
        const page = startEngine({ [name]: fault });
        await page.reaches(part, "failed");
        assert.deepEqual([page[part].cause, page[part].detail.startsWith(name)], [cause, true], fault.name);
        assert.equal(page.runtime.name === "ready", part === "knowledge");
        delete page.faults[name];
        page.engine.start();
        await page.reaches("knowledge", "ready");
        assert.ok(fetchedAgain(page).includes(`${name} afresh`));
      }
    });
  }
}

for (const [part, name] of Object.entries({ runtime: "wasm", knowledge: "english" })) {
  test(`a failed download of the ${part} is tried again by itself, ever later, until it succeeds`, async () => {
    const page = startEngine({ [name]: serverError });
    const delays = [];
    while (delays.length < 10) {
      await until(() => page.retries.length > 0);
      const { action, delay } = page.retries.pop();
      if (delays.push(delay) === 10) delete page.faults[name];
      action();
    }
    await page.reaches("knowledge", "ready");
    assert.deepEqual([delays[1] / delays[0], delays[2] / delays[0], delays.at(-1)], [2, 4, 300_000]);
    assert.deepEqual(page.retries, []);
  });
}

test("what no download can mend is not tried again", () => {
  const page = startEngine({}, { WebAssembly: undefined });
  assert.deepEqual([page.runtime.name, page.retries], ["failed", []]);
});

test("the knowledge waits for an idle line, unless a request needs it", async () => {
  for (const goOn of [
    (page) => [1, 2, 3, 4].map(page.faults.other.next),
    (page) => page.engine.ask({}) && page.workers[0].answer(1, NEEDS_KNOWLEDGE),
  ]) {
    const page = startEngine({ other: inQuarters() });
    page.download(filesOf(["other"]));
    await page.reaches("runtime", "ready");
    await new Promise(setImmediate);
    assert.deepEqual(page.fetched, ["other", ...PARTS]);
    goOn(page);
    await page.reaches("knowledge", "ready");
  }
});

test("a file that the worker finds damaged is the only one fetched again", async () => {
  const page = Object.assign(startEngine(), { isSlowToStart: true });
  await until(() => page.workers[0]);
  page.workers[0].say({ type: "failed", cause: "damaged", detail: "stdlib", part: "stdlib" });
  assert.deepEqual(page.runtime, { name: "failed", cause: "damaged", detail: "stdlib" });
  page.engine.start();
  await until(() => page.workers[1]);
  assert.deepEqual(fetchedAgain(page), ["stdlib afresh"]);
});

test("a worker that never starts says why", async () => {
  for (const [fail, cause] of [
    [(page) => page.wait(60), "stalled"],
    [(page) => page.workers[0].crash(""), "blocked"],
    [(page) => page.workers[0].crash("Uncaught SyntaxError"), "tooOld"],
  ]) {
    const page = Object.assign(startEngine(), { isSlowToStart: true });
    await until(() => page.workers[0]);
    fail(page);
    assert.deepEqual([page.runtime.cause, page.workers[0].isTerminated], [cause, true]);
  }
});

test("a host may unpack the files on the way", async () => {
  const page = startEngine({ worker: () => new Response(CONTENT), english: () => new Response(CONTENT) });
  await page.reaches("knowledge", "ready");
  assert.deepEqual(Buffer.from(page.workers[0].heard[1].archive), CONTENT);
});

test("a browser that cannot run Python downloads none of it", () => {
  for (const [globals, cause] of [
    [{ WebAssembly: undefined }, "noWasm"],
    [{ globalThis: { Worker: {} } }, "tooOld"],
  ]) {
    const page = startEngine({}, globals);
    assert.deepEqual([page.runtime.cause, page.fetched], [cause, []]);
  }
});

test("a busy worker is left alone, and a silent one is replaced without a download", async () => {
  const page = startEngine();
  await page.reaches("knowledge", "ready");
  const answer = page.engine.ask({});
  page.wait(9);
  page.workers[0].say({ type: "alive" });
  page.wait(9);
  assert.equal(page.workers[0].isTerminated, undefined);
  page.wait(1);
  await until(() => page.workers[1]?.ids.length);
  assert.deepEqual(
    page.workers[1].heard.map(({ type }) => type),
    ["start", "knowledge", "request"],
  );
  page.workers[1].answer(1, { result: "at last" });
  assert.deepEqual([await answer, page.fetched], ["at last", [...PARTS, "english"]]);
  assert.ok(page.statuses.every(({ runtime }) => runtime.name !== "failed"));
});

test("a request that kills every worker ends in a failure, and is not lost", async () => {
  const page = startEngine();
  const answer = page.engine.ask({});
  for (const index of [0, 1, 2]) {
    await until(() => page.workers[index]?.ids.length);
    page.workers[index].crash();
  }
  assert.deepEqual(page.runtime, { name: "failed", cause: "crashed", detail: "out of memory" });
  page.engine.start();
  await until(() => page.workers[3]?.ids.length);
  page.workers[3].answer(1, { result: "at last" });
  assert.equal(await answer, "at last");
});

test("a request that needs the knowledge waits for it, unless it is stopped", async () => {
  const page = startEngine({ english: inQuarters() });
  await page.reaches("runtime", "ready");
  const [worker] = page.workers;
  const controller = new AbortController();
  page.engine.ask({}, controller.signal).catch(() => {});
  worker.answer(1, NEEDS_KNOWLEDGE);
  assert.equal(page.knowledge.awaited, true);
  controller.abort();
  assert.equal(page.knowledge.awaited, false);

  page.engine.ask({});
  page.engine.ask({});
  worker.answer(2, NEEDS_KNOWLEDGE);
  for (const _ of [1, 2, 3, 4]) page.faults.english.next();
  await page.reaches("knowledge", "ready");
  // This refusal crossed with the knowledge.
  worker.answer(3, NEEDS_KNOWLEDGE);
  assert.deepEqual(
    [worker.ids, page.knowledge],
    [[1, 2, 3, 2, 3], { name: "ready", variant: "english", awaited: false }],
  );
});

test("the knowledge can stall too, and the retry fetches only that file", async () => {
  const page = startEngine({ english: inQuarters() });
  await until(() => page.fetched.includes("english"));
  page.faults.english.next();
  await until(() => page.knowledge.progress > 0.2);
  page.wait(20);
  await page.reaches("knowledge", "failed");
  assert.equal(page.knowledge.cause, "stalled");
  delete page.faults.english;
  page.engine.start();
  await page.reaches("knowledge", "ready");
  assert.deepEqual(fetchedAgain(page), ["english afresh"]);
});

test("a worker that lacks the knowledge even after it was given is not asked for ever", async () => {
  const page = startEngine();
  await page.reaches("knowledge", "ready");
  page.engine.ask({});
  page.workers[0].answer(1, NEEDS_KNOWLEDGE);
  assert.deepEqual(page.knowledge, {
    name: "failed",
    cause: "missing",
    detail: "book",
    variant: "english",
    awaited: true,
  });
  assert.deepEqual(page.workers[0].ids, [1]);
  page.engine.start();
  await page.reaches("knowledge", "ready");
  assert.deepEqual(page.workers[0].ids, [1, 1]);
});

const supplied = (worker) => worker.heard.flatMap(({ variant }) => variant ?? []);

test("only the rule set on the board is fetched, once, and the next worker is given all that has come", async () => {
  const page = startEngine();
  page.engine.prepareFor("russian");
  await page.reaches("knowledge", "ready");
  assert.deepEqual(page.fetched, [...PARTS, "russian"]);
  page.engine.prepareFor("english");
  assert.deepEqual([page.knowledge.name, page.knowledge.variant], ["loading", "english"]);
  await page.reaches("knowledge", "ready");
  page.engine.prepareFor("russian");
  assert.equal(page.knowledge.name, "ready");
  page.workers[0].crash();
  await until(() => page.workers[1]?.heard.length === 3);
  assert.deepEqual(page.fetched, [...PARTS, "russian", "english"]);
  assert.deepEqual(page.workers.map(supplied), Array(2).fill(["russian", "english"]));
});

for (const background of [false, true]) {
  test(`a request may need another rule set, which is ${background ? "not reported in the background" : "then reported"}`, async () => {
    const page = startEngine({ russian: serverError });
    await page.reaches("knowledge", "ready");
    const [worker] = page.workers;
    page.engine.ask({ background });
    worker.answer(1, needs("russian"));
    await until(() => page.retries.length > 0);
    const { name, variant, awaited } = page.knowledge;
    assert.deepEqual([name, variant, awaited], background ? ["ready", "english", false] : ["failed", "russian", true]);
    delete page.faults.russian;
    page.retries[0].action();
    await until(() => worker.ids.length === 2);
    assert.deepEqual([supplied(worker), page.knowledge.variant], [["english", "russian"], "english"]);
  });
}
