// The tables whose links this browser remembers.
import { call, messageOf } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { problemLine } from "./forms.js";
import { showInvitations } from "./invitations.js";
import { language, listOf, say, sayCount } from "./language.js";
import { nameplate } from "./players.js";
import { memory } from "./storage.js";

/**
 * A table that this browser opened, or of which it has visited one seat.
 * @typedef {{title: string, opened: number, seats: Invitation[], owner?: string, visited?: boolean}} OpenedTable
 */

const [firstShown, mostAsked, refreshPause] = [4, 200, 4000];

/** Tables that the browser's storage did not take. @type {OpenedTable[]} */
let unsaved = [];

/** @returns {OpenedTable[]} */
const stored = () => memory.get("tables", []);
const everyTable = () => [...unsaved, ...stored()];
const linkOf = (/** @type {OpenedTable} */ table) => table.seats.find((seat) => seat.link)?.link ?? "";

/** Keeps a table's links, which the server gives out only once. None is ever dropped to make room. @param {OpenedTable} table @returns {boolean} whether they are stored */
export function remember(table) {
  memory.set("tables", [table, ...stored()]);
  const isKept = stored().some((kept) => linkOf(kept) === linkOf(table));
  if (!isKept) unsaved.unshift(table);
  dispatchEvent(new Event("tables"));
  return isKept;
}

/** Lists a table that somebody else opened, so that its player finds the way back. @param {string} link @param {string} [owner] */
export async function rememberVisit(link, owner) {
  const isKnown = () => stored().some((table) => table.seats.some((seat) => seat.link === link));
  const [summary] = isKnown() ? [] : await summariesOf([link]);
  if (summary && !isKnown()) remember({ title: summary.title, opened: Date.now(), seats: [{ player: "", link }], owner, visited: true });
}

/** @param {OpenedTable} table */
function forget(table) {
  const isOther = (/** @type {OpenedTable} */ other) => linkOf(other) !== linkOf(table);
  unsaved = unsaved.filter(isOther);
  memory.set("tables", stored().filter(isOther));
  dispatchEvent(new Event("tables"));
}

/** Null is a table that is gone. If the server cannot be asked, there are none. @param {string[]} links @returns {Promise<(Summary | null)[]>} */
const summariesOf = (links) => call("tables/summary", { links }).then((reply) => reply.tables, () => []);

/** The list of this browser's tables, which keeps itself up to date. @param {Lobby} lobby @param {AbortSignal} signal */
export function yourTables(lobby, signal) {
  /** @type {Map<string, ReturnType<typeof tableCard>>} */
  let cards = new Map();
  let shown = firstShown;
  const list = h("ul", "earlier");
  const more = button("", () => {
    shown = Infinity;
    draw();
  }, { "data-id": "all tables" });
  const section = h("section", {}, h("h2", {}, say("Your tables")), list, more);

  function draw() {
    const tables = everyTable();
    cards = new Map(tables.slice(0, shown).map((table) => [linkOf(table), cards.get(linkOf(table)) ?? tableCard(lobby, table)]));
    fill(list, [...cards.values()].map((card) => card.element));
    [section.hidden, more.hidden, more.textContent] = [!tables.length, tables.length <= shown, sayCount(tables.length, "Show the {n} table", "Show all {n} tables")];
    refresh();
  }

  async function refresh() {
    for (const left = [...cards.keys()]; left.length;) {
      const links = left.splice(0, mostAsked);
      (await summariesOf(links)).forEach((summary, i) => cards.get(links[i])?.update(summary));
    }
  }

  const timer = setInterval(() => document.hidden || refresh(), refreshPause);
  signal.addEventListener("abort", () => clearInterval(timer));
  addEventListener("tables", draw, { signal });
  addEventListener("storage", (event) => event.key === "tables" && draw(), { signal });
  document.addEventListener("visibilitychange", () => document.hidden || refresh(), { signal });
  draw();
  return section;
}

/** @param {Lobby} lobby @param {OpenedTable} table */
function tableCard(lobby, table) {
  const [players, state] = [h("p", "players"), h("p", "state")];
  const seat = (/** @type {{player: string, bot?: string}[]} */ seats) => fill(players, seats.map(({ player, bot }) =>
    h("span", {}, nameplate(seats.map((each) => each.player), player), bot && h("small", {}, " bot"))));
  const enter = table.visited ? h("a", { class: "button", href: `#seat=${linkOf(table)}` }, say("Go back to it")) : button(say("Links"), () => showInvitations(lobby, table), { "data-id": "links" });
  const remove = button(table.owner ? say("Delete") : say("Remove"), () => (enter.hidden ? forget(table) : confirmRemoval(table)), { class: "quiet", "data-id": "delete" });
  const opened = new Date(table.opened).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  seat(table.seats.filter((each) => each.player));
  return {
    element: h("li", {}, h("header", {}, h("strong", {}, table.title), h("small", {}, opened)), players, state, h("footer", {}, enter, remove)),
    /** @param {Summary | null} summary */
    update(summary) {
      if (summary) seat(summary.seats);
      fill(state, summary ? stateOf(summary) : say("This table is no longer on the server.")).dataset.state = summary?.state ?? "gone";
      enter.hidden = !summary;
      const label = summary && table.owner ? say("Delete") : say("Remove");
      if (remove.textContent !== label) remove.textContent = label;
    },
  };
}

/** @param {Summary} summary */
function stateOf({ state, moves, seats, result }) {
  const asked = listOf(seats.filter((seat) => seat.asked).map((seat) => seat.player));
  if (state === "new") return say("Not started yet.");
  if (state === "over") return result && language === "en" ? `Finished: ${result}.` : say("Finished.");
  if (state === "stopped") return say("Stopped by an error after move {number}.", moves);
  return asked ? say("After move {number}, waiting for {players}.", moves, asked) : say("After move {number}.", moves);
}

/** @param {OpenedTable} table */
function confirmRemoval(table) {
  const problem = problemLine();
  const confirm = button(table.owner ? say("Delete the table") : say("Remove it"), async () => {
    confirm.disabled = true;
    try {
      if (table.owner) await call("tables/delete", {}, table.owner);
      forget(table);
      box.close();
    } catch (error) {
      confirm.disabled = false;
      fill(problem, messageOf(error));
    }
  }, { class: "danger", "data-id": "confirm" });
  const box = dialog(table.owner ? say("Delete this table?") : say("Remove this table from the list?"), h("strong", {}, table.title),
    h("p", {}, table.owner ? say("Its links stop working for everyone. If it has been played, the owner of the server keeps its record.")
      : say("The table goes on, but this browser forgets its links, and the server cannot give them out again.")),
    h("div", "seat-row", confirm, button(say("Keep it"), () => box.close())), problem);
  box.classList.add("narrow");
}
