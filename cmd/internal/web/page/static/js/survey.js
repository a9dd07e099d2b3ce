// Tells the story where its pieces are on the screen.
import { all } from "./dom.js";
import { zoneAt } from "./places.js";
import { values } from "./scene.js";

/** @typedef {{x: number, y: number, width: number}} Box a middle and a width, measured from the top left of all that the felt scrolls over */

/** Finds where things are on the felt as it is drawn now. A piece's home is its cell, or else its zone. */
export class Survey {
  /** Pieces that already stand for one of the story's. @type {Set<HTMLElement>} */
  claimed = new Set();

  /** @param {HTMLElement} felt @param {import("./scene.js").Scene} scene */
  constructor(felt, scene) {
    this.felt = felt;
    this.scene = scene;
  }

  /** @param {Piece} piece */
  zoneOf({ place }) {
    return zoneAt(this.scene.view, place);
  }

  /** @param {Piece} piece */
  isOnBoard(piece) {
    return this.zoneOf(piece)?.type === "board";
  }

  /** The path of a piece's home: "grid.a1" for "grid.a1.2", and "red.items" for "red.items.2". @param {Piece} piece */
  homeOf(piece) {
    const zone = this.zoneOf(piece);
    const cell = zone?.cells && piece.place?.slice(zone.path.length + 1).split(".")[0];
    return cell ? `${zone.path}.${cell}` : zone?.path ?? "";
  }

  /** @param {string} key @returns {HTMLElement | undefined} */
  drawn(key) {
    return all(this.felt, `[data-key="${CSS.escape(key)}"]`)[0];
  }

  /** @param {Piece} piece */
  cellOf(piece) {
    return this.isOnBoard(piece) ? this.drawn(`place ${this.homeOf(piece)}`) : undefined;
  }

  /** Claims an element that looks like a piece in its home. Rows close up, so its place may have shifted. @param {Piece} piece */
  claim(piece) {
    const home = this.drawn(`place ${this.homeOf(piece)}`);
    const pieceOf = (/** @type {HTMLElement} */ element) => values.get(element)?.piece ?? {};
    const free = home ? all(home, ".piece:not(.ghost, .preview *)").filter((element) => !this.claimed.has(element)).reverse() : [];
    const alike = free.filter((element) => pieceOf(element).kind === piece.kind);
    const found = alike.find((element) => pieceOf(element).place === piece.place) ?? alike[0]
      // It may have been turned over since.
      ?? free.find((element) => !(piece.kind && pieceOf(element).kind) && [piece.place, undefined].includes(pieceOf(element).place));
    if (found && !isStacked(found)) this.claimed.add(found);
    return found;
  }

  /** Where a piece that is not drawn would be: in its home, or else with the player who has that. @param {Piece} piece @returns {Box | undefined} */
  roughly(piece) {
    const home = this.drawn(`place ${this.homeOf(piece)}`);
    if (home) return { ...this.boxOf(home), width: (all(home, ".piece")[0] ?? home).offsetWidth };
    const seat = all(this.felt, ".seat").find((seat) => seat.getAttribute("aria-label") === this.zoneOf(piece)?.owner);
    return seat && { ...this.boxOf(seat), width: 40 };
  }

  /** @param {HTMLElement} element @returns {Box} */
  boxOf(element) {
    const [box, felt] = [element.getBoundingClientRect(), this.felt.getBoundingClientRect()];
    return { x: box.x + box.width / 2 - felt.x + this.felt.scrollLeft, y: box.y + box.height / 2 - felt.y + this.felt.scrollTop, width: element.offsetWidth };
  }
}

/** Whether an element stands for more pieces than one. @param {HTMLElement} element */
export const isStacked = (element) => element.matches(".heaped, .heap.thick > *");
