// Builds dist/grimoire.wasm, and the glue that must come from the same Go.
import { execFileSync } from "node:child_process";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { repack } from "./repack/index.js";

process.chdir(import.meta.dirname);
mkdirSync("dist", { recursive: true });

/** @param {string[]} args */
function go(...args) {
  const env = { ...process.env, GOOS: "js", GOARCH: "wasm" };
  return execFileSync("go", args, { env, encoding: "utf8", stdio: ["ignore", "pipe", "inherit"] }).trim();
}

// Without inlining the download is a tenth smaller.
go("build", "-trimpath", "-gcflags=all=-l", "-ldflags=-s -w", "-o", "dist/grimoire.wasm", "../../cmd/grimoire-wasm");
try {
  writeFileSync("dist/grimoire.wasm", repack(readFileSync("dist/grimoire.wasm")));
} catch (error) {
  console.error(`${error}\ndist/grimoire.wasm stays as Go wrote it. It works, but is a larger download.`);
}

// Go's glue sets fs, process and Go on globalThis, so it is given one of its own.
const root = go("env", "GOROOT");
const glue = readFileSync(join(root, "lib", "wasm", "wasm_exec.js"), "utf8");
const makeGo = `function makeGo(globalThis) {
${glue}
const fs = globalThis.fs;
return new globalThis.Go();
}
`;
writeFileSync("dist/glue.js", `export ${makeGo}`);

const worker = readFileSync("src/worker.js", "utf8").replace(/^import .*$/m, () => makeGo);
writeFileSync("dist/worker-text.js", `export const workerText = ${JSON.stringify(worker)};\n`);

copyFileSync("../../LICENSE", "LICENSE");
execFileSync("go", ["run", "../../cmd/internal/notices", "dist/NOTICES", "../../cmd/grimoire-wasm", "js/wasm"], { stdio: "inherit" });
