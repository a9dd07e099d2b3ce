// The program of a bots' worker. build.js puts the glue in place of its import, and keeps
// the whole as a text, so that no bundler has a further file to find.
import { makeGo } from "./glue.js";

/** @typedef {import("./bots.js").Task} Task */
/** @typedef {(request: string) => string} Exchange */

const MOST_RULES = 8;

/** The handles of loaded rules by their bundles, the oldest first. @type {Map<string, number>} */
const loaded = new Map();

/** @type {Promise<Exchange> | undefined} */
let engine;

/** @param {WebAssembly.Module} module @returns {Promise<Exchange>} */
function start(module) {
  return new Promise((ready, reject) => {
    const go = makeGo({ ready, console, crypto, performance, Array, Date, Object, TextDecoder, TextEncoder, Uint8Array });
    WebAssembly.instantiate(module, go.importObject).then((instance) => go.run(instance)).then(reject, reject);
  });
}

/** @param {Exchange} exchange @param {Task} task @returns {string} */
function think(exchange, { bundle, limits, record, player, bot, seed }) {
  /** @param {string} method @param {object} params */
  const call = (method, params) => {
    const { result, error } = JSON.parse(exchange(JSON.stringify({ jsonrpc: "2.0", id: 1, method, params })));
    if (error) throw error;
    return result;
  };
  if (!loaded.has(bundle)) loaded.set(bundle, call("rules.loadBundle", { bundle, limits }).rules);
  for (const [oldest, rules] of [...loaded].slice(0, -MOST_RULES)) {
    loaded.delete(oldest);
    call("release", { handles: [rules] });
  }
  const { game } = call("game.restore", { rules: loaded.get(bundle), record, allowOtherRules: true });
  try {
    return call("game.botMove", { game, player, bot, seed });
  } finally {
    call("release", { handles: [game] });
  }
}

const { process: node } = /** @type {import("./platform.js").Platform} */ (globalThis);
const parent = node?.getBuiltinModule?.("worker_threads").parentPort ?? globalThis;

parent.onmessage = async (/** @type {MessageEvent<Task>} */ { data: task }) => {
  try {
    parent.postMessage({ result: think(await (engine ??= start(task.module)), task) });
  } catch (error) {
    parent.postMessage({ error: error instanceof Error ? { message: error.message, code: -32603 } : error });
  }
};
