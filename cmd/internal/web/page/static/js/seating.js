import { call, memory } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { emblem, nameplate, usualName } from "./players.js";

/** @typedef {{title: string, opened: number, seats: Invitation[]}} OpenedTable */

/** @type {Record<string, string>} */
const botLabels = { mcts: "Bot that plans (mcts)", greedy: "Greedy bot", random: "Random bot" };
const timers = { 0: "None", 15: "15 seconds", 30: "30 seconds", 60: "1 minute", 180: "3 minutes", 600: "10 minutes" };

/**
 * The controls that give seats to people and bots.
 * @param {Lobby} lobby @param {string[]} names
 * @param {{fewest: number, most: number, onchange: () => void}} [free] if the players may be changed
 */
export function seating(lobby, names, free) {
  const seats = names.map((name) => ({ name, bot: "" }));
  const rows = h("div", "seats");
  const timer = h("select", {}, Object.entries(timers).map(([value, label]) => h("option", { value }, label)));
  const players = () => seats.map((seat, i) => seat.name.trim() || usualName(i));
  const resize = (/** @type {() => unknown} */ change) => () => {
    change();
    draw();
    free?.onchange();
  };
  const draw = () => fill(rows,
    seats.map((seat, i) => h("div", "seat-row", emblem(players(), players()[i]),
      h("input", { value: seat.name, maxlength: 24, disabled: !free, "aria-label": `Name of seat ${i + 1}`, "data-id": `name ${i}`,
        oninput: (event) => (seat.name = event.target.value), onchange: free?.onchange }),
      h("select", { "aria-label": `Who plays seat ${i + 1}`, "data-id": `bot ${i}`, onchange: (event) => (seat.bot = event.target.value) },
        ["", ...lobby.bots].map((bot) => h("option", { value: bot, selected: bot === seat.bot }, bot ? botLabels[bot] ?? bot : "Person"))))),
    free && free.fewest < free.most && h("div", "seat-row",
      button("Add a seat", resize(() => seats.push({ name: usualName(seats.length), bot: "" })), { disabled: seats.length >= free.most, "data-id": "more" }),
      button("Remove one", resize(() => seats.pop()), { disabled: seats.length <= free.fewest, "data-id": "fewer" })));
  return {
    element: h("div", "seats", draw(), h("label", "seat-row", "Time for each move", timer)),
    names: players,
    /** Follows a variant that changes the number of players. @param {Description} game */
    allow({ minPlayers, maxPlayers }) {
      if (!free || (free.fewest === minPlayers && free.most === maxPlayers)) return;
      [free.fewest, free.most] = [minPlayers, maxPlayers];
      draw();
    },
    plan: () => ({ bots: seats.map((seat) => seat.bot), timer: Number(timer.value) }),
  };
}

/** Creates a table. The server gives out its links only now, so this browser keeps them. @param {Lobby} lobby @param {string} title @param {object} request */
export async function openTable(lobby, title, request) {
  const table = { title, opened: Date.now(), seats: (await call("tables", request)).seats };
  memory.set("tables", [table, ...memory.get("tables", [])].slice(0, 50));
  showInvitations(lobby, table);
}

/** @param {Lobby} lobby @param {OpenedTable} table */
export function showInvitations(lobby, table) {
  const players = table.seats.map((seat) => seat.player).filter(Boolean);
  dialog(`${table.title}: the table is ready`,
    h("p", {}, "Send each link to its player alone. Whoever has a link sits in that seat."),
    h("ul", "invitations", table.seats.map((seat) => {
      const who = seat.player ? nameplate(players, seat.player) : h("span", "nameplate", "Onlookers");
      if (!seat.link) return h("li", {}, who, h("small", {}, botLabels[seat.bot ?? ""] ?? seat.bot));
      const address = h("input", { readonly: true, value: `${lobby.url ?? location.origin}/#seat=${seat.link}`, "aria-label": `Link for ${seat.player || "onlookers"}` });
      const copy = button("Copy", async () => {
        address.select();
        // The clipboard is closed to pages without TLS, other than on localhost.
        const copied = await navigator.clipboard?.writeText(address.value).then(() => true, () => false);
        fill(copy, copied || document.execCommand("copy") ? "Copied" : "Selected");
      });
      return h("li", {}, who, address, copy,
        h("a", { class: seat.player ? "button primary" : "button", href: `#seat=${seat.link}`, target: "_blank", rel: "noreferrer" }, seat.player ? "Sit down" : "Watch"));
    })));
}
