// Shows the pieces that a seat sees only once.
import { classes, fill, h } from "./dom.js";
import { say, sayCount } from "./language.js";
import { drawPiece } from "./pieces.js";

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** A glimpse comes only once, so it waits until the page can be seen. */
async function untilVisible() {
  while (document.hidden) await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true }));
}

/**
 * Shows pieces for a moment: those in a board's cells where they lie, and others passing by one at a time.
 * @param {import("./scene.js").Scene} scene @param {Value[]} glimpsed @param {number} ms for each piece
 * @param {(pieces: Piece[]) => void} peek turns pieces up on the felt
 */
export async function showGlimpse(scene, glimpsed, ms, peek) {
  const pieces = glimpsed.map((value) => value.piece ?? { kind: value.id });
  const onBoards = new Set(scene.view.zones.flatMap((zone) => (zone.look?.hidden ? [] : zone.cells ?? []).map((cell) => cell.path)));
  await untilVisible();
  if (pieces.every((piece) => onBoards.has(piece.place ?? ""))) {
    peek(pieces);
    await pause(ms * (pieces.length + 2));
    return peek([]);
  }
  const stage = h("div", { class: "stage", "aria-live": "assertive", "--ms": `${ms}ms` }, h("h2", {}, say("Watch closely")));
  const count = h("p", {}, sayCount(pieces.length, "{n} will pass by, once", "{n} will pass by, once"));
  const curtain = h("div", classes("glimpse", pieces.some((piece) => piece.silhouette) && "shadows"), stage, count);
  document.body.append(curtain);
  await pause(2 * ms);
  for (const [i, piece] of pieces.entries()) {
    await untilVisible();
    fill(stage, drawPiece(scene, { kind: piece.kind, silhouette: piece.silhouette }));
    fill(count, say("{number} of {last}", i + 1, pieces.length));
    await pause(ms);
  }
  curtain.remove();
}
