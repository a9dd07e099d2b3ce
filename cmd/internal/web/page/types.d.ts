// What the server sends. Packages runtime and tables document each field.

interface Look { color?: string; icon?: string; image?: string; shape?: string; corner?: string; area?: string; lane?: string; hidden?: boolean; shows?: string; silhouette?: boolean }
interface Value { type: string; text: string; id?: string; number?: number; piece?: Piece; items?: Value[] }
interface Piece { kind?: string; name?: string; place?: string; owner?: string; assumed?: boolean; silhouette?: Look; faceUp?: boolean; remembered?: boolean; fields?: Record<string, Value>; computed?: Variable[]; attachedTo?: string; heap?: number; rotation?: number; facing?: string; edges?: Edge[]; clues?: Clue[] }
interface Clue { text: string; places: string[]; kinds: string[]; least: number; most: number; public?: boolean }
interface Edge { terrain: string; part: number }
interface Terrain { id: string; color?: string; line?: boolean }
interface Side { id: string; owner: string; cells: string[] }
interface Cell { path: string; id: string; pieces?: Piece[]; x?: number; y?: number; links?: { to: string; length: number }[] }
interface Zone { path: string; id: string; owner?: string; type: string; label: string; count: number; pieces?: Piece[]; cells?: Cell[]; columns?: number; layout?: string; grows?: boolean; sides?: Side[]; look?: Look; clues?: Clue[] }
interface Variable { path: string; id: string; owner?: string; label: string; track?: boolean; range?: number[]; value: Value; computed?: boolean; base?: Value; why?: string[]; remembered?: boolean; look?: Look }
interface Player { name: string; asked?: boolean; ready?: boolean; resigned?: boolean }
interface Result { winners: string[]; text: string; scores?: number[]; sheet?: { category: string; label?: string; points: number[]; unknown?: string[] }[] }
interface View { viewer: string; players: Player[]; automated?: string[]; zones: Zone[]; variables: Variable[]; clues?: Clue[]; result?: Result }

interface Choice { word: string; value: Value; rule?: string; turned?: Piece; min?: number; max?: number }
interface Field { id: string; label: string; type: string; min: number; max: number; choices?: Choice[]; barred?: Choice[]; fixed?: boolean; optional?: boolean }
interface Offer { verb: string; label: string; fields?: Field[] }
interface Blocked { verb: string; field: string; zones?: string[]; barred?: Choice[] }
interface Sealed { id: string; args?: Record<string, Value> }
interface Question { id: number; mode: string; open?: boolean; prompt?: { id: string; text: string; args?: Record<string, Value> }; offers: Offer[]; closed?: { verb: string; rule: string }[]; blocked?: Blocked[]; default?: string }

interface Rule { id: string; text: string; ruling?: string; origin?: string }
interface Refusal { player: string; move: string; legal?: string; why: string; reason: string; rule: Rule }
interface Component { id: string; name: string; text?: string; origin?: string; keys?: Record<string, string>; look?: Look }
interface Variant { id: string; title?: string; text?: string }
interface GameOption { id: string; type: string; text?: string; min?: number; max?: number; step?: number; values?: string[]; default: string; value: string }
interface Description {
  id: string; title: string; about?: string; house?: string; minPlayers: number; maxPlayers: number; players: string[];
  variants?: Variant[]; options?: GameOption[]; rules?: Rule[];
  verbs?: { id: string; label: string; text?: string; fields?: string[] }[];
  components?: { id: string; label: string; components: Component[] | null; look?: Look }[];
  terrains?: Terrain[];
  icons?: Record<string, string>;
  pieceFields?: { id: string; label: string; look?: Look }[];
}

interface Line { type: string; text: string; player?: string; glimpse?: Value[] }
interface Beat { type: string; text?: string; player?: string; values?: Value[]; from?: Piece; to?: Piece; id?: string }
interface Presence { player: string; bot?: string; online?: boolean; leftMs?: number }
interface Update { game?: Description; view: View; question?: Question; sealed?: Sealed; log: Line[]; story?: Beat[]; seats: Presence[]; moves: number; glimpseMs: number; stopped?: string; unsaved?: boolean; error?: string }

// The playtest loop.
interface Update { chat?: { player: string; text: string }[]; takeBack?: TakeBack; rating?: Rating; rematch?: string[] }
interface TakeBack { id: number; player: string; moves: number; drew?: boolean; disclosed?: boolean; lines?: string[]; more?: number; awaited?: string[]; failed?: string; by?: string }
interface Rating { stars: number; text?: string }
interface Remark { move: number; text: string; takenBack?: boolean }
interface Made { number: number; player: string; text?: string }
interface Notebook { moves: Made[]; remarks: Remark[] }
