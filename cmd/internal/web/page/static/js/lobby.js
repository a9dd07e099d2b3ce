// The first screen.
import { goTo, here } from "./address.js";
import { button, fill, h } from "./dom.js";
import { say, sayCount } from "./language.js";
import { setupForm } from "./setup.js";
import { uploadArea } from "./uploads.js";
import { yourTables } from "./your-tables.js";

/** Draws the games, or the form of the one that is chosen. @param {HTMLElement} app @param {Lobby} lobby @param {AbortSignal} signal ends the screen */
export function showLobby(app, lobby, signal) {
  const chosen = lobby.games?.find((game) => game.id === here().get("game"));
  if (chosen) {
    document.title = `${chosen.title} · Grimoire`;
    fill(app, h("main", "lobby", backToLobby(), setupForm(lobby, chosen.id, signal), yourTables(lobby, signal)));
    return;
  }
  const shelf = h("div", "shelf");
  const drawShelf = () => fill(shelf, (lobby.games ?? []).toSorted((a, b) => a.title.localeCompare(b.title)).map(gameBox));
  addEventListener("library", drawShelf, { signal });
  const upload = uploadArea(signal);
  fill(app, h("main", "lobby",
    h("header", {}, h("h1", {}, "Grimoire"), h("p", {}, say("Choose a game, seat your friends and bots, and send out the links.")),
      button(say("Or study a record"), () => upload.scrollIntoView({ block: "center" }), { class: "quiet link" })),
    yourTables(lobby, signal), h("section", {}, h("h2", {}, say("Games")), drawShelf()), upload));
  if (here().has("study")) upload.scrollIntoView();
}

export const backToLobby = () => button(say("‹ All games"), () => goTo({}), { class: "quiet back", "data-id": "lobby" });

/** @param {Listing} game */
function gameBox(game) {
  const hue = [...game.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const players = game.minPlayers === game.maxPlayers ? sayCount(game.maxPlayers, "{n} player", "{n} players")
    : sayCount(game.maxPlayers, "{least}–{n} player", "{least}–{n} players", game.minPlayers);
  const fault = game.faults?.find((each) => !each.variant);
  return button([
    h("span", { class: "lid", "aria-hidden": "true" }, (game.icons ?? [game.title.charAt(0)]).map((icon) => h("span", {}, icon))),
    h("strong", {}, game.title),
    game.maxPlayers > 0 && h("small", {}, players),
    h("span", fault ? "problem" : "about", fault?.message ?? game.about),
  ], () => goTo({ game: game.id }), { class: "box", "data-id": `game ${game.id}`, "--hue": hue, disabled: !game.maxPlayers });
}
