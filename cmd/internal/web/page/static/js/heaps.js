// Equal pieces that are drawn as one stack with a count.
import { h } from "./dom.js";
import { isList, keyOf } from "./draft.js";
import { drawPiece, placePiece } from "./pieces.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** Draws the pieces of a zone or a cell, with each heap as one stack. @param {Scene} scene @param {Piece[]} pieces @param {Zone} zone */
export function placePieces(scene, pieces, zone) {
  const elements = [];
  for (let at = 0; at < pieces.length;) {
    const heap = pieces.slice(at, at + (pieces[at].heap ?? 1));
    at += heap.length;
    if (heap.length === 1 || heap.some((piece) => scene.peeks.has(piece.place))) elements.push(...heap.map((piece) => placePiece(scene, piece, zone)));
    else elements.push(...placeHeap(scene, heap.map((piece) => ({ type: "piece", text: piece.name ?? "", piece })), zone));
  }
  return elements;
}

/**
 * A click on a heap picks one of its pieces. Where several may be picked, each is laid
 * beside the heap, and a click there puts it back.
 * @param {Scene} scene @param {Value[]} values equal pieces @param {Zone} [zone]
 */
export function placeHeap(scene, values, zone) {
  const { draft } = scene;
  const members = values.map((value) => ({ value, ...scene.count(value) }));
  const picked = members.filter((member) => draft && draft.indexOf(member) >= 0);
  const keys = new Set(members.map(({ key }) => key));
  const takesSeveral = picked.length > 0 && (draft?.fits() ?? []).some(({ offer }) =>
    (offer.fields ?? []).filter((field) => field.choices?.some((choice) => keys.has(keyOf(choice.value)))).some((field, i) => i > 0 || (isList(field) && field.max > 1)));
  const beside = takesSeveral ? picked : [];
  const left = members.filter((member) => !beside.includes(member));
  const top = (takesSeveral ? undefined : picked[0]) ?? left.find(({ key }) => scene.targets?.live.has(key)) ?? left[0];
  const draw = (/** @type {typeof top} */ member) => scene.mark(drawPiece(scene, member.value.piece ?? {}, zone), member.value, member.copy);
  return [...(top ? [withCount(draw(top), left.length)] : []), ...beside.map(draw)];
}

/** @param {HTMLElement} element @param {number} count */
function withCount(element, count) {
  if (count < 2) return element;
  element.classList.add("heaped");
  element.setAttribute("aria-label", `${element.getAttribute("aria-label")} ×${count}`);
  element.append(h("span", { class: "copies", "aria-hidden": "true" }, `×${count}`));
  return element;
}
