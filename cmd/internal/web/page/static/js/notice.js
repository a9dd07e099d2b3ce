// Tells a player why a click or a move did not count.
import { messageOf, Refused } from "./api.js";
import { all, fill, h } from "./dom.js";
import { say } from "./language.js";
import { citation } from "./room.js";
import { reasonOf } from "./wording.js";

/** How long it is said that a move did not count. In a race the next question may come at once. */
const missTime = 8000;

/** The rules that every game has. They say nothing that the reason does not. */
const ownRules = ["turn", "move", "game-over"];

/** What the room's note says at a live table, and for how long. */
export class Notice {
  /** @param {HTMLElement} note */
  constructor(note) {
    this.note = note;
  }

  /** Clears all but the word that a move did not count. */
  clear() {
    fill(this.note, all(this.note, ".missed"));
  }

  /** Clears what a working server has outdated. */
  recover() {
    for (const problem of all(this.note, ".problem")) problem.remove();
  }

  /** @param {{rule?: Rule, why?: string}} reason */
  explain({ rule, why }) {
    fill(this.note, all(this.note, ".explained"), rule && !ownRules.includes(rule.id) ? citation(rule, why) : h("div", "citation", h("strong", {}, why)));
  }

  /** @param {unknown} error */
  complain(error) {
    if (error instanceof Refused && error.refusal) this.explain({ rule: error.refusal.rule, why: reasonOf(error.refusal) });
    else fill(this.note, h("p", "problem", messageOf(error)));
  }

  /** Says that a move in a race did not count. @param {string} name */
  miss(name) {
    const line = h("strong", "missed", name ? say("Too late: {move} did not count.", name) : say("Too late: your move did not count."));
    fill(this.note, all(this.note, ".missed").slice(-1), line);
    setTimeout(() => line.remove(), missTime);
  }
}
