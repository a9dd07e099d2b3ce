/** What the package takes from Node, where it runs there. It imports nothing, so that bundlers for browsers find nothing missing. */
export interface Platform {
  process?: {
    getBuiltinModule?: {
      (name: "fs/promises"): { readFile(path: URL | string): Promise<BufferSource> };
      (name: "worker_threads"): { Worker: new (text: string, options: { eval: true }) => NodeWorker; parentPort: MessagePort | null };
    };
  };
}

interface NodeWorker {
  on(event: "message" | "error", listener: (value: never) => void): this;
  postMessage(message: unknown): void;
  terminate(): void;
  ref(): void;
  unref(): void;
}
