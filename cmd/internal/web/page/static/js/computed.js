import { words } from "./dom.js";
import { inSentence, say } from "./language.js";

/** @param {Variable} variable */
export const labelOf = (variable) => (variable.label === variable.id ? words(variable.id) : variable.label);

/** Whether modifiers have raised a value, lowered it, or changed it otherwise. @param {Variable} variable */
export function trendOf({ value, base }) {
  if (!base || base.text === value.text) return "";
  if (value.type !== "number") return "changed";
  return (value.number ?? 0) > (base.number ?? 0) ? "raised" : "lowered";
}

/** The sign for a trend, so that it does not rest on colour. @param {Variable} variable */
export const signOf = (variable) => ({ "": "", raised: "▲", lowered: "▼", changed: "✱" })[trendOf(variable)];

/** A value in a few words: "Power 3▲", or "Flying". @param {Variable} variable */
export function briefly(variable) {
  const { value } = variable;
  const text = value.type !== "flag" ? `${labelOf(variable)} ${value.text}` : value.number ? labelOf(variable) : say("No {label}", inSentence(labelOf(variable)));
  return text + signOf(variable);
}

/** How a modified value comes about, or nothing. @param {Variable} variable */
export function reasonsFor(variable) {
  return variable.why ? `${labelOf(variable)} ${variable.value.text}: ${[variable.base?.text, ...variable.why].filter(Boolean).join(", ")}` : "";
}

/**
 * Takes attached pieces out of their zones, since they are drawn with their hosts.
 * @param {View} view
 * @returns {{view: View, attached: Map<string | undefined, Piece[]>}} the pieces by their hosts' places
 */
export function gatherAttached(view) {
  const piecesOf = (/** @type {Zone} */ zone) => [...(zone.pieces ?? []), ...(zone.cells ?? []).flatMap((cell) => cell.pieces ?? [])];
  const drawn = new Set(view.zones.filter((zone) => !zone.look?.hidden && zone.type !== "pile").flatMap(piecesOf).map((piece) => piece.place));
  /** @type {Map<string | undefined, Piece[]>} */
  const attached = new Map();
  const zones = view.zones.map((zone) => {
    // One that lies on a board is drawn on its cell.
    const leaving = (zone.pieces ?? []).filter((piece) => piece.attachedTo && drawn.has(piece.attachedTo));
    for (const piece of leaving) attached.set(piece.attachedTo, [...(attached.get(piece.attachedTo) ?? []), piece]);
    return leaving.length ? { ...zone, count: zone.count - leaving.length, pieces: zone.pieces?.filter((piece) => !leaving.includes(piece)) } : zone;
  });
  return { view: { ...view, zones }, attached };
}
