// What the server sends to the lobby and the study. Packages server, shelf and tables document each field.

interface Listing { id: string; title: string; about?: string; minPlayers: number; maxPlayers: number; variants?: Variant[]; icons?: string[]; faults?: { variant?: string; message: string }[] }
interface Lobby { games: Listing[] | null; bots: string[]; watch: boolean; url?: string; revision: number; origins?: string[] }
interface Invitation { player: string; bot?: string; link?: string }
interface Summary { title: string; seats: { player: string; bot?: string; asked?: boolean }[]; state: string; moves: number; result?: string }
interface ListedRecord { line?: number; title?: string; players?: string[]; moves: number; meta?: Record<string, unknown>; verdict?: string; result?: string; error?: string }
interface Studied {
  game: Description; view: View; log: Line[]; moves: number; lines: number[]; guessed?: boolean; playable: boolean;
  fault?: { line: number; rule: Rule; message: string; refusal?: Refusal }; undecided?: boolean; notes?: string[]; hints?: string[];
}
