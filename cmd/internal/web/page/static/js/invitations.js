// Opens a table, and shows its links.
import { call, messageOf } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { say } from "./language.js";
import { nameplate } from "./players.js";
import { botLabel } from "./seating.js";
import { remember } from "./your-tables.js";

/** @typedef {import("./your-tables.js").OpenedTable} OpenedTable */

const newKey = () => [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join("");

/**
 * Makes the function that opens a table. It does nothing while it is at work, and a second try
 * after a lost answer has the same key, for which the server gives the same table.
 * @param {Lobby} lobby @param {HTMLElement} problem @param {() => Promise<{title: string, request: object}>} plan
 * @returns {() => Promise<boolean>} says whether it opened one
 */
export function tableOpener(lobby, problem, plan) {
  let [isBusy, tried, key] = [false, "", ""];
  return async () => {
    if (isBusy) return false;
    isBusy = true;
    try {
      const { title, request } = await plan();
      if (tried !== (tried = JSON.stringify(request))) key = newKey();
      const { seats, owner } = await call("tables", { ...request, key });
      const table = { title, opened: Date.now(), seats, owner };
      tried = "";
      showInvitations(lobby, table, remember(table));
      return true;
    } catch (error) {
      fill(problem, messageOf(error));
      return false;
    } finally {
      isBusy = false;
    }
  };
}

/** @param {string} origin */
const isThisMachineOnly = (origin) => /^(localhost|127\.[\d.]+|\[::1?\]|0\.0\.0\.0)$/.test(new URL(origin).hostname);

/** The addresses that links may carry, the best first. @param {Lobby} lobby */
function originsOf(lobby) {
  if (lobby.url) return [lobby.url];
  return isThisMachineOnly(location.origin) && lobby.origins?.length ? lobby.origins : [location.origin];
}

/** @param {Lobby} lobby @param {OpenedTable} table @param {boolean} [isKept] whether this browser will remember it */
export function showInvitations(lobby, table, isKept = true) {
  const [origins, list] = [originsOf(lobby), h("ul", "invitations")];
  const players = table.seats.map((seat) => seat.player).filter(Boolean);
  const draw = (/** @type {string} */ origin) => fill(list, table.seats.map((seat) => invitation(seat, players, origin)));
  dialog(say("{game}: the table is ready", table.title),
    h("p", {}, say("Send each link to its player alone. Whoever has a link sits in that seat.")),
    !isKept && h("p", "problem", say("This browser cannot remember the links, and the server cannot give them out again. Copy them now.")),
    draw(origins[0]),
    origins.length > 1 && h("label", "seat-row origins", h("small", {}, say("If a friend cannot open their link, try another of this machine's addresses.")),
      h("select", { "data-id": "origin", onchange: (event) => draw(event.target.value) }, origins.map((value) => h("option", { value }, new URL(value).host)))),
    isThisMachineOnly(origins[0]) && h("p", {}, h("small", {}, say("These links work on this machine only. For friends on your network, start the server like this:")), " ",
      h("code", {}, "serve --listen 0.0.0.0:8080")));
}

/** @param {Invitation} seat @param {string[]} players @param {string} origin */
function invitation(seat, players, origin) {
  const who = seat.player ? nameplate(players, seat.player) : h("span", "nameplate", say("Onlookers"));
  if (!seat.link) return h("li", {}, who, h("small", {}, botLabel(seat.bot ?? "")));
  const value = `${origin}/#seat=${seat.link}`;
  const address = h("input", { readonly: true, value, "aria-label": seat.player ? say("Link for {player}", seat.player) : say("Link for onlookers") });
  const copy = button(say("Copy"), async () => {
    address.select();
    // The clipboard is closed to pages without TLS, other than on localhost.
    const copied = await navigator.clipboard?.writeText(value).then(() => true, () => false);
    fill(copy, copied || document.execCommand("copy") ? say("Copied") : say("Selected"));
  });
  return h("li", {}, who, address, copy, !isThisMachineOnly(origin) && button(say("QR code"), () => showCode(seat.player, value), { "data-id": `qr ${seat.player}` }),
    h("a", { class: seat.player ? "button primary" : "button", href: `#seat=${seat.link}`, target: "_blank", rel: "noreferrer" }, seat.player ? say("Sit down") : say("Watch")));
}

/** Shows one seat's code at a time, so that no camera catches another's. @param {string} player @param {string} text */
async function showCode(player, text) {
  const [margin, scale, figure] = [4, 8, h("div", "qr")];
  dialog(player ? say("Scan to sit down as {player}", player) : say("Scan to watch"), figure).classList.add("narrow");
  try {
    /** @type {{rows: string[]}} */
    const { rows } = await call("qr", { text });
    const side = (rows.length + 2 * margin) * scale;
    const canvas = h("canvas", { width: side, height: side, role: "img", "aria-label": say("QR code of the link") });
    const pen = /** @type {CanvasRenderingContext2D} */ (canvas.getContext("2d"));
    pen.fillStyle = "#fff";
    pen.fillRect(0, 0, side, side);
    pen.fillStyle = "#000";
    rows.forEach((row, y) => [...row].forEach((module, x) => module === "1" && pen.fillRect((margin + x) * scale, (margin + y) * scale, scale, scale)));
    fill(figure, canvas);
  } catch (error) {
    fill(figure, h("p", "problem", messageOf(error)));
  }
}
