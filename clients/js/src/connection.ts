import { DrawNeeded, GrimoireError, OtherRules, Refusal } from "./errors.js";
import { makeGo } from "./glue.js";
import type { Platform } from "./platform.js";
import type { Limits } from "./types.js";

/** The WebAssembly file: its URL, in Node its path, its bytes, or the compiled module. Their types need the DOM's library. */
export type Wasm = string | object;

type Exchange = (request: string) => string;
export type Reply<T> = { result: T; error?: { code: number; message: string; data: never } };

const errors: Record<number, new (message: string, code: number, data: never) => Error> = {
  1: Refusal,
  4: OtherRules,
  6: DrawNeeded,
};

/** JSON has no infinity, and would give null in its place, which means the default. */
export function finite(limits: Limits = {}): Limits {
  return Object.fromEntries(Object.entries(limits).map(([name, limit]) => [name, limit === Infinity ? Number.MAX_SAFE_INTEGER : limit]));
}

/** Throws a reply's error. */
export function resultOf<T>({ result, error }: Reply<T>): T {
  if (error) throw new (errors[error.code] ?? GrimoireError)(error.message, error.code, error.data);
  return result;
}

async function compile(wasm: Wasm): Promise<WebAssembly.Module> {
  if (wasm instanceof WebAssembly.Module) return wasm;
  if (typeof wasm !== "string" && !(wasm instanceof URL)) return WebAssembly.compile(wasm as BufferSource);
  const { process } = globalThis as Platform;
  // One letter before a colon is a drive.
  const [scheme] = /^[a-z][a-z0-9+.-]+:/i.exec(String(wasm)) ?? [""];
  if (process?.getBuiltinModule && ["", "file:"].includes(scheme)) {
    return WebAssembly.compile(await process.getBuiltinModule("fs/promises").readFile(scheme ? new URL(wasm) : wasm));
  }
  const response = await fetch(wasm);
  // The server of a single-page app gives its page for any file that it lacks.
  const isPage = response.headers.get("content-type")?.startsWith("text/html");
  const bytes = await response.arrayBuffer();
  if (!response.ok || (isPage && !WebAssembly.validate(bytes))) {
    throw new Error(
      `cannot fetch ${wasm}: ${response.ok ? "a web page came instead" : `status ${response.status}`}; ` +
        `give createHost the file's address, which in Vite is the import "grimoire-engine/grimoire.wasm?url"`,
    );
  }
  return WebAssembly.compile(bytes);
}

/** One running instance of the engine. */
export class Connection {
  /** Releases the handles of objects that JavaScript has dropped. */
  readonly finalizer = new FinalizationRegistry<number>((handle) => this.call("release", { handles: [handle] }));

  private constructor(private readonly exchange: Exchange, readonly module: object) {}

  static async open(wasm: Wasm): Promise<Connection> {
    const module = await compile(wasm);
    return new Promise((resolve, reject) => {
      const ready = (exchange: Exchange) => resolve(new Connection(exchange, module));
      const go = makeGo({ ready, console, crypto, performance, Array, Date, Object, TextDecoder, TextEncoder, Uint8Array });
      WebAssembly.instantiate(module, go.importObject)
        .then((instance) => go.run(instance))
        .then(() => reject(new Error("the engine ended as it started")), reject);
    });
  }

  call<T>(method: string, params: object): T {
    const json = JSON.stringify({ jsonrpc: "2.0", id: 1, method, params }, (_, value: unknown) => (typeof value === "bigint" ? String(value) : value));
    return resultOf(JSON.parse(this.exchange(json)) as Reply<T>);
  }
}

/** An object in the engine, which methods name by its kind and its handle. */
export class Remote {
  constructor(protected readonly connection: Connection, private readonly kind: string, private readonly handle: number) {
    connection.finalizer.register(this, handle, this);
  }

  protected static handleOf(other: Remote): number {
    return other.handle;
  }

  protected send<T>(method: string, params: object = {}): T {
    return this.connection.call(method, { ...params, [this.kind]: this.handle });
  }

  /** Frees it now. Otherwise that waits for garbage collection, which a busy loop holds off. */
  release(): void {
    this.connection.finalizer.unregister(this);
    this.connection.call("release", { handles: [this.handle] });
  }
}
