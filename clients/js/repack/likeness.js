// gzip writes a run of bytes as a short reference if it met the same run in the last 32 KB.
// So parts that have runs in common should lie close together:
//
//   given     sort ints, parse a move, sort names, parse a record
//   ordered   sort ints, sort names, parse a move, parse a record
//
// The figures below are those that gave the smallest download in a few seconds.
const runLength = 8;
const recentBytes = 16_000;
const mostHolders = 1000; // a run that more parts hold is always near
const lengthPenalty = 0.8;

/** @typedef {{holders: number[], recent: number}} Run the parts that hold it, and how many of them are recent */

/**
 * Orders parts so that each has much in common with those just before it.
 * @param {Buffer[]} parts
 * @returns {number[]} their indexes
 */
export function byLikeness(parts) {
  const runs = sharedRuns(parts);
  const weights = parts.map((part) => (part.length + runLength) ** -lengthPenalty);
  const scores = new Float64Array(parts.length);

  /** @type {(part: number, change: 1 | -1) => void} */
  function countAsRecent(part, change) {
    for (const run of runs[part]) {
      const wasRecent = run.recent > 0;
      run.recent += change;
      if (wasRecent === run.recent > 0) continue;
      for (const holder of run.holders) scores[holder] += change * weights[holder];
    }
  }

  const order = [];
  for (let oldest = 0, bytes = 0; order.length < parts.length; ) {
    let best = 0;
    for (let i = 1; i < scores.length; i++) if (scores[i] > scores[best]) best = i;
    order.push(best);
    scores[best] = -Infinity;
    countAsRecent(best, 1);
    for (bytes += parts[best].length; bytes > recentBytes; oldest++) {
      bytes -= parts[order[oldest]].length;
      countAsRecent(order[oldest], -1);
    }
  }
  return order;
}

/**
 * @param {Buffer[]} parts
 * @returns {Run[][]} for each part, the runs that some other has too
 */
function sharedRuns(parts) {
  /** @type {Map<number, Run>} */
  const byHash = new Map();
  const runs = parts.map((part, index) =>
    [...hashesOf(part)].map((hash) => {
      const run = byHash.get(hash) ?? { holders: [], recent: 0 };
      if (run.holders.push(index) === 1) byHash.set(hash, run);
      return run;
    }),
  );
  return runs.map((own) => own.filter(({ holders }) => holders.length > 1 && holders.length <= mostHolders));
}

/**
 * Hashes a part's runs. Those with one hash in two are sample enough.
 * @param {Buffer} part
 */
function hashesOf(part) {
  const hashes = new Set();
  for (let at = 0; at + runLength <= part.length; at++) {
    let hash = 0;
    for (let i = at; i < at + runLength; i++) hash = Math.imul(hash ^ part[i], 0x01000193) + 1;
    if (hash & 0x10000) hashes.add(hash >> 2);
  }
  return hashes;
}
