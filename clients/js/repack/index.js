// Rewrites a module of Go's so that it does the same and gzips a fifth smaller.
//
// Data: Go leaves out each stretch of zeros, which makes 100,000 segments whose addresses
// gzip cannot shorten. They are joined:
//
//   from Go    at 4096: 1 2    at 4110: 3    at 4130: 4
//   repacked   at 0: 0 … 0 1 2 0 … 0 3 0 … 0 4
//
// Go's table of source lines is blanked (lines.js).
//
// Code: jumps are made direct (code.js), and like functions are put together (likeness.js).
// A function's number is its place in that order, so every use of one is rewritten:
//
//   from Go    0: a, calls 2    1: b    2: like a    table: 0 1 2
//   repacked   0: a, calls 1    1: like a    2: b    table: 0 2 1
//
// Go itself knows a function by its place in the table, which stays as it was.
import { list, number, Reader, sized, unknown } from "./binary.js";
import { op, withCallsRenumbered, withDirectJumps } from "./code.js";
import { byLikeness } from "./likeness.js";
import { blankLines } from "./lines.js";

const section = { custom: 0, types: 1, imports: 2, signatures: 3, table: 4, memory: 5, globals: 6, exports: 7, elements: 9, code: 10, data: 11 };
const functionKind = 0;

/** @typedef {(old: number) => number} Renumber gives a function's new number */

/**
 * @param {Buffer} wasm as `go build -ldflags=-s` writes it
 * @returns {Buffer}
 */
export function repack(wasm) {
  const file = new Reader(wasm);
  file.expect("version 1 of the format", 0, 0x61, 0x73, 0x6d, 1, 0, 0, 0);
  const header = wasm.subarray(0, file.at);
  /** @type {{id: number, bytes: Buffer}[]} */
  const sections = [];
  while (!file.done) sections.push({ id: file.byte(), bytes: file.sized() });
  for (const { id, bytes } of sections) {
    if (!Object.values(section).includes(id)) throw unknown(`it has section ${id}`);
    if (id === section.custom && new Reader(bytes).sized().toString() === "name") throw unknown("it names its functions; link it with -s");
  }

  /** @type {<T>(id: number, item: (from: Reader) => T) => T[]} */
  function read(id, item) {
    const from = new Reader(sections.find((s) => s.id === id)?.bytes ?? list([]));
    return from.list(() => item(from));
  }

  // Imported functions come first, and keep their numbers.
  const imported = read(section.imports, skipImport).length;
  const signatures = read(section.signatures, (from) => number(from.number()));
  const bodies = read(section.code, (from) => withDirectJumps(from.sized()));
  const order = byLikeness(bodies);
  const moved = new Map(order.map((old, now) => [imported + old, imported + now]));
  /** @type {Renumber} */
  const renumber = (old) => moved.get(old) ?? old;

  const rewritten = {
    [section.signatures]: list(order.map((i) => signatures[i])),
    [section.exports]: list(read(section.exports, (from) => renumberExport(from, renumber))),
    [section.elements]: list(read(section.elements, (from) => renumberElements(from, renumber))),
    [section.code]: list(order.map((i) => sized(withCallsRenumbered(bodies[i], renumber)))),
    [section.data]: list([joined(read(section.data, (from) => ({ address: readAddress(from), bytes: from.sized() })))]),
  };
  return Buffer.concat([header, ...sections.flatMap(({ id, bytes }) => [number(id), sized(rewritten[id] ?? bytes)])]);
}

/** @param {Reader} from */
function skipImport(from) {
  from.sized();
  from.sized();
  from.expect("only functions to be imported", functionKind);
  from.number();
}

/** @type {(from: Reader, renumber: Renumber) => Buffer} */
function renumberExport(from, renumber) {
  const [name, kind, index] = [from.sized(), from.byte(), from.number()];
  return Buffer.concat([sized(name), number(kind), number(kind === functionKind ? renumber(index) : index)]);
}

/** @type {(from: Reader, renumber: Renumber) => Buffer} */
function renumberElements(from, renumber) {
  return Buffer.concat([address(readAddress(from)), list(from.list(() => number(renumber(from.number()))))]);
}

/**
 * Where a segment goes, in memory or in the table.
 * @param {number} at
 */
const address = (at) => Buffer.from([0, op.i32, ...number(at, true), op.end]);

/** @param {Reader} from */
function readAddress(from) {
  from.expect("a segment with a fixed address", 0, op.i32);
  const at = from.number();
  from.expect("a segment with a fixed address", op.end);
  return at;
}

/** @param {{address: number, bytes: Buffer}[]} segments */
function joined(segments) {
  const memory = Buffer.alloc(segments.reduce((end, s) => Math.max(end, s.address + s.bytes.length), 0));
  for (const s of segments) s.bytes.copy(memory, s.address);
  blankLines(memory);
  return Buffer.concat([address(0), sized(memory)]);
}
