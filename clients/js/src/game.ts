import { type Connection, Remote } from "./connection.js";
import type { Rules } from "./index.js";
import type { Events, Question, RefusalData, Result, Seed, View } from "./types.js";

/** The viewer who sees only what is public. */
export const ONLOOKER = "";
/** The viewer who sees everything. */
export const REFEREE = "*";

export interface State { game: number; asked: string[]; moves: number; result: Result | null }
export interface Sample { game: Game; plausible: boolean }
/** All that one player needs to go on. `question` is null unless they are asked. */
export interface Step extends Events { view: View; question: Question | null }
export interface Undo { game: Game; moves: number; drew: boolean; disclosed: boolean }

/** One game. A move is its text, or its index among the legal moves. */
export class Game extends Remote {
  constructor(connection: Connection, readonly rules: Rules, private state: State) {
    super(connection, "game", state.game);
  }

  /** The players whose answer is awaited; nobody once the game is over. */
  get asked(): string[] {
    return [...this.state.asked];
  }

  /** The answers given so far. */
  get moveCount(): number {
    return this.state.moves;
  }

  /** How the game ended, or null. */
  get result(): Result | null {
    return this.state.result;
  }

  /** What a player, the onlooker or the referee sees now. */
  view(viewer = ONLOOKER): View {
    return this.send("game.view", { viewer });
  }

  /** The view as text. */
  text(viewer = ONLOOKER): string {
    return this.send("game.text", { viewer });
  }

  /** What a viewer has been told since a cursor, and the next cursor. */
  events(viewer = ONLOOKER, cursor = 0): Events {
    return this.send("game.events", { viewer, cursor });
  }

  /** `events` without the faces of any glimpse. */
  log(viewer = ONLOOKER, cursor = 0): Events {
    return this.send("game.log", { viewer, cursor });
  }

  /** The game as a viewer knows it, as a record. */
  record(viewer = ONLOOKER): string {
    return this.send("game.record", { viewer });
  }

  /** The record for `Rules.restore`. It holds the seed and every secret. */
  save(): string {
    return this.send("game.save");
  }

  /** What a player is being asked. */
  question(player: string): Question {
    return this.send("game.question", { player });
  }

  /** The number of a player's legal moves. */
  count(player: string): number {
    return this.send<{ count: number }>("game.moves", { player, limit: 0 }).count;
  }

  /** At most `limit` legal moves, from an index. */
  legalMoves(player: string, from = 0, limit = 1000): string[] {
    return this.send<{ moves: string[] }>("game.moves", { player, from, limit }).moves;
  }

  /** A legal move, each as likely. */
  randomMove(player: string, seed?: Seed): string {
    return this.send("game.randomMove", { player, seed });
  }

  /** The move that a bot such as "mcts:300" would make. */
  botMove(player: string, bot: string, seed?: Seed): string {
    return this.send("game.botMove", { player, bot, seed });
  }

  /** The question's default, or else the bot's move. */
  fallback(player: string, bot = "random", seed?: Seed): string {
    return this.send("game.fallback", { player, bot, seed });
  }

  /** The key of a player's information set. */
  key(player: string): string {
    return this.send("game.key", { player });
  }

  /** Why a move is illegal, or null. It plays nothing. */
  check(player: string, move: string): RefusalData | null {
    return this.send("game.check", { player, move });
  }

  /** Plays a move, or throws a Refusal. With a question's id it answers only that question. */
  apply(player: string, move: string | number, options: { question?: number; draws?: string[] } = {}): void {
    this.state = this.send("game.apply", { ...options, player, [typeof move === "number" ? "index" : "move"]: move });
  }

  /** Applies any move, lets any bots play, and tells the player where that leaves them. */
  step(
    player: string,
    move?: string | number,
    options: { cursor?: number; question?: number; bots?: (string | null)[]; seed?: Seed; maxMoves?: number; draws?: string[] } = {},
  ): Step {
    // In JSON it would be null, which is no move at all.
    if (typeof move === "number" && !Number.isFinite(move)) throw new RangeError(`${move} is not the index of a move`);
    const params = { ...options, player, [typeof move === "number" ? "index" : "move"]: move };
    const { state, ...told } = this.send<Step & { state: State }>("game.step", params);
    this.state = state;
    return told;
  }

  /** Lets bots, in seat order, play until only seats without one are asked. */
  play(bots: (string | null)[], options: { seed?: Seed; maxMoves?: number; draws?: string[] } = {}): void {
    this.state = this.send("game.play", { ...options, bots });
  }

  /** An independent game. With a seed, its future draws differ. */
  clone(seed?: Seed): Game {
    return new Game(this.connection, this.rules, this.send("game.clone", { seed }));
  }

  /** A copy that speaks the language of what `Library.translate` made of this game's rules. */
  toldBy(translated: Rules): Game {
    return new Game(this.connection, translated, this.send("game.in", { rules: Remote.handleOf(translated) }));
  }

  /** Deals anew all that a player who is being asked does not know. */
  sample(player: string, options: { seed?: Seed; recall?: number } = {}): Sample {
    return this.derive("game.sample", { ...options, player });
  }

  /** The game before a player's last move, or before anyone's. This one stays as it is. */
  undo(player = REFEREE): Undo {
    return this.derive("game.undo", { player });
  }

  private derive<T extends { game: Game }>(method: string, params: object): T {
    const { state, ...rest } = this.send<{ state: State }>(method, params);
    return { ...rest, game: new Game(this.connection, this.rules, state) } as T;
  }
}
