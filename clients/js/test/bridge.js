// Answers JSON-RPC lines from the WebAssembly build, so that one Go test can drive every host.
import { createInterface } from "node:readline";

import { createHost } from "grimoire-engine";

const host = await createHost();
for await (const line of createInterface({ input: process.stdin })) {
  const { id, method, params } = JSON.parse(line);
  try {
    console.log(JSON.stringify({ jsonrpc: "2.0", id, result: host.call(method, params) }));
  } catch ({ code, message, data }) {
    console.log(JSON.stringify({ jsonrpc: "2.0", id, error: { code, message, data } }));
  }
}
