// The shapes of what the engine takes and returns. `go doc ./runtime` explains each key.

/** A whole number, or 64 hexadecimal digits. */
export type Seed = number | bigint | string;
/** Text by path, such as "content/NAME/game.yaml". */
export type Files = Record<string, string>;
/** What a game may cost. Those left out keep their defaults, and `Infinity` is as much as the engine allows. */
export type Limits = Partial<Record<
  | "aliases" | "events" | "fileSize" | "history" | "instructions" | "listing" | "memory" | "moves"
  | "nesting" | "optionRange" | "pieces" | "questions" | "recursion" | "scriptSize" | "steps",
  number
>>;
export type Setting = string | number | boolean | (string | number)[];

export interface Setup {
  /** Ids, or the paths of YAML files in `files`. */
  variants?: string[];
  options?: Record<string, Setting>;
  players?: string[];
  playerCount?: number;
  patches?: Record<string, Setting>;
  files?: Files;
}

export interface Config {
  seed?: Seed;
  noHistory?: boolean;
  trace?: boolean;
  /** Makes each call list in `draws` what comes up. */
  hostChance?: boolean;
}

export interface Look { color?: string; icon?: string; image?: string; area?: string; lane?: string; hidden?: boolean }

export interface Piece {
  /** Missing if the viewer does not know it. */
  kind?: string;
  name?: string;
  place?: string;
  owner?: string;
  assumed?: boolean;
  faceUp?: boolean;
  remembered?: boolean;
  fields?: Record<string, Value>;
  /** Its computed values, if the viewer sees its face. */
  computed?: Variable[];
  /** The `place` of the piece that it is attached to. */
  attachedTo?: string;
  /** In degrees clockwise. */
  rotation?: number;
  facing?: string;
  /** A tile's, as it lies: four from north, or six from north-east. */
  edges?: { terrain: string; part: number }[];
  /** On the first of several equal pieces, which follow it: how many they are. */
  heap?: number;
  clues?: Clue[];
}

/** Between `least` and `most` of the pieces at `places` are of `kinds`. */
export interface Clue { text: string; places: string[]; kinds: string[]; least: number; most: number; public?: boolean }

export interface Value {
  type: "none" | "number" | "flag" | "id" | "player" | "piece" | "place" | "list" | "amount" | "hidden";
  text: string;
  id?: string;
  number: number;
  piece?: Piece;
  items?: Value[];
}

interface Part { path: string; id: string; owner?: string; label: string; look?: Look }
export interface Terrain { id: string; color?: string; line?: boolean }
/** On a board with a layout, a missing x or y is 0. */
export interface Cell { path: string; id: string; pieces?: Piece[]; x?: number; y?: number; links?: { to: string; length: number }[] }
export interface Zone extends Part {
  type: string;
  count: number;
  pieces?: Piece[];
  cells?: Cell[];
  columns?: number;
  layout?: "square" | "hex" | "links";
  grows?: boolean;
  sides?: { id: string; owner: string; cells: string[] }[];
  terrains?: Terrain[];
  clues?: Clue[];
}
export interface Variable extends Part {
  value: Value;
  track?: boolean;
  range?: [number, number];
  remembered?: boolean;
  computed?: boolean;
  /** What a computed value would be without the modifiers that `why` lists. */
  base?: Value;
  why?: string[];
}
export interface Player { name: string; displayName?: string; asked?: boolean; ready?: boolean; resigned?: boolean }
export interface View { viewer: string; players: Player[]; automated?: string[]; zones: Zone[]; variables: Variable[]; clues?: Clue[]; result?: Result }

/** Its lists go in seat order. */
export interface Result {
  winners: string[];
  reason?: string;
  text: string;
  args?: Record<string, Value>;
  scores?: number[];
  payoffs: number[];
  sheet?: { category: string; label?: string; points: number[]; unknown?: string[] }[];
}

/** docs/events.md lists the types and their arguments. */
export interface GameEvent {
  type: string;
  id?: string;
  text: string;
  args?: Record<string, Value>;
  player?: string;
  move?: string;
  detail?: boolean;
  glimpse?: boolean;
  script?: string;
}
export interface Events { events: GameEvent[]; cursor: number }

/** In a field of amounts, `min` and `max` bound how many of it are taken. */
export interface Choice { word: string; value: Value; rule?: string; turned?: Piece; min?: number; max?: number }
export interface Field {
  id: string;
  label: string;
  type: "number" | "one" | "some" | "order" | "amounts";
  min: number;
  max: number;
  choices?: Choice[];
  barred?: Choice[];
  fixed?: boolean;
  optional?: boolean;
}
export interface Offer { verb: string; label: string; fields?: Field[] }
export interface Prompt { id: string; text: string; args?: Record<string, Value> }
export interface Question {
  id: number;
  player: string;
  mode: "single" | "sealed" | "race";
  /** A race that is a negotiation. */
  open?: boolean;
  prompt?: Prompt;
  offers: Offer[];
  closed?: { verb: string; rule: string }[];
  /** What the verbs that have no legal move would take. */
  blocked?: { verb: string; field: string; zones?: string[]; barred?: Choice[] }[];
  default?: string;
  summary: string;
  count: number;
}

export interface Rule { id: string; text: string; ruling?: string; origin?: string }
export interface RefusalData {
  player: string;
  move: string;
  why: string;
  reason: string;
  args?: Record<string, Value>;
  rule: Rule;
  house?: string[];
  legal?: string;
}

export interface Draw { source: string; index: number; outcomes: { id: string; weight: number }[] }

export interface Report {
  file: string;
  verdict: "valid" | "invalid" | "undecided" | "error";
  finished: boolean;
  winners: string[];
  line?: number;
  message?: string;
  rule?: string;
  explanation?: string[];
  notes?: string[];
  game?: string;
  moves: number;
  result?: Result;
  refusal?: RefusalData;
}

interface Declared { id: string; text?: string; origin?: string }
export interface Variant extends Declared {
  title?: string;
  includes?: string[];
  excludes?: string[];
  changes?: { path: string; old?: string; new?: string }[];
}
export interface Option extends Declared {
  type: string;
  min?: number;
  max?: number;
  step?: number;
  values?: string[];
  default: string;
  value: string;
}
export interface Component extends Declared { name: string; copies: number; tags?: string[]; keys?: Record<string, string>; look?: Look }
/** A zone as the game declares it. An id such as "PLAYER.hand" stands for one of each player. */
export interface ZoneInfo { id: string; label: string; type: string; seenBy: string; cells?: string[]; columns?: number; rows?: number; grows?: boolean }
/** A track or a field as the game declares it. Without `min` or `max` it has no such bound. */
export interface VariableInfo { id: string; label: string; type: string; list?: boolean; seenBy: string; min?: number; max?: number; values?: string[] }

export interface Description {
  id: string;
  title: string;
  about?: string;
  house?: string;
  minPlayers: number;
  maxPlayers: number;
  players: string[];
  variants?: Variant[];
  options?: Option[];
  rules?: Rule[];
  verbs?: { id: string; label: string; text?: string; fields?: string[] }[];
  components?: { id: string; label: string; components: Component[]; look?: Look }[];
  zones?: ZoneInfo[];
  tracks?: VariableInfo[];
  fields?: VariableInfo[];
  terrains?: Terrain[];
  messages?: Template[];
  logs?: Template[];
  reasons?: Template[];
}
/** A text with placeholders, for a host that translates. */
export interface Template { id: string; text: string }
