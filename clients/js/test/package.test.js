// Packs the build, installs it elsewhere, and runs the examples there. CHROMIUM names the browser.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFile, readFileSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { extname, join } from "node:path";
import { after, test } from "node:test";

import { chromium } from "playwright-core";
import * as vite from "vite";

const source = join(import.meta.dirname, "..");
const project = mkdtempSync(join(tmpdir(), "grimoire-package-"));
after(() => rmSync(project, { recursive: true }));
const run = (cwd, command, ...args) => execFileSync(command, args, { cwd, encoding: "utf8", timeout: 120_000 });

const [{ filename }] = JSON.parse(run(source, "npm", "pack", "--json", "--ignore-scripts", "--pack-destination", project));
writeFileSync(join(project, "package.json"), `{"type": "module"}`);
run(project, "npm", "install", "--offline", "--no-audit", `./${filename}`);
cpSync(join(source, "../../examples/hosts/js"), project, { recursive: true });

test("the Node example plays a game to its end", () => {
  assert.match(run(project, process.execPath, "play.js"), /^refused by rule bid: .*\n(.*\n)+valid: \w+ wins?/);
});

test("bots play in a worker, and Node ends without being told to", () => {
  assert.match(run(project, process.execPath, "bots.js"), /^\w+ wins/);
});

test("the examples agree with the installed types", () => {
  const flags = "--noEmit --strict --allowJs --checkJs --module nodenext --target es2022".split(" ");
  run(project, join(source, "node_modules/.bin/tsc"), ...flags, "play.js", "page.js", "bots.js");
});

test("a project without the DOM's types can use it, from a path", () => {
  const script = `import { createHost } from "grimoire-engine";
    if (!(await createHost("node_modules/grimoire-engine/dist/grimoire.wasm")).games().includes("shazamm")) throw new Error("no games");`;
  writeFileSync(join(project, "bare.js"), script);
  const flags = "--noEmit --strict --allowJs --checkJs --module nodenext --target es2022 --lib es2022".split(" ");
  run(project, join(source, "node_modules/.bin/tsc"), ...flags, "bare.js");
  run(project, process.execPath, "bare.js");
});

test("the package has our licence, and those of what it links", () => {
  const read = (name) => readFileSync(join(project, "node_modules/grimoire-engine", name), "utf8");
  assert.match(read("LICENSE"), /MIT/);
  assert.match(read("dist/NOTICES"), /The Go Authors[^]*gopher-lua/);
});

test("the page validates a pasted record, with the network off", async (t) => {
  const types = { ".html": "text/html", ".js": "text/javascript", ".wasm": "application/wasm" };
  const server = createServer(({ url }, response) => {
    readFile(join(project, new URL(url, "file:").pathname), (error, data) => {
      response.writeHead(error ? 404 : 200, { "content-type": types[extname(url)] ?? "text/plain" }).end(data);
    });
  }).listen(0, "127.0.0.1");
  t.after(() => server.close());
  await once(server, "listening");
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => browser.close());
  const page = await browser.newPage();
  page.setDefaultTimeout(120_000);
  await page.goto(`http://127.0.0.1:${server.address().port}/index.html`);
  const verdict = async (record) => {
    if (record) await page.getByLabel("Record").fill(record);
    await page.getByRole("button", { name: "Validate" }).click();
    return page.getByRole("status").textContent();
  };
  assert.match(await verdict(), /^invalid at line 6: .*\nrule bid: /);
  await page.context().setOffline(true);
  assert.match(await verdict("game: shazamm\nmoves: [red: resign]"), /^valid: green wins/);
  assert.match(await verdict("game: <b>chess</b>"), /^error at line 1: unknown game "<b>chess<\/b>"/);
});

test("it works under Vite's dev server and in its build, with no settings", async (t) => {
  writeFileSync(join(project, "vite.html"), `<link rel="icon" href="data:,"><script type="module" src="./bots.js"></script>`);
  const address = { host: "127.0.0.1", port: 0 };
  const settings = { root: project, logLevel: "warn", server: address, preview: address, build: { rollupOptions: { input: join(project, "vite.html") } } };
  const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
  t.after(() => browser.close());
  const assertPlays = async (server) => {
    t.after(() => server.close());
    const page = await browser.newPage();
    const said = new Promise((resolve) => {
      page.on("console", (message) => message.type() === "debug" || resolve(message.text()));
      page.on("pageerror", (error) => resolve(String(error)));
    });
    await page.goto(`${server.resolvedUrls.local[0]}vite.html`);
    assert.match(await said, /^\w+ wins/);
    await page.close();
  };
  await assertPlays(await (await vite.createServer(settings)).listen());
  await vite.build(settings);
  await assertPlays(await vite.preview(settings));
});
