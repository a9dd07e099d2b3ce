// Draws a zone: as a pile, as a fan of cards, or as cells.
import { drawClues, knownInPile } from "./clues.js";
import { classes, h, words } from "./dom.js";
import { placePieces } from "./heaps.js";
import { say } from "./language.js";
import { drawMap } from "./maps.js";
import { drawPiece, placePiece } from "./pieces.js";

/** @typedef {import("./scene.js").Scene} Scene */

const mostBacks = 8;
/** More cards than this are drawn smaller, if they have no text to read. */
const mostPlain = 4;

/** Piles that the viewer has spread out, by path. @type {Set<string>} */
export const spread = new Set();

/** @param {string} path @param {string} text @returns {Value} */
const place = (path, text) => ({ type: "place", id: path, text });

/** Draws a zone, unless it is hidden or an empty one that needs no room. @param {Scene} scene @param {Zone} zone */
export function drawZone(scene, zone) {
  const isTarget = scene.isInPlay(place(zone.path, ""));
  const keepsItsRoom = zone.cells || zone.look?.shape === "stack" || (zone.look?.shape && !zone.owner);
  if (zone.look?.hidden || !(zone.count || keepsItsRoom || isTarget)) return null;
  const isSpread = spread.has(zone.path) || zone.pieces?.some((piece) => scene.isInPlay({ type: "piece", text: "", piece }));
  const form = zone.cells ? "cells" : zone.type === "pile" && !isSpread ? "pile" : zone.look?.shape === "stack" ? "stack" : "fan";
  const contents = { cells, pile, fan, stack: fan }[form](scene, zone);
  const canSpread = zone.type === "pile" && (zone.pieces?.length ?? 0) > 1;
  return h("section", { class: classes("zone", `as-${form}`, `type-${zone.type}`), "aria-label": zone.label, "--tint": zone.look?.color },
    h("h3", {}, zone.label === zone.id ? words(zone.id) : zone.label, zone.count > 1 && form === "fan" && h("span", "count", zone.count),
      canSpread && h("button", { type: "button", class: "spread", "data-spread": zone.path, "data-id": `spread ${zone.path}`, "aria-expanded": String(spread.has(zone.path)) },
        spread.has(zone.path) ? say("close") : say("look"))),
    zone.cells && !isTarget ? contents : scene.mark(contents, place(zone.path, zone.label)),
    drawClues([...(zone.type === "pile" ? knownInPile(zone) : []), ...(zone.clues ?? [])]));
}

/** @param {Scene} scene @param {Zone} zone */
function pile(scene, zone) {
  const [top] = zone.pieces ?? [];
  const isTop = top && (zone.pieces?.length === zone.count || top.place?.endsWith(".1"));
  return h("div", { class: classes("heap", zone.count > 1 && "thick"), "aria-label": `${zone.label}: ${zone.count}` },
    !zone.count ? h("div", "piece card ghost") : isTop ? placePiece(scene, top, zone) : drawPiece(scene, {}, zone),
    zone.count > 0 && h("span", "count", zone.count));
}

/** @param {Scene} scene @param {Zone} zone */
function fan(scene, zone) {
  const known = zone.pieces ?? [];
  const unseen = Math.min(zone.count - known.length, mostBacks);
  const drawn = placePieces(scene, known, zone);
  const isPlain = drawn.length > mostPlain && drawn.every((piece) => piece.matches(".card:not(.wordy)"));
  return h("div", { class: classes("pieces", isPlain && "plain"), "--cards": drawn.length }, drawn,
    unseen > 0 && h("div", "backs", Array.from({ length: unseen }, () => drawPiece(scene, {}, zone))),
    !zone.count && h("div", `piece ghost ${zone.look?.shape === "token" || zone.look?.shape === "tile" ? zone.look.shape : "card"}`, h("span", "art", zone.look?.icon)));
}

/** @param {Scene} scene @param {Zone} zone */
function cells(scene, zone) {
  if (zone.layout) return drawMap(scene, zone);
  const { columns, cells = [] } = zone;
  const drawn = cells.map((cell) => {
    const label = [cell.id, ...(cell.pieces ?? []).map((piece) => piece.name ?? say("face down"))].join(", ");
    const pieces = placePieces(scene, cell.pieces ?? [], zone);
    const tokens = pieces.filter((piece) => piece.classList.contains("token"));
    return scene.mark(h("div", { class: "cell", "aria-label": label }, h("span", { class: "cell-name", "aria-hidden": "true" }, cell.id.replaceAll("-", " ")),
      pieces.filter((piece) => !tokens.includes(piece)), tokens.length > 0 && h("div", "tokens", tokens)), place(cell.path, cell.id));
  });
  const shape = zone.look?.shape && `of-${zone.look.shape}`;
  if (!columns) return h("div", { class: classes("slots", shape), "--cells": cells.length }, drawn);
  const ruler = (/** @type {string} */ name) => h("span", { class: "ruler", "aria-hidden": "true" }, name);
  return h("div", { class: classes("grid", shape), "--columns": columns, "--rows": Math.ceil(cells.length / columns) },
    ruler(""), cells.slice(0, columns).map(({ id }) => ruler(id.replace(/\d+$/, ""))),
    drawn.flatMap((cell, i) => (i % columns ? [cell] : [ruler(cells[i].id.replace(/^\D+/, "")), cell])));
}
