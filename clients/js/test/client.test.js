// Run by the Go tests in cmd/internal/hosttest, after the build.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";

import { createHost, DrawNeeded, GrimoireError, OtherRules, REFEREE, Refusal } from "grimoire-engine";

const host = await createHost();
const rules = host.load("shazamm", { options: { mana: 20 }, players: ["Åsa", "Bo"] });
const wasm = readFileSync(new URL("../dist/grimoire.wasm", import.meta.url));

test("the build is under 3 MB gzipped", (t) => {
  const size = gzipSync(wasm).length;
  t.diagnostic(`${size} bytes`);
  assert.ok(size < 3_000_000);
});

test("a refusal names its rule", () => {
  const game = rules.start();
  assert.throws(() => game.apply("Åsa", "play bid=21"), (error) => error instanceof Refusal && error.rule === "bid");
  assert.equal(game.check("Åsa", "play bid=20"), null);
});

test("a game is told in another language", () => {
  const game = rules.start();
  assert.match(game.toldBy(host.translate(rules, "de")).text(), /Feuerwand: 10/);
  assert.match(game.text(), /Wall: 10/);
});

test("a step tells one seat what it needs", () => {
  const game = rules.start({ seed: 1 });
  const first = game.step("Bo");
  assert.deepEqual(first, { view: game.view("Bo"), question: game.question("Bo"), ...game.events("Bo") });
  assert.equal(game.clone().step("Bo", "play bid=1").question, null);
  const next = game.step("Bo", 0, { cursor: first.cursor, bots: ["random", null], seed: 1, maxMoves: 2 });
  assert.equal(game.moveCount, 2);
  assert.deepEqual(next.events, game.events("Bo", first.cursor).events);
});

test("limits", () => {
  const limits = { moves: 1 };
  for (const limited of [host.library({}, { limits }).load("shazamm"), host.loadBundle(rules.bundle(), { limits })]) {
    assert.throws(() => limited.start({ seed: 1 }).play(["random", "random"], { seed: 1 }), (error) => error.data.limit === "moves");
  }
});

test("an infinite limit is not the default", () => {
  const files = {
    "content/deep/game.yaml": "players: 1",
    "scripts/deep/main.lua": "local function down(n) return n > 0 and 1 + down(n - 1) or 0 end\nfunction steps.setup() down(300) return result(players[1]) end",
  };
  assert.throws(() => host.library(files).load("deep").start(), (error) => error.data.limit === "recursion");
  assert.ok(host.library(files, { limits: { recursion: Infinity } }).load("deep").start().result);
});

test("a step by an index that is no number is refused", () => {
  assert.throws(() => rules.start().step("Bo", Number("x")), RangeError);
});

test("the greatest limits on depth keep within JavaScript's stack", () => {
  const limits = { recursion: Infinity, nesting: Infinity };
  const start = (yaml, lua) => host.library({ "content/deep/game.yaml": `players: 1\n${yaml}`, "scripts/deep/main.lua": lua }, { limits }).load("deep").start();
  assert.throws(() => start("", "function steps.setup() string.gsub('a', 'a', steps.setup) end"), (error) => error.data.limit === "recursion");
  assert.throws(() => start(`constants: {a: ${"[".repeat(9000)}${"]".repeat(9000)}}`, ""), (error) => error.data.limit === "nesting");
  assert.throws(() => start("", `local a = ${"{".repeat(9000)}${"}".repeat(9000)}`), (error) => error.data.limit === "nesting");
});

test("a page in place of the WebAssembly is told as such", async () => {
  await assert.rejects(createHost("data:text/html,<p>"), /a web page came instead; give createHost/);
});

test("moves by index", () => {
  const game = rules.start({ seed: 2n ** 63n });
  const byText = game.clone();
  // Twenty bids, with any of five spells and the bluff.
  assert.equal(game.count("Bo"), 20 * 2 ** 6);
  byText.apply("Bo", game.legalMoves("Bo", 777, 1)[0]);
  game.apply("Bo", 777, { question: game.question("Bo").id });
  assert.equal(game.save(), byText.save());
  assert.match(game.save(), /seed: "9223372036854775808"/);
});

test("a saved game goes on in another instance, which shares no globals", async () => {
  const game = rules.start();
  game.apply("Bo", game.fallback("Bo"));
  const other = await createHost(wasm);
  const restored = other.loadBundle(rules.bundle()).restore(game.save());
  assert.deepEqual(restored.question("Åsa"), game.question("Åsa"));
  assert.deepEqual(restored.events("Bo"), game.log("Bo"));
  assert.equal(other.loadFor(game.save()).describe().title, "ShaZamm!");
  assert.throws(() => other.load("shazamm", { players: ["Åsa", "Bo"] }).restore(game.save()), OtherRules);
  assert.deepEqual([globalThis.Go, globalThis.fs], [undefined, undefined]);
});

test("samples, bots and undo", () => {
  const game = rules.start({ seed: 1 });
  const sample = game.sample("Bo", { seed: 1 }).game;
  assert.equal(sample.text("Bo"), game.text("Bo"));
  assert.notDeepEqual(sample.view(REFEREE), game.view(REFEREE));
  const key = game.key("Bo");
  game.apply("Bo", game.botMove("Bo", "mcts:3", 1));
  assert.equal(game.undo("Bo").game.key("Bo"), key);
  game.play(["random", "random"], { seed: 1 });
  assert.deepEqual(host.validate(game.record(REFEREE))[0].result, game.result);
  game.release();
  assert.throws(() => game.view(), /no game has the handle/);
});

test("a library that the page supplies, with the page's own chance", () => {
  const files = {};
  for (const path of ["content/kuhn-poker/game.yaml", "scripts/kuhn-poker/main.lua"]) {
    files[path] = readFileSync(new URL(`../../../examples/${path}`, import.meta.url), "utf8");
  }
  const kuhn = host.library(files).load("kuhn-poker");
  assert.throws(() => kuhn.start({ hostChance: true }), DrawNeeded);
  const game = kuhn.start({ hostChance: true, draws: ["1", "3"] });
  game.apply("red", "bet");
  game.apply("green", "bet");
  assert.deepEqual(game.result.payoffs, [-2, 2]);
});

test("a script that never ends is an error, and the engine goes on", () => {
  const library = host.library({
    "content/loop/game.yaml": "players: 2",
    "scripts/loop/main.lua": "local function f() return 1 + f() end\nfunction steps.setup() f() end",
  });
  assert.throws(() => library.load("loop").start(), (error) => error.data.limit === "recursion");
  assert.ok(library.games().includes("shazamm"));
});

test("a bot in a worker makes the move that it would here, and leaves this thread free", async (t) => {
  const bots = host.bots();
  t.after(() => bots.close());
  const game = rules.withDisplayNames({ Bo: "@bo:example.org" }).start({ seed: 3 });
  game.apply("Åsa", "play bid=4");
  assert.match(game.text(), /@bo:example.org \(to move\)/);
  let ticks = 0;
  const timer = setInterval(() => ticks++, 1);
  const moves = await Promise.all([1, 2n].map((seed) => bots.move(game, "Bo", "mcts:30", { seed })));
  clearInterval(timer);
  assert.deepEqual(moves, [1, 2].map((seed) => game.botMove("Bo", "mcts:30", seed)));
  assert.ok(ticks > 2);
  await assert.rejects(bots.move(game, "Bo", "nobot"), (error) => error instanceof GrimoireError && /nobot/.test(error.message));
});

test("a thinking bot can be stopped, and the next one still moves", async () => {
  const bots = host.bots();
  const game = host.load("shazamm").start();
  const stop = new AbortController();
  const endless = bots.move(game, "red", "mcts:100000000", { signal: stop.signal });
  const next = bots.move(game, "green", "random");
  setTimeout(() => stop.abort(new Error("enough")), 300);
  await assert.rejects(endless, /enough/);
  assert.equal(game.check("green", await next), null);
  const last = bots.move(game, "red", "mcts:100000000");
  bots.close();
  await assert.rejects(last, /closed/);
});
