// Plays the game on standard input over and over, and prints the nanoseconds for a move.
import { readFileSync } from "node:fs";

import { createHost } from "grimoire-engine";

const { game: id, seed, moves, rounds } = JSON.parse(readFileSync(0, "utf8"));
const start = (await createHost()).load(id).start({ seed });

function time() {
  const began = performance.now();
  for (let round = 0; round < rounds; round++) {
    const game = start.clone();
    for (const { player, move } of moves) game.apply(player, move);
    game.release();
  }
  return ((performance.now() - began) * 1e6) / rounds / moves.length;
}

time(); // lets the optimising compiler finish
console.log(time());
