// Draws one piece: its face or its back, and what is written under it.
import { clueLines, knownColour } from "./clues.js";
import { briefly, reasonsFor, trendOf } from "./computed.js";
import { classes, h, words } from "./dom.js";
import { say } from "./language.js";
import { drawMarks, keyWords, shownKeys } from "./marks.js";
import { colourOf, emblem } from "./players.js";
import { bearingOf, drawEdges, edgeWords } from "./tiles.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** @param {Look | undefined} look */
export function picture(look) {
  if (look?.image) return h("img", { src: `pictures/${look.image.split("/").map(encodeURIComponent).join("/")}`, alt: "", draggable: "false" });
  return look?.icon;
}

/** A component's text, and that of any that a key of its names, such as its family. @param {Scene} scene @param {Component | undefined} kind */
function textsOf(scene, kind) {
  const named = Object.values(kind?.keys ?? {}).flatMap((id) => {
    const other = scene.kinds.get(id);
    return other?.text && other.id !== kind?.id ? [`${other.name}: ${other.text}`] : [];
  });
  const keys = kind && !kind.text ? shownKeys(scene, kind).map((entry) => keyWords(scene, entry)) : [];
  return [kind?.text ?? "", ...keys, ...named].filter(Boolean);
}

/** The fields of a piece that are worth printing on it. @param {Scene} scene @param {Piece} piece */
function notes(scene, piece) {
  return Object.entries(piece.fields ?? {}).flatMap(([id, value]) => {
    const field = scene.game.pieceFields?.find((field) => field.id === id);
    const label = field && field.label !== id ? field.label : words(id);
    return field?.look?.hidden || value.type === "hidden" ? [] : [value.type === "flag" ? label : `${label}: ${value.text}`];
  });
}

/** The computed values that a piece's face does not give: those that are modified, or not printed. @param {Piece} piece @param {Component | undefined} kind */
function tellingValues(piece, kind) {
  return (piece.computed ?? []).filter((variable) => !variable.look?.hidden && variable.value.type !== "hidden" && (trendOf(variable)
    || (variable.id !== kind?.look?.corner && (variable.value.type !== "flag" || variable.value.number))));
}

/** Whether a line under a piece needs a second one. @param {string} remark */
const isLong = (remark) => remark.length > 18;

/** @param {Piece} piece */
const reasons = (piece) => (piece.computed ?? []).map(reasonsFor).filter(Boolean);

/** The pieces that are attached to one, as tabs that can be clicked. @param {Scene} scene @param {Piece} host @returns {HTMLElement[]} */
function attachmentsOf(scene, host) {
  return (scene.attached.get(host.place) ?? []).flatMap((piece) => {
    const kind = scene.kinds.get(piece.kind ?? "");
    const label = say("{piece}, attached", kind?.name ?? say("Face down"));
    const tab = h("span", { class: "attached", "--tint": kind?.look.color, "aria-label": label, title: [label, ...textsOf(scene, kind)].join("\n") }, kind?.name ?? "✦");
    return [scene.mark(tab, { type: "piece", text: piece.name ?? "", piece }), ...attachmentsOf(scene, piece)];
  });
}

/**
 * Draws a card, a tile or a token, or its back.
 * @param {Scene} scene @param {Piece} piece @param {Zone} [zone] where it lies
 * @param {HTMLElement[]} [tabs] what is attached to it
 */
export function drawPiece(scene, piece, zone, tabs = []) {
  if (piece.silhouette) return h("div", { class: "piece silhouette", role: "img", "aria-label": say("A shadow") }, h("span", "art", picture(piece.silhouette)));
  const { players } = scene.game;
  const kind = scene.kinds.get(piece.kind ?? "");
  const onBoard = zone?.type === "board" ? (piece.owner ? "token" : "tile") : "card";
  const bearing = bearingOf(piece.facing, zone?.layout === "hex");
  const lie = piece.edges ? edgeWords(piece.edges) : piece.facing ? [`facing ${piece.facing}`] : piece.rotation ? [`turned ${piece.rotation}°`] : [];
  const shape = piece.edges ? "tile" : [kind?.look.shape, zone?.look?.shape].find((shape) => ["card", "tile", "token"].includes(shape ?? "")) ?? onBoard;
  const owner = piece.owner && (shape === "token" || piece.owner !== zone?.owner) ? piece.owner : "";
  const remarks = [...notes(scene, piece), ...clueLines(piece), piece.faceUp && zone?.owner && [zone.owner, "*"].includes(scene.view.viewer) && zone.pieces?.some((other) => !other.faceUp || zone.count === 1) ? say("Face up") : "", piece.remembered ? say("Known") : "", piece.assumed ? say("Assumed") : ""].filter(Boolean);
  const values = tellingValues(piece, kind);
  // A token has room only for what is modified, and for clues while it is face down. So has the top of a pile.
  const printed = kind && shape !== "token" ? shownKeys(scene, kind).map(([key]) => key) : [];
  const shownValues = values.filter((variable) => !printed.includes(variable.id) && (trendOf(variable) || (shape !== "token" && zone?.type !== "pile")));
  const shownRemarks = shape !== "token" ? remarks : kind ? [] : clueLines(piece);
  // A line may be cut short, so the player whom it names goes first.
  const signFor = (/** @type {string} */ remark) => Object.values(piece.fields ?? {}).filter(({ type, text }) => type === "player" && remark.endsWith(`: ${text}`)).slice(0, 1).map(({ text }) => emblem(players, text));
  const below = [...shownValues.map((variable) => h("span", trendOf(variable), briefly(variable))), ...shownRemarks.map((remark) => h("span", classes(isLong(remark) && "long"), signFor(remark), remark)), ...tabs];
  const label = [kind?.name ?? say("Face down"), owner && say("of {player}", owner), ...lie, ...values.map(briefly), ...remarks].filter(Boolean).join(", ");
  const element = h("div", {
    class: classes("piece", shape, !kind && "back", piece.remembered && "remembered", Boolean(kind?.text) && "wordy",
      piece.edges && "edged", piece.facing && "facing", Boolean(piece.rotation) && !(piece.facing && shape === "token") && "turned"),
    "--bearing": bearing === undefined ? undefined : `${bearing}deg`, "--rotation": piece.rotation && `${piece.rotation}deg`,
    "--tint": kind?.look.color ?? (shape === "token" && owner ? colourOf(players, owner) : knownColour(scene, piece) ?? zone?.look?.color),
    "--remarks": below.length + shownRemarks.filter(isLong).length + tabs.length / 2, "aria-label": label, title: [label, ...textsOf(scene, kind), ...reasons(piece)].join("\n"),
  });
  if (kind) element.append(...drawFace(scene, piece, kind, shape));
  else element.append(h("span", "art", picture(zone?.look) ?? "✦"));
  if (owner) element.append(emblem(players, owner));
  if (below.length) element.append(h("span", "remarks", below));
  return element;
}

/** A longer word is broken, since it would be too small to read on one line. */
const mostLetters = 13;

/** @param {string} text */
const glyphsIn = (text) => [...new Intl.Segmenter().segment(text)].length || 1;

/** A long name as a token has room for it: "Shadow 10" as "S10", and "Warden" as "Wa". @param {string} name */
function initials(name) {
  const parts = name.split(/\s+/);
  if (glyphsIn(name) <= 3) return name;
  return parts.length === 1 ? [...name].slice(0, 2).join("") : parts.slice(0, 3).map((part) => (/^\d+$/.test(part) ? part : [...part][0]?.toUpperCase())).join("");
}

/** What is printed on a piece. @param {Scene} scene @param {Piece} piece @param {Component} kind @param {string} shape */
function drawFace(scene, piece, kind, shape) {
  const art = picture(kind.look);
  const inCorner = piece.computed?.find((variable) => variable.id === kind.look?.corner);
  const corner = inCorner?.value.text ?? kind.keys?.[kind.look?.corner ?? ""];
  const large = (/** @type {HTMLElement | string} */ sign) => h("span", { class: "art", "--glyphs": typeof sign === "string" ? glyphsIn(sign) : 1 }, sign);
  if (piece.edges) return [drawEdges(piece.edges, scene.game.terrains ?? []), h("span", "badge", art ?? corner)];
  if (shape === "token") return [large(art ?? corner ?? initials(kind.name))];
  const isShort = [...kind.name].length <= 3;
  const sign = art ?? (isShort ? kind.name : corner);
  const longestWord = Math.max(...kind.name.split(/[\s-]/).map((word) => word.length));
  return [
    sign && large(sign),
    (art || !isShort) && h("span", { class: classes("name", longestWord > mostLetters && "broken"), "--letters": Math.min(longestWord, mostLetters) }, kind.name),
    corner && (art || isShort) && h("span", classes("corner", inCorner && trendOf(inCorner)), corner),
    drawMarks(scene, kind, piece),
    kind.text && h("span", classes("text", kind.text.length > 70 && "long"), kind.text),
  ].filter((part) => part instanceof HTMLElement);
}

/** A piece on the table, which can be clicked. @param {Scene} scene @param {Piece} piece @param {Zone} zone */
export function placePiece(scene, piece, zone) {
  return scene.mark(drawPiece(scene, scene.peeks.get(piece.place) ?? piece, zone, attachmentsOf(scene, piece)), { type: "piece", text: piece.name ?? "", piece });
}

/** A piece's whole text, for those that are drawn too small for it. @param {Scene} scene @param {Piece} piece */
export function explainPiece(scene, piece) {
  const kind = scene.kinds.get(piece.kind ?? "");
  const texts = [...textsOf(scene, kind), ...reasons(piece)];
  const isCutShort = piece.place && kind && !picture(kind.look) && !piece.edges && glyphsIn(kind.name) > 3 && (piece.owner || kind.look.shape === "token");
  return kind && (texts.length > 0 || isCutShort) && h("div", "explained", h("span", "art", picture(kind.look)), h("div", {},
    h("strong", {}, kind.name), " ", h("small", {}, [kind.list, kind.origin === "house" && say("house data"), ...notes(scene, piece)].filter(Boolean).join(" · ")),
    texts.map((text) => h("p", {}, text))));
}
