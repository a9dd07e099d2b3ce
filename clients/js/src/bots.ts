import { type Connection, type Reply, resultOf } from "./connection.js";
import type { Game } from "./game.js";
import type { Rules } from "./index.js";
import type { Platform } from "./platform.js";
import type { Limits, Seed } from "./types.js";
import { workerText } from "./worker-text.js";

/** What a worker is sent for each move. */
export interface Task { module: object; bundle: string; limits?: Limits; record: string; player: string; bot: string; seed?: string }

/** The part of an `AbortSignal` that is used, so that a project needs neither the DOM's types nor Node's. */
export interface Signal {
  readonly aborted: boolean;
  readonly reason: unknown;
  addEventListener(type: "abort", listener: () => void): void;
  removeEventListener(type: "abort", listener: () => void): void;
}

interface Job { task: Task; resolve(move: string): void; reject(reason: unknown): void }

interface Thread {
  postMessage(task: Task): void;
  terminate(): void;
  /** In Node a worker keeps the process alive only between `ref` and `unref`. */
  ref?(): void;
  unref?(): void;
}

function startThread(onReply: (reply: Reply<string>) => void, onFailure: (error: Error) => void): Thread {
  const threads = (globalThis as Platform).process?.getBuiltinModule?.("worker_threads");
  if (threads && typeof Worker === "undefined") {
    return new threads.Worker(workerText, { eval: true }).on("message", onReply).on("error", onFailure);
  }
  const url = URL.createObjectURL(new Blob([workerText], { type: "text/javascript" }));
  const worker = new Worker(url, { type: "module" });
  worker.onmessage = ({ data }) => onReply(data);
  worker.onerror = ({ message }) => onFailure(new Error(message || "the worker did not start; the page must allow worker-src blob:"));
  return {
    postMessage: (task) => worker.postMessage(task),
    terminate() {
      worker.terminate();
      URL.revokeObjectURL(url);
    },
  };
}

/** Bots that think in a worker, one move at a time, while the caller's thread goes on. */
export class Bots {
  private readonly bundles = new WeakMap<Rules, string>();
  /** The worker is busy with the first. */
  private jobs: Job[] = [];
  private thread?: Thread;

  constructor(private readonly connection: Connection, private readonly limits?: Limits) {}

  /** `Game.botMove` for the game as it stands now. It rejects with the signal's reason once that aborts. */
  async move(game: Game, player: string, bot: string, options: { seed?: Seed; signal?: Signal } = {}): Promise<string> {
    const { seed, signal } = options;
    if (signal?.aborted) throw signal.reason;
    const bundle = this.bundles.get(game.rules) ?? game.rules.bundle();
    this.bundles.set(game.rules, bundle);
    const task = { module: this.connection.module, bundle, limits: this.limits, record: game.save(), player, bot, seed: seed?.toString() };
    const abort = () => this.drop((job) => job.task === task, signal?.reason);
    signal?.addEventListener("abort", abort);
    try {
      return await new Promise((resolve, reject) => {
        if (this.jobs.push({ task, resolve, reject }) === 1) this.sendNext();
      });
    } finally {
      signal?.removeEventListener("abort", abort);
    }
  }

  /** Stops the worker, and rejects the moves that are awaited. A later `move` starts another. */
  close(): void {
    this.drop(() => true, new Error("the bots were closed"));
    this.stop();
  }

  private sendNext(): void {
    const [job] = this.jobs;
    if (!job) return this.thread?.unref?.();
    try {
      const thread: Thread = (this.thread ??= startThread(
        (reply) => thread === this.thread && this.finish(reply),
        (error) => thread === this.thread && this.drop((other) => other === this.jobs[0], error),
      ));
      thread.ref?.();
      thread.postMessage(job.task);
    } catch (error) {
      this.drop(() => true, error);
    }
  }

  private finish(reply: Reply<string>): void {
    const job = this.jobs.shift();
    try {
      job?.resolve(resultOf(reply));
    } catch (error) {
      job?.reject(error);
    }
    this.sendNext();
  }

  /** A busy engine hears nothing, so only ending its worker stops it. */
  private drop(isDropped: (job: Job) => boolean, reason: unknown): void {
    const [running] = this.jobs;
    const dropped = this.jobs.filter(isDropped);
    this.jobs = this.jobs.filter((job) => !dropped.includes(job));
    for (const job of dropped) job.reject(reason);
    if (running !== this.jobs[0]) {
      this.stop();
      this.sendNext();
    }
  }

  private stop(): void {
    this.thread?.terminate();
    this.thread = undefined;
  }
}
