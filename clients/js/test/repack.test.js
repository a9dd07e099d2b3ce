import assert from "node:assert/strict";
import { test } from "node:test";
import { repack } from "../repack/index.js";

const sized = (bytes) => [bytes.length, ...bytes];
const list = (...items) => [items.length, ...items.flat()];
const section = (id, ...items) => [id, ...sized(list(...items))];
const body = (...code) => sized([0, ...code, 0x0b]);
const name = (text) => sized([...Buffer.from(text)]);
const [block, loop, end] = [[0x02, 0x40], [0x03, 0x40], 0x0b];
const jump = (to, depth) => [0x41, to, 0x21, 0, 0x0c, depth];
const plus = (n) => [0x20, 0, 0x41, 1, 0x6a, 0x41, 2, 0x6a, 0x41, 3, 0x6a, 0x41, 4, 0x6a, 0x41, 5, 0x6a, 0x41, n, 0x6a];

// Entered at 0 this jumps forward to 2, and from there back to 1, which returns function 2 of 7.
const jumper = [...loop, ...block, ...block, ...block, 0x20, 0, 0x0e, 2, 0, 1, 2,
  end, ...jump(2, 2), end, 0x41, 7, 0x10, 2, 0x0f, end, ...jump(1, 0), end, 0x00];

const moduleWith = (middle, ...more) => Buffer.from([0, 0x61, 0x73, 0x6d, 1, 0, 0, 0,
  ...section(1, [0x60, 1, 0x7f, 1, 0x7f]),
  ...section(3, 0, 0, 0),
  ...section(4, [0x70, 0, 3]),
  ...section(5, [0, 1]),
  ...section(7, [...name("jumper"), 0, 1], [...name("table"), 1, 0], [...name("memory"), 2, 0]),
  ...section(9, [0, 0x41, 0, end, ...list(0, 1, 2)]),
  ...section(10, body(...plus(10)), body(...middle), body(...plus(20))),
  ...section(11, [0, 0x41, 1, end, ...sized([5, 6])], [0, 0x41, 5, end, ...sized([7])]),
  ...more]);

test("a repacked module does the same", () => {
  const original = moduleWith(jumper);
  const repacked = repack(original);
  for (const wasm of [original, repacked]) {
    const { jumper, table, memory } = new WebAssembly.Instance(new WebAssembly.Module(wasm)).exports;
    assert.deepEqual([0, 1, 2].map((entry) => jumper(entry)), [42, 42, 42]);
    assert.deepEqual([0, 1, 2].map((at) => table.get(at)(0)), [25, 42, 35]);
    assert.deepEqual([...new Uint8Array(memory.buffer, 0, 7)], [0, 5, 6, 0, 0, 7, 0]);
    assert.equal(jumper.name, wasm === original ? "1" : "2", "the two like functions come together");
  }
  assert.ok(!repacked.includes(Buffer.from(jump(2, 2))), "the jump forward is direct");
});

test("a module that is not understood is refused", () => {
  assert.throws(() => repack(Buffer.from("text")), /cannot repack .* version 1/);
  assert.throws(() => repack(moduleWith(jumper).subarray(0, 40)), /cut short/);
  assert.throws(() => repack(moduleWith([0xd2, 0])), /instruction 0xd2/);
  assert.throws(() => repack(moduleWith(jumper, 8, 1, 0)), /section 8/);
  assert.throws(() => repack(moduleWith(jumper, 0, ...sized(name("name")))), /link it with -s/);
});
