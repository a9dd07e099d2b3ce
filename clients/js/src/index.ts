import { Bots } from "./bots.js";
import { Connection, finite, Remote, type Wasm } from "./connection.js";
import { Game } from "./game.js";
import type { Config, Description, Files, Limits, Report, Setup, Variant } from "./types.js";

export * from "./errors.js";
export { ONLOOKER, REFEREE } from "./game.js";
export type { Game, Sample, Step, Undo } from "./game.js";
export type * from "./types.js";
export type { Signal } from "./bots.js";
export type { Bots, Host, Library, Rules, Wasm };

function ownWasm(): URL {
  // Vite's dev server copies this module to node_modules/.vite/deps, and leaves the file behind.
  const [modules, copied] = import.meta.url.split("/.vite/deps/");
  return copied ? new URL(`${modules}/grimoire-engine/dist/grimoire.wasm`) : new URL("./grimoire.wasm", import.meta.url);
}

/** Starts the engine, with the built-in games. All calls after this one are synchronous. */
export async function createHost(wasm: Wasm = ownWasm()): Promise<Host> {
  return new Host(await Connection.open(wasm), "library", 0);
}

interface Loaded { rules: number; game: string; players: string[]; fingerprint: string }

/** Games and variants. */
class Library extends Remote {
  /** The ids of the games. */
  games(): string[] {
    return this.send("library.games");
  }

  /** A description of each of a game's variants. */
  variants(game: string): Variant[] {
    return this.send("library.variants", { game });
  }

  /** Loads a game. */
  load(game: string, setup: Setup = {}): Rules {
    return new Rules(this.connection, this.send("rules.load", { ...setup, game }));
  }

  /** Loads the rules that a record names. `files` holds its variant files. */
  loadFor(record: string, options: { name?: string; files?: Files } = {}): Rules {
    return new Rules(this.connection, this.send("rules.loadFor", { ...options, record }));
  }

  /** The same rules, with all that players read in a language such as "de". */
  translate(rules: Rules, lang: string): Rules {
    return new Rules(this.connection, this.send("rules.translate", { rules: Remote.handleOf(rules), lang }));
  }

  /** Judges each record in a file's text. */
  validate(record: string, options: { name?: string; files?: Files } = {}): Report[] {
    return this.send("library.validate", { ...options, record });
  }
}

/** The engine, and the library of its built-in games. */
class Host extends Library {
  /** Makes a library of files, followed by the built-in games, under any other limits. */
  library(files: Files = {}, options: { limits?: Limits } = {}): Library {
    const { library } = this.call<{ library: number }>("library.load", { files, limits: finite(options.limits) });
    return new Library(this.connection, "library", library);
  }

  /** Loads what `Rules.bundle` packed. */
  loadBundle(bundle: string, options: { limits?: Limits } = {}): Rules {
    return new Rules(this.connection, this.call("rules.loadBundle", { bundle, limits: finite(options.limits) }));
  }

  /** Bots that think in a worker of their own, under any other limits. */
  bots(options: { limits?: Limits } = {}): Bots {
    return new Bots(this.connection, finite(options.limits));
  }

  /** Calls a method of docs/json-rpc.md directly. */
  call<T = unknown>(method: string, params: object = {}): T {
    return this.connection.call(method, params);
  }
}

/** A game with its variants, options and players chosen. */
class Rules extends Remote {
  readonly game: string;
  readonly players: readonly string[];
  readonly fingerprint: string;

  constructor(connection: Connection, loaded: Loaded) {
    super(connection, "rules", loaded.rules);
    this.game = loaded.game;
    this.players = loaded.players;
    this.fingerprint = loaded.fingerprint;
  }

  /** The game's options, rules, verbs and components. */
  describe(): Description {
    return this.send("rules.describe");
  }

  /** The same rules, with other names for some players in all that is put in words. */
  withDisplayNames(names: Record<string, string>): Rules {
    return new Rules(this.connection, this.send("rules.withDisplayNames", { names }));
  }

  /** Every file of the rules and their setup, for `Host.loadBundle`. */
  bundle(): string {
    return this.send("rules.bundle");
  }

  /** Starts a game. */
  start(config: Config & { draws?: string[] } = {}): Game {
    return new Game(this.connection, this, this.send("game.start", config));
  }

  /** Takes up a saved game, or any record. The seed serves if the record has none. */
  restore(record: string, config: Config & { allowOtherRules?: boolean } = {}): Game {
    return new Game(this.connection, this, this.send("game.restore", { ...config, record }));
  }
}
