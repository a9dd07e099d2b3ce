// The captions of the story: a line of the log, a die, or sealed answers side by side.
import { h } from "./dom.js";
import { drawPiece } from "./pieces.js";
import { colourOf, emblem, nameplate } from "./players.js";

/** @typedef {import("./scene.js").Scene} Scene */

const mostBeside = 3;
const pips = ["", "4", "26", "246", "0268", "02468", "023568"];

/** How long a caption is up, in milliseconds. @param {Beat} beat */
export const readingTime = ({ type, text = "" }) => (type === "sealed" ? 1900 : type === "say" ? Math.min(1400, 500 + 16 * text.length) : 1100);

/** The faces that a line names. @param {Scene} scene @param {Beat} beat */
function facesOf(scene, { values = [] }) {
  const kinds = values.map((value) => value.piece?.kind ?? (value.type === "id" ? value.id : undefined));
  return kinds.flatMap((kind, i) => (scene.kinds.has(kind ?? "") ? [drawPiece(scene, { kind, owner: scene.kinds.get(kind ?? "")?.look.shape === "token" ? values[i].piece?.owner : undefined })] : []));
}

/** @param {Scene} scene @param {Value} face */
export function drawDie(scene, face) {
  const spots = face.type === "number" && pips[face.number ?? 0];
  if (spots) return h("span", "die pips", [..."012345678"].map((spot) => h("i", spots.includes(spot) ? "pip" : "")));
  return h("span", "die", face.type === "player" ? emblem(scene.game.players, face.text) : face.type === "hidden" ? "?" : scene.iconOf(face.id ?? "") ?? face.text);
}

/** One player's answer, among those that are opened together. @param {Scene} scene @param {Beat} beat */
function drawAnswer(scene, beat) {
  const { players } = scene.game;
  const { player = "", values = [] } = beat;
  const plain = values.filter((value) => value.type === "number" || value.type === "hidden" || (value.type === "id" && !scene.kinds.has(value.id ?? "")));
  return h("div", { class: "answer", "--player": colourOf(players, player) }, nameplate(players, player),
    h("div", "faces", plain.map((value) => h("strong", {}, value.type === "hidden" ? "?" : value.text)), facesOf(scene, beat)), h("p", {}, beat.text));
}

/** Tells one line, or several sealed answers side by side. @param {Scene} scene @param {Beat[]} beats @param {HTMLElement} skip */
export function drawCaption(scene, beats, skip) {
  const [beat] = beats;
  if (beat.type === "sealed") return h("div", "caption opened", h("div", "answers", beats.map((answer) => drawAnswer(scene, answer))), skip);
  const faces = beat.type === "roll" ? (beat.values ?? []).map((face) => drawDie(scene, face)) : facesOf(scene, beat).slice(0, beat.type === "say" ? mostBeside : undefined);
  return h("div", `caption of-${beat.type}`, faces.length > 0 && h("div", "faces", faces), h("p", {}, beat.player && emblem(scene.game.players, beat.player), beat.text), skip);
}
