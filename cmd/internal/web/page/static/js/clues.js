// What a seat knows of pieces that it cannot see.
import { h } from "./dom.js";
import { say } from "./language.js";

/** The colour that all the kinds have which a piece's clues leave. @param {import("./scene.js").Scene} scene @param {Piece} piece */
export function knownColour(scene, { clues }) {
  if (!clues) return undefined;
  const left = [...scene.kinds].filter(([id]) => clues.every((clue) => clue.kinds.includes(id) === clue.least > 0));
  const colours = new Set(left.map(([, kind]) => kind.look.color));
  return colours.size === 1 ? [...colours][0] : undefined;
}

/** A piece's clues, in lines that are short enough to go under it. @param {Piece} piece */
export function clueLines({ clues, kind }) {
  const lines = (clues ?? []).flatMap((clue) => clue.text.split(/(?<=,) | (?=or )/));
  return kind && lines.length ? [say("All know:"), ...lines] : lines;
}

/** More known pieces than this are left to the pile's "look" button. */
const mostInPile = 4;

/** Says where the known pieces lie in a pile that is partly unknown. The top one is drawn. @param {Zone} zone */
export function knownInPile({ pieces = [], count }) {
  if (pieces.length === count || pieces.length > mostInPile) return [];
  return pieces.flatMap(({ name, place }) => {
    const depth = Number(place?.split(".").pop());
    return depth > 1 ? [{ text: depth === count ? say("{piece} is at the bottom", name) : say("{piece} is {number} from the top", name, depth) }] : [];
  });
}

/** Lists what is known that no one piece can show. @param {{text: string}[]} clues */
export function drawClues(clues) {
  return clues.length > 0 && h("ul", { class: "clues", "aria-label": say("Known") }, clues.map((clue) => h("li", {}, say("Known: {clue}", clue.text))));
}
