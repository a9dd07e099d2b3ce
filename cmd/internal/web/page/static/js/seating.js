// The seats and the timer in the form that opens a table.
import { button, fill, h } from "./dom.js";
import { say } from "./language.js";
import { emblem, usualName } from "./players.js";

/** @typedef {{name: string, bot: string}} SeatChoice */
/** @typedef {{seats: SeatChoice[], timer: number}} SeatPlan */

/** @type {Record<string, string>} */
const botLabels = { mcts: say("Planning bot"), greedy: say("Greedy bot"), random: say("Random bot") };
const timers = { 0: say("No limit"), 15: say("15 seconds"), 30: say("30 seconds"), 60: say("1 minute"), 180: say("3 minutes"), 600: say("10 minutes") };

/** @param {string} bot */
export const botLabel = (bot) => botLabels[bot] ?? bot;

/** The controls that give seats to people and bots. */
export class Seating {
  #rows = h("div", "seats");
  #more = button(say("Add a seat"), () => this.#resize(1), { "data-id": "more" });
  #fewer = button(say("Remove one"), () => this.#resize(-1), { "data-id": "fewer" });
  #resizers = h("div", "seat-row", this.#more, this.#fewer);

  /**
   * @param {Lobby} lobby @param {SeatPlan} chosen is kept up to date
   * @param {{minPlayers: number, maxPlayers: number, onchange: () => void}} [free] if the players may be changed
   */
  constructor(lobby, chosen, free) {
    this.bots = lobby.bots;
    this.chosen = chosen;
    this.free = free;
    const timer = h("select", { "data-id": "timer", onchange: (event) => this.#change(() => (chosen.timer = Number(event.target.value))) },
      Object.entries(timers).map(([value, label]) => h("option", { value, selected: Number(value) === chosen.timer }, label)));
    this.element = h("div", "seats", this.#rows, this.#resizers, h("label", "seat-row", say("Time for each move"), timer));
    this.#draw();
  }

  /** A seat whose name is left empty gets a usual one that is free. */
  names() {
    const names = this.chosen.seats.map((seat) => seat.name.trim());
    names.forEach((name, seat) => (names[seat] = name || freeName(names, seat)));
    return names;
  }

  plan() {
    return { bots: this.chosen.seats.map((seat) => seat.bot), timer: this.chosen.timer };
  }

  /** Follows a variant that changes the number of players. @param {Description} game */
  allow({ minPlayers, maxPlayers }) {
    const { seats } = this.chosen;
    Object.assign(this.free ?? {}, { minPlayers, maxPlayers });
    this.#setCount(Math.max(minPlayers, Math.min(maxPlayers, seats.length)));
    this.#draw();
  }

  /** @param {number} by */
  #resize(by) {
    this.#change(() => this.#setCount(this.chosen.seats.length + by));
  }

  /** @param {number} count */
  #setCount(count) {
    const { seats } = this.chosen;
    seats.splice(count);
    while (seats.length < count) seats.push({ name: freeName(this.names(), seats.length), bot: "" });
  }

  /** @param {() => unknown} edit */
  #change(edit) {
    edit();
    this.#draw();
    this.free?.onchange();
  }

  /** Adds and removes rows at the end, and leaves the others' controls alone. */
  #draw() {
    const [{ seats }, rows, names] = [this.chosen, this.#rows.children, this.names()];
    while (rows.length > seats.length) rows[rows.length - 1].remove();
    while (rows.length < seats.length) this.#rows.append(this.#row(seats[rows.length], rows.length));
    this.#rows.querySelectorAll("span.badge").forEach((badge, seat) => badge instanceof HTMLElement && fill(badge, emblem(names, names[seat])));
    const { minPlayers = 0, maxPlayers = 0 } = this.free ?? {};
    this.#resizers.hidden = minPlayers === maxPlayers;
    this.#more.disabled = seats.length >= maxPlayers;
    this.#fewer.disabled = seats.length <= minPlayers;
  }

  /** @param {SeatChoice} seat @param {number} i */
  #row(seat, i) {
    return h("div", "seat-row", h("span", "badge"),
      h("input", { value: seat.name, maxlength: 24, disabled: !this.free, autocomplete: "off", "aria-label": say("Name of seat {number}", i + 1), "data-id": `name ${i}`,
        oninput: (event) => this.#change(() => (seat.name = event.target.value)) }),
      h("select", { "aria-label": say("Who plays seat {number}", i + 1), "data-id": `bot ${i}`, onchange: (event) => this.#change(() => (seat.bot = event.target.value)) },
        ["", ...this.bots].map((bot) => h("option", { value: bot, selected: bot === seat.bot }, bot ? botLabel(bot) : say("Person")))));
  }
}

/** @param {string[]} taken @param {number} seat @returns {string} */
function freeName(taken, seat) {
  return taken.some((name) => name.toLowerCase() === usualName(seat)) ? freeName(taken, seat + 1) : usualName(seat);
}
