// Starts the page, and chooses the screen from the address: a seat, a record or the lobby.
import { here } from "./address.js";
import { call, messageOf } from "./api.js";
import { all, fill, h } from "./dom.js";
import { say } from "./language.js";
import { showLobby } from "./lobby.js";
import { play } from "./play.js";
import { showUpload } from "./uploads.js";
import { rememberVisit } from "./your-tables.js";

const [app] = all(document, "#app");
const [faults] = all(document, "#faults");
const watchPause = 600;
document.documentElement.style.setProperty("--top", JSON.stringify(say("Top")));

// A link lives in the fragment, which browsers send to no server.
const link = here().get("seat");

/** With --watch, shows the library's errors as they come and go. @param {Lobby} lobby */
async function watchLibrary(lobby) {
  const showFaults = () => {
    const messages = new Set(lobby.games?.flatMap((game) => game.faults ?? []).map((fault) => fault.message));
    fill(faults, [...messages].map((message) => h("p", {}, message)));
  };
  showFaults();
  for (;;) {
    await new Promise((resolve) => setTimeout(resolve, watchPause));
    /** @type {Lobby | null} */
    const now = document.hidden ? null : await call("games").catch(() => null);
    if (!now || JSON.stringify(now) === JSON.stringify(lobby)) continue;
    Object.assign(lobby, now);
    showFaults();
    dispatchEvent(new Event("library"));
  }
}

/** Keeps the second half of a double click from landing on whatever the first has opened. */
function ignoreStrayClicks() {
  /** @type {EventTarget | null} */
  let first = null;
  addEventListener("mousedown", (event) => event.detail === 1 && (first = event.target), true);
  addEventListener("click", (event) => {
    if (event.detail < 2 || !(first instanceof Element)) return;
    const isCovered = document.querySelector("dialog:modal") && !first.closest("dialog[open]");
    if (first.isConnected && !isCovered) return;
    event.preventDefault();
    event.stopPropagation();
  }, true);
}

/** Draws the screen that the address names, now and whenever that changes. @param {Lobby} lobby */
function followAddress(lobby) {
  let screen = new AbortController();
  const draw = () => {
    if (here().has("seat")) return;
    screen.abort();
    screen = new AbortController();
    for (const box of document.querySelectorAll("dialog")) box.close();
    document.title = "Grimoire";
    app.scrollTop = 0;
    (here().has("study") && history.state ? showUpload : showLobby)(app, lobby, screen.signal);
  };
  addEventListener("popstate", draw);
  ignoreStrayClicks();
  draw();
}

addEventListener("hashchange", () => here().get("seat") === link || location.reload());
if (link) {
  play(app, link);
  rememberVisit(link);
}
try {
  /** @type {Lobby} */
  const lobby = await call("games");
  if (!link) followAddress(lobby);
  if (lobby.watch) watchLibrary(lobby);
} catch (error) {
  if (!link) fill(faults, h("p", {}, messageOf(error)));
}
