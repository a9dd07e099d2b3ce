// Go keeps the file and line of every instruction, even with -s, and reads them only to print
// a stack. They are a twentieth of the download, so they are blanked. A stack then names its
// functions, with "?:0" for each place. The layouts are pcHeader and _func in Go's runtime.
import { Reader } from "./binary.js";

const magic = Buffer.from([0xf1, 0xff, 0xff, 0xff, 0, 0, 1, 8]);
const inHeader = { functionCount: 8, units: 40, tables: 56, functions: 64 };
const inFunction = { stackTable: 16, fileTable: 20, lineTable: 24, otherTableCount: 28, unit: 32, firstLine: 36, otherTables: 44 };

/** Changes a module's memory in place. Another layout is left alone. @param {Buffer} memory */
export function blankLines(memory) {
  const header = memory.indexOf(magic);
  if (header < 0 || header !== memory.lastIndexOf(magic)) return;
  const [units, tables, functions] = [inHeader.units, inHeader.tables, inHeader.functions].map((field) => header + memory.readUInt32LE(header + field));
  const original = Buffer.from(memory.subarray(tables, functions));
  // The units and the files' names lie before the tables.
  memory.fill(0, units, functions);
  const keep = (/** @type {number} */ field) => {
    const start = memory.readUInt32LE(field);
    if (start) original.copy(memory, tables + start, start, start + tableLength(original.subarray(start)));
  };
  for (let i = 0; i < memory.readUInt32LE(header + inHeader.functionCount); i++) {
    const at = functions + memory.readUInt32LE(functions + 8 * i + 4);
    keep(at + inFunction.stackTable);
    for (let n = 0; n < memory.readUInt32LE(at + inFunction.otherTableCount); n++) keep(at + inFunction.otherTables + 4 * n);
    for (const field of [inFunction.fileTable, inFunction.lineTable, inFunction.unit, inFunction.firstLine]) memory.writeUInt32LE(0, at + field);
  }
}

/** A table is pairs of numbers, up to one after the first that begins with 0. @param {Buffer} bytes */
function tableLength(bytes) {
  const table = new Reader(bytes);
  for (let first = true; table.number() !== 0 || first; first = false) table.number();
  return table.at;
}
