// Holds cards still during a race.
import { all, h } from "./dom.js";
import { values } from "./scene.js";

/** @typedef {{kind: string | undefined, width: number, height: number}} Spot */
/** @typedef {{className: string, cssText: string, spots: Spot[]}} Row as it was drawn when the race began */

/** @param {HTMLElement} piece */
const kindOf = (piece) => values.get(piece)?.piece?.kind;

/**
 * In a race a finger is already on its way to the next card. So the zones that are raced for stay
 * where they were on the screen, and a piece that is taken leaves a gap until the race is over.
 */
export class Steady {
  /** Each such zone by its name, with its row if it is one. @type {Map<string, Row | undefined>} */
  held = new Map();

  /** @param {HTMLElement} felt */
  constructor(felt) {
    this.felt = felt;
  }

  /** The zones on the felt, each by its own name and its seat's. */
  zones() {
    return new Map(all(this.felt, ".zone").map((zone) => [[zone.closest(".seat"), zone].map((part) => part?.getAttribute("aria-label")).join(), zone]));
  }

  /** @param {boolean} isRace @param {() => void} redraw */
  through(isRace, redraw) {
    if (!isRace) this.held.clear();
    const before = [...this.zones()].flatMap(([name, zone]) => (this.held.has(name) ? [{ name, was: zone.getBoundingClientRect() }] : []));
    redraw();
    if (!isRace) return;
    const zones = this.zones();
    for (const [name, zone] of zones) {
      if (this.held.has(name) || zone.querySelector(".live, .picked")) this.held.set(name, holdRow(zone, this.held.get(name)));
    }
    before.forEach(({ name, was }, i) => {
      const zone = zones.get(name);
      if (!zone) return;
      if (i === 0) this.felt.scrollTop += zone.getBoundingClientRect().top - was.top;
      const { left, top } = zone.getBoundingClientRect();
      zone.style.translate = `${was.left - left}px ${was.top - top}px`;
    });
  }
}

/** Keeps a row's size, which goes by its count, and its gaps. @param {HTMLElement} zone @param {Row | undefined} former @returns {Row | undefined} */
function holdRow(zone, former) {
  const [row] = all(zone, ".pieces");
  if (!row) return undefined;
  if (former) [row.className, row.style.cssText] = [former.className, former.cssText];
  return { className: row.className, cssText: row.style.cssText, spots: keepGaps(row, former?.spots ?? []) };
}

/** Puts a gap for each piece that has left a row. A new piece fills the first gap after its neighbour. @param {HTMLElement} row @param {Spot[]} spots */
function keepGaps(row, spots) {
  const pieces = all(row, ":scope > .piece[data-key]");
  const kept = spots.map((spot, i) => {
    const [next] = pieces;
    const isNew = next && !spots.slice(i).some(({ kind }) => kind === kindOf(next));
    if (next && (isNew || kindOf(next) === spot.kind)) return measure(/** @type {HTMLElement} */ (pieces.shift()));
    row.insertBefore(h("div", { class: "gap", "--width": `${spot.width}px`, "--height": `${spot.height}px` }), next ?? null);
    return spot;
  });
  return [...kept, ...pieces.map(measure)];
}

/** @param {HTMLElement} piece @returns {Spot} */
function measure(piece) {
  const { width, height } = getComputedStyle(piece);
  return { kind: kindOf(piece), width: parseFloat(width), height: parseFloat(height) };
}
