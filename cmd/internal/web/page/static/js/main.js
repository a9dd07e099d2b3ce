import { call, messageOf } from "./api.js";
import { all, fill, h } from "./dom.js";
import { showLobby } from "./lobby.js";
import { play } from "./play.js";

const [app] = all(document, "#app");
const [faults] = all(document, "#faults");

/** With --watch, shows the library's errors as they come and go. @param {Lobby} lobby */
function watchLibrary(lobby) {
  if (!lobby.watch) return;
  let shown = "";
  const look = async () => {
    const games = /** @type {Lobby | null} */ (await call("games").catch(() => null))?.games;
    if (!games || JSON.stringify(games) === shown) return;
    fill(faults, games.map((game) => game.error && h("p", {}, game.error)));
    lobby.games = games;
    if (shown) dispatchEvent(new Event("library"));
    shown = JSON.stringify(games);
  };
  look();
  setInterval(() => document.hidden || look(), 1500);
}

// A link lives in the fragment, which browsers send to no server.
const link = new URLSearchParams(location.hash.slice(1)).get("seat");
addEventListener("hashchange", () => location.reload());
if (link) play(app, link);
try {
  const lobby = await call("games");
  if (!link) showLobby(app, lobby);
  watchLibrary(lobby);
} catch (error) {
  if (!link) fill(faults, h("p", {}, messageOf(error)));
}
