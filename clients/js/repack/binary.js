// The WebAssembly binary format, as far as Go's linker uses it.

/** @param {string} what */
export function unknown(what) {
  return new Error(`cannot repack this WebAssembly module: ${what}`);
}

/**
 * A whole number in LEB128, seven bits to a byte.
 * @param {number} n
 * @param {boolean} [signed] whether the reader takes the top bit for a sign
 * @returns {Buffer}
 */
export function number(n, signed = false) {
  const bytes = [];
  for (; n >= (signed ? 64 : 128); n >>>= 7) bytes.push((n & 127) | 128);
  return Buffer.from([...bytes, n]);
}

/** @param {Buffer} bytes */
export const sized = (bytes) => Buffer.concat([number(bytes.length), bytes]);

/** @param {Buffer[]} items */
export const list = (items) => Buffer.concat([number(items.length), ...items]);

/** Reads what the functions above write. */
export class Reader {
  at = 0;

  /** @param {Buffer} bytes */
  constructor(bytes) {
    this.bytes = bytes;
  }

  get done() {
    return this.at === this.bytes.length;
  }

  byte() {
    if (this.done) throw unknown("it is cut short");
    return this.bytes[this.at++];
  }

  /** @param {number} length */
  take(length) {
    if (this.at + length > this.bytes.length) throw unknown("it is cut short");
    return this.bytes.subarray(this.at, (this.at += length));
  }

  /**
   * @param {string} what
   * @param {number[]} bytes
   */
  expect(what, ...bytes) {
    if (bytes.some((byte) => byte !== this.byte())) throw unknown(`expected ${what}`);
  }

  number() {
    for (let n = 0, unit = 1; ; unit *= 128) {
      const byte = this.byte();
      n += (byte & 127) * unit;
      if (byte < 128) return n;
    }
  }

  sized() {
    return this.take(this.number());
  }

  /**
   * @template T
   * @param {() => T} item reads one
   */
  list(item) {
    return Array.from({ length: this.number() }, item);
  }
}
