import { createHost, Refusal } from "grimoire-engine";

const host = await createHost();
const game = host.load("shazamm", { options: { mana: 20 } }).start({ seed: 7 });

try {
  game.apply("red", "play bid=21");
} catch (error) {
  if (!(error instanceof Refusal)) throw error;
  console.log(`refused by rule ${error.rule}: ${error.data.why}`);
}

let cursor = 0;
while (!game.result) {
  const [player] = game.asked;
  game.apply(player, game.randomMove(player, game.moveCount));
  const told = game.events("red", cursor);
  for (const event of told.events) if (!event.detail) console.log(event.text);
  cursor = told.cursor;
}

const [report] = host.validate(game.save());
console.log(`${report.verdict}: ${report.result?.text}`);
