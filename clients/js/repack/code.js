// Rewrites a function's instructions.
//
// Go makes every jump go round by a switch at the top of the function, so each has two
// numbers that gzip cannot foresee. A jump forward can leave the blocks by itself:
//
//   loop                                loop
//     block block block                   block block block
//       local.get 0  br_table 0 1 2         local.get 0  br_table 0 1 2
//     end                                 end
//       i32.const 2  local.set 0  br 2      br 1
//     end … end  (the jump's target)      end … end
//   end                                 end
//
// Local 0 then keeps its old value. Go sets it before it next reads it.
import { number, Reader, unknown } from "./binary.js";

export const op = {
  block: 0x02, loop: 0x03, if: 0x04, end: 0x0b, br: 0x0c, brIf: 0x0d, brTable: 0x0e, call: 0x10, callIndirect: 0x11,
  get: 0x20, set: 0x21, i32: 0x41, f32: 0x43, f64: 0x44, extended: 0xfc,
};

/** @typedef {{code: number, numbers: number[], bytes: Buffer}} Instruction */

/** @type {(code: number, operand: number) => Instruction} */
const instruction = (code, operand) => ({ code, numbers: [operand], bytes: Buffer.from([code, ...number(operand)]) });

/**
 * @param {Buffer} body
 * @param {(code: Instruction[]) => Instruction[]} change
 */
function rewrite(body, change) {
  const from = new Reader(body);
  from.list(() => [from.number(), from.byte()]);
  const locals = body.subarray(0, from.at);
  const code = [];
  while (!from.done) code.push(readInstruction(from));
  return Buffer.concat([locals, ...change(code).map((i) => i.bytes)]);
}

/** @type {(body: Buffer, renumber: (old: number) => number) => Buffer} */
export function withCallsRenumbered(body, renumber) {
  return rewrite(body, (code) => code.map((i) => (i.code === op.call ? instruction(op.call, renumber(i.numbers[0])) : i)));
}

/** @param {Buffer} body */
export function withDirectJumps(body) {
  return rewrite(body, (code) => {
    const dispatch = switchOf(code);
    if (!dispatch) return code;
    /** @type {Instruction[]} the blocks that have begun and not ended, outermost first */
    const open = [];
    /** @type {(depth: number) => Instruction} */
    const label = (depth) => open[open.length - 1 - depth];
    /** @type {Instruction[]} */
    let targets = [];
    /** @type {Instruction[]} */
    const direct = [];
    for (const i of code) {
      if (op.block <= i.code && i.code <= op.if) open.push(i);
      if (i.code === op.end) open.pop();
      if (i === dispatch.table) targets = i.numbers.map(label);
      const [value, set] = direct.slice(-2);
      const isJump = i.code === op.br && label(i.numbers[0]) === dispatch.loop && value?.code === op.i32 && isOnLocal0(op.set, set);
      // The target of a jump backward has ended, so that jump stays as it is.
      const target = isJump ? open.lastIndexOf(targets[value.numbers[0]]) : -1;
      if (target >= 0) direct.splice(-2, 2, instruction(op.br, open.length - 1 - target));
      else direct.push(i);
    }
    return direct;
  });
}

/** @type {(code: number, i: Instruction | undefined) => boolean} */
const isOnLocal0 = (code, i) => i?.code === code && i.numbers[0] === 0;

/**
 * Finds a loop that does nothing before it switches on local 0.
 * @param {Instruction[]} code
 */
function switchOf(code) {
  const loop = code.findIndex((i) => i.code === op.loop);
  const get = code.findIndex((i, at) => at > loop && i.code !== op.block);
  const found = loop >= 0 && isOnLocal0(op.get, code[get]) && code[get + 1].code === op.brTable;
  return found ? { loop: code[loop], table: code[get + 1] } : undefined;
}

/** @type {(from: Reader) => Instruction} */
function readInstruction(from) {
  const start = from.at;
  const code = from.byte();
  const numbers = [];
  for (let n = numbersAfter(code, from); n > 0; n--) numbers.push(from.number());
  return { code, numbers, bytes: from.bytes.subarray(start, from.at) };
}

/**
 * Reads past an instruction's other operands, and tells how many numbers are left of it.
 * @type {(code: number, from: Reader) => number}
 */
function numbersAfter(code, from) {
  /** @type {(first: number, last: number) => boolean} */
  const among = (first, last) => first <= code && code <= last;
  if (among(0x02, 0x04) || among(0x0c, 0x0d) || code === op.call) return 1; // blocks, branches and calls
  if (among(0x20, 0x24) || among(0x3f, 0x42)) return 1; // variables, the size of memory, and integers
  if (among(0x28, 0x3e) || code === op.callIndirect) return 2; // loads and stores
  if (among(0x00, 0x05) || among(0x1a, 0x1b) || among(0x45, 0xc4) || code === op.end || code === 0x0f) return 0;
  if (code === op.brTable) return from.number() + 1;
  if (code === op.f32 || code === op.f64) {
    from.take(code === op.f32 ? 4 : 8);
    return 0;
  }
  if (code === op.extended) {
    const [which, memoryCopy, memoryFill] = [from.number(), 10, 11];
    if (which < 8) return 0; // conversions
    if (which === memoryCopy) return 2;
    if (which === memoryFill) return 1;
  }
  throw unknown(`it has the instruction 0x${code.toString(16)}`);
}
