import { createHost } from "grimoire-engine";

const host = await createHost();
const bots = host.bots();
const game = host.load("shazamm", { options: { mana: 10, bridge: 7 } }).start({ seed: 7 });

while (!game.result) {
  const [player] = game.asked;
  const { id } = game.question(player);
  const move = await bots.move(game, player, "mcts:10");
  game.apply(player, move, { question: id });
}
console.log(game.result.text);
