// Plays the game on standard input over and over, and prints the nanoseconds for a move in the fastest round.
import { readFileSync } from "node:fs";

import { createHost } from "grimoire-engine";

const { game: id, seed, moves, rounds } = JSON.parse(readFileSync(0, "utf8"));
const start = (await createHost()).load(id).start({ seed });

let fastest = Infinity;
for (let round = 0; round < rounds; round++) {
  const game = start.clone();
  const began = performance.now();
  for (const { player, move } of moves) game.apply(player, move);
  fastest = Math.min(fastest, performance.now() - began);
  game.release();
}
console.log((fastest * 1e6) / moves.length);
