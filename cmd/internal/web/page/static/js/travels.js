// Pieces have no ids. A journey is pieced together from what the viewer was told: a Fireball that
// leaves the stack is taken for the Fireball that has just come there, and any back for any other.

import { fill, h } from "./dom.js";
import { drawPiece } from "./pieces.js";
import { values } from "./scene.js";
import { isStacked } from "./survey.js";

/** @typedef {import("./survey.js").Survey} Survey */
/** @typedef {import("./survey.js").Box} Box */
/**
 * @typedef {object} Journey
 * @property {Beat[]} legs those that it has not finished
 * @property {Piece} [piece] as it was last drawn
 * @property {Box} [box] where it is now
 * @property {HTMLElement} [standIn] what is drawn for it until it arrives
 */

/** The pieces that are on their way. */
export class Travels {
  /** @type {Journey[]} */
  journeys = [];

  /** @param {HTMLElement} layer */
  constructor(layer) {
    this.layer = layer;
  }

  /** Adds a leg to a journey, or starts one. @param {Beat} beat @param {Survey} before @returns {Beat | undefined} the leg before it */
  plan(beat, before) {
    const { from } = beat;
    const endsThere = this.journeys.filter(({ legs }) => {
      const end = legs.at(-1)?.to;
      return from && end && before.homeOf(end) === before.homeOf(from) && (end.kind === from.kind || (!end.kind && end.place === from.place));
    });
    const begun = endsThere.find(({ legs }) => legs.at(-1)?.to?.place === from?.place) ?? endsThere.at(-1);
    if (begun) return begun.legs[begun.legs.push(beat) - 2];
    const element = from && before.claim(from);
    /** @type {Journey} */
    const journey = { legs: [beat], box: element ? before.boxOf(element) : from && before.roughly(from), piece: element && values.get(element)?.piece };
    this.journeys.push(journey);
    // A hand has closed up already, so there is no room to wait in it.
    if (from && element && journey.box && !isStacked(element) && before.zoneOf(from)?.type !== "hand") this.stand(journey, journey.piece ?? {}, before, journey.box);
    return undefined;
  }

  /** Draws a journey's stand-in. @param {Journey} journey @param {Piece} piece @param {Survey} survey @param {Box} box */
  stand(journey, piece, survey, box) {
    const [{ from, to }] = journey.legs;
    const zones = [to, from].map((end) => end && survey.zoneOf(end));
    const { kind, owner, edges, rotation, facing } = piece;
    const drawn = drawPiece(survey.scene, { kind, owner, edges, rotation, facing }, zones.find((zone) => zone?.type === "board") ?? zones.find((zone) => zone?.look) ?? zones[0]);
    const standIn = (journey.standIn ??= h("div", "stand-in"));
    standIn.style.cssText = `left: ${box.x}px; top: ${box.y}px; --card: ${box.width}px; --token: ${Math.min(box.width, 56)}px`;
    this.layer.append(fill(standIn, drawn));
    return standIn;
  }

  /** Hides the pieces that have not arrived, and finds where each will. @param {Survey} now */
  veil(now) {
    return new Map(this.journeys.toReversed().map((journey) => {
      const end = journey.legs.at(-1)?.to;
      const element = end && now.claim(end);
      if (element && (!isStacked(element) || (end.kind && !element.matches(".heaped")))) element.classList.add("awaited");
      return [journey, element];
    }));
  }

  /**
   * Sends pieces off one after another.
   * @param {Beat[]} beats @param {Survey} now @param {number} each how long one is in the air
   * @param {number} whole when the last has landed @param {() => void} onLanding
   */
  fly(beats, now, each, whole, onLanding) {
    const ends = this.veil(now);
    for (const [i, beat] of beats.entries()) {
      const journey = this.journeys.find(({ legs }) => legs.includes(beat));
      if (!journey) continue;
      const end = journey.legs.at(-1) === beat ? ends.get(journey) : undefined;
      const [from, to] = [journey.box, end ? now.boxOf(end) : beat.to && this.beside(now.roughly(beat.to))];
      const faces = [end && values.get(end)?.piece, journey.piece, beat.to, beat.from];
      journey.piece = faces.find((piece) => piece?.kind && piece.kind === (beat.to ?? beat.from)?.kind) ?? {};
      journey.box = to;
      const land = () => {
        journey.legs = journey.legs.filter((leg) => leg !== beat);
        if (!journey.legs.length || !to) journey.standIn?.remove();
        this.journeys = this.journeys.filter(({ legs }) => legs.length);
        onLanding();
      };
      const at = to ?? from;
      if (!at) {
        land();
        continue;
      }
      const start = from && to ? { translate: `${from.x - to.x}px ${from.y - to.y}px`, scale: from.width / to.width } : to ? { opacity: 0, scale: 1.6 } : {};
      const timing = { duration: each, delay: (i * (whole - each)) / Math.max(1, beats.length - 1), easing: "cubic-bezier(.3, 0, .2, 1)" };
      this.stand(journey, journey.piece, now, at).animate([start, to ? { translate: "0 0", scale: 1, opacity: 1 } : { opacity: 0, scale: 0.5 }], { ...timing, fill: "both" }).onfinish = land;
    }
  }

  /** Shifts a box so that pieces which stop in one zone can all be seen. @param {Box | undefined} box */
  beside(box) {
    while (box && this.journeys.some((other) => other.legs.length > 1 && other.box?.x === box?.x && other.box?.y === box?.y)) box = { ...box, x: box.x + box.width / 4 };
    return box;
  }

  /** @param {Piece} piece @param {Survey} now */
  elementOf(piece, now) {
    const waits = (/** @type {Journey} */ { legs: [{ from }], standIn }) => standIn && from?.place === piece.place && from?.kind === piece.kind;
    return this.journeys.find(waits)?.standIn?.firstElementChild ?? now.claim(piece);
  }

  /** Makes the pieces that a line names stand out. @param {Beat[]} beats @param {Survey} now */
  pointAt(beats, now) {
    for (const { piece } of beats.flatMap((beat) => beat.values ?? [])) {
      if (piece) this.elementOf(piece, now)?.animate({ scale: [1, 1.16, 1.16, 1], filter: ["none", "drop-shadow(0 0 .7rem #fff)", "drop-shadow(0 0 .7rem #fff)", "none"] }, 700);
    }
  }

  /** @param {Beat[]} beats @param {Survey} now @param {number} ms */
  turn(beats, now, ms) {
    for (const { piece } of beats.flatMap((beat) => beat.values ?? [])) {
      if (piece) this.elementOf(piece, now)?.animate({ transform: ["rotateY(90deg)", "none"] }, ms);
    }
  }

  clear() {
    this.journeys = [];
  }
}
