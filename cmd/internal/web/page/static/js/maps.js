// Boards whose cells have positions: hexagons, boards that grow, and cells with links.
import { classes, h, words } from "./dom.js";
import { keyOf } from "./draft.js";
import { placePieces } from "./heaps.js";
import { drawPiece } from "./pieces.js";
import { colourOf, nameplate } from "./players.js";
import { values } from "./scene.js";
import { bearingOf, cellPicture, cornersOf, svg } from "./tiles.js";
import { chosenTurn } from "./turning.js";
import { Zoom } from "./zoom.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./tiles.js").Point} Point */

/** Where each cell's middle is, in cell widths. @param {Zone} zone @returns {Map<string, Point>} */
function pointsOf({ cells = [], layout }) {
  let [across, down] = [1, layout === "hex" ? Math.sqrt(3) / 2 : 1];
  if (layout === "links") {
    // Each cell needs room for its name, and to the nearest that it is linked with for the link's length.
    let nearest = Infinity;
    cells.forEach((a, i) => cells.slice(i + 1, i + 500).forEach((b) => (nearest = Math.min(nearest, Math.hypot((a.x ?? 0) - (b.x ?? 0), (a.y ?? 0) - (b.y ?? 0))))));
    across = down = Number.isFinite(nearest) ? 1.7 / nearest : 1;
  }
  return new Map(cells.map((cell) => [cell.id, [(cell.x ?? 0) * across, (cell.y ?? 0) * down]]));
}

/** Draws a board whose cells have positions. @param {Scene} scene @param {Zone} zone */
export function drawMap(scene, zone) {
  const points = pointsOf(zone);
  const rulers = drawRulers(zone, points);
  const margin = rulers.length ? (zone.sides ? 1.25 : 1.05) : zone.layout === "square" ? 0.55 : 0.8;
  const [[left, width], [top, height]] = [0, 1].map((axis) => {
    const along = [...points.values()].map((point) => point[axis]).sort((a, b) => a - b);
    return [(along[0] ?? 0) - margin, (along.at(-1) ?? 0) - (along[0] ?? 0) + 2 * margin];
  });
  const subject = subjectOf(scene, zone);
  const sheet = h("div", "sheet",
    svg("svg", { class: "ink", viewBox: `${left} ${top} ${width} ${height}`, "aria-hidden": "true" }, ...drawLinks(zone, points), ...drawSides(scene, zone, points), ...rulers),
    (zone.cells ?? []).map((cell) => {
      const [x, y] = points.get(cell.id) ?? [0, 0];
      return drawCell(scene, zone, cell, [x - left, y - top], cell === subject);
    }));
  const pane = h("div", { class: classes("map", `of-${zone.layout}`, zone.grows && "growing"), "--columns": width, "--rows": height }, sheet);
  return h("div", "atlas", pane, h("div", "key", drawKey(scene, zone), h("span", "zooms", new Zoom(zone.path, pane, sheet, { left, top, width, height }).buttons())));
}

/** The first lit thing, or if that is on a map the one nearest its middle, so that the map need not jump. @param {HTMLElement[]} lit */
export function leastScroll(lit) {
  const map = lit[0].closest(".map");
  if (!map) return lit[0];
  const pane = map.getBoundingClientRect();
  const offCentre = (/** @type {Element} */ element) => {
    const { left, right, top, bottom } = element.getBoundingClientRect();
    return Math.hypot((left + right - pane.left - pane.right) / pane.width, (top + bottom - pane.top - pane.bottom) / pane.height);
  };
  return lit.filter((element) => map.contains(element)).reduce((best, element) => (offCentre(element) < offCentre(best) ? element : best));
}

/** The cell that the question is about: the last one clicked, or else one that its prompt names. @param {Scene} scene @param {Zone} zone */
function subjectOf({ draft }, { cells = [] }) {
  const named = Object.values(draft?.question.prompt?.args ?? {}).map(keyOf);
  const keysOf = (/** @type {Cell} */ cell) => [keyOf({ type: "place", id: cell.path, text: "" }), ...(cell.pieces ?? []).map((piece) => keyOf({ type: "piece", text: "", piece }))];
  for (const key of [...named, ...(draft?.clicks ?? []).map((click) => click.key)].reverse()) {
    const cell = cells.find((cell) => keysOf(cell).includes(key));
    if (cell) return cell;
  }
  return undefined;
}

/** @param {Scene} scene @param {Zone} zone @param {Cell} cell @param {Point} point @param {boolean} isSubject */
function drawCell(scene, zone, cell, [x, y], isSubject) {
  const value = { type: "place", id: cell.path, text: cell.id };
  const pieces = placePieces(scene, cell.pieces ?? [], zone);
  const tokens = pieces.filter((piece) => piece.matches(".token:not(.facing)"));
  // A tile with no colour of its own takes its owner's, so that each side can be seen at a glance.
  for (const piece of pieces) {
    const owner = values.get(piece)?.piece?.owner;
    if (owner && owner !== zone.owner && !piece.style.getPropertyValue("--tint")) piece.style.setProperty("--tint", colourOf(scene.game.players, owner));
  }
  const flat = pieces.filter((piece) => !piece.matches(".token"));
  const isPicked = scene.draft?.clicks.some((click) => click.key === keyOf(value));
  const turned = isSubject ? chosenTurn(scene.draft)?.turned : undefined;
  const label = [cell.id, ...pieces.map((piece) => piece.getAttribute("aria-label"))].join(", ");
  return scene.mark(h("div", { class: classes("cell", isSubject && !isPicked && "subject", turned && "turning"), "aria-label": label, title: cell.id, "--x": x, "--y": y },
    zone.layout === "hex" && cellPicture("outline", svg("polygon", { points: cornersOf(6).join(" ") })),
    h("span", { class: "cell-name", "aria-hidden": "true" }, zone.layout === "links" ? words(cell.id) : cell.id),
    flat, pieces.filter((piece) => piece.matches(".token.facing")), tokens.length > 0 && h("div", "tokens", tokens),
    flat.length > 1 && h("span", "height", flat.length),
    turned && h("div", "preview", drawPiece(scene, turned, zone)),
    isSubject && drawDirections(scene, zone)), value);
}

/** The directions that can be chosen, as arrows round a cell. @param {Scene} scene @param {Zone} zone */
function drawDirections(scene, zone) {
  const choices = (scene.draft?.fits() ?? []).flatMap(({ open, taken }) => [...open.flatMap((field) => [...(field.choices ?? []), ...(field.barred ?? [])]), ...[...taken.values()].flat()]);
  const values = new Map(choices.map(({ value }) => [keyOf(value), value]));
  return [...values.values()].flatMap((value) => {
    const bearing = value.type === "id" && zone.layout !== "links" ? bearingOf(value.id, zone.layout === "hex") : undefined;
    return bearing === undefined ? [] : [scene.mark(h("span", { class: "pointer", "--bearing": `${bearing}deg`, "aria-label": value.text, title: value.text }, h("span", {}, "▲")), value)];
  });
}

/** Puts each column's letter above its first cell, and each row's number before its first. @param {Zone} zone @param {Map<string, Point>} points */
function drawRulers({ layout, grows, sides }, points) {
  if (layout === "links" || grows) return [];
  const gap = sides ? 0.98 : 0.8;
  /** @type {Map<string, Point>} */
  const marks = new Map();
  for (const [id, [x, y]] of points) {
    const [, column, row] = /^([a-z]+)(\d+)$/.exec(id) ?? [];
    if (!column) return [];
    if (y - gap < (marks.get(column)?.[1] ?? Infinity)) marks.set(column, [x, y - gap]);
    if (x - gap < (marks.get(row)?.[0] ?? Infinity)) marks.set(row, [x - gap, y]);
  }
  return [...marks].map(([name, [x, y]]) => svg("text", { class: "ruler", transform: `translate(${x} ${y}) scale(.01)` }, name));
}

/** @param {Zone} zone @param {Map<string, Point>} points */
function drawLinks(zone, points) {
  const links = (zone.cells ?? []).flatMap((cell) => (cell.links ?? []).filter(({ to }) => cell.id < to).map((link) => ({ ...link, ends: [points.get(cell.id), points.get(link.to)] })));
  const hasLengths = links.some(({ length }) => length > 1);
  return links.flatMap(({ ends: [from = [0, 0], to = [0, 0]], length }) => [
    svg("path", { class: "link", d: `M${from} L${to}` }),
    // Browsers set no text smaller than a few pixels, so it is scaled down instead.
    ...(hasLengths && length > 0 ? [svg("g", { class: "length", transform: `translate(${(from[0] + to[0]) / 2} ${(from[1] + to[1]) / 2}) scale(.01)` }, svg("circle", { r: 19 }), svg("text", {}, String(length)))] : []),
  ]);
}

/** A band in its owner's colour along each side. @param {Scene} scene @param {Zone} zone @param {Map<string, Point>} points */
function drawSides(scene, zone, points) {
  const isHex = zone.layout === "hex";
  const corners = cornersOf(isHex ? 6 : 4).map(([x, y]) => [x / 100, y / 100]);
  const spot = (/** @type {number} */ x, /** @type {number} */ y) => `${Math.round(x * 2)} ${Math.round(y * 4)}`;
  const taken = new Set([...points.values()].map(([x, y]) => spot(x, y)));
  return (zone.sides ?? []).map((side) => {
    const bearing = (bearingOf(side.id, false) ?? 0) * Math.PI / 180;
    const strokes = side.cells.flatMap((id) => corners.flatMap((from, i) => {
      const [[x, y], to] = [points.get(id) ?? [0, 0], corners[(i + 1) % corners.length]];
      const [outX, outY] = [from[0] + to[0], from[1] + to[1]];
      const isOuter = !taken.has(spot(x + outX, y + outY)) && outX * Math.sin(bearing) - outY * Math.cos(bearing) > 0.1;
      return isOuter ? [`M${x + from[0]},${y + from[1]} L${x + to[0]},${y + to[1]}`] : [];
    }));
    return { isLevel: side.id === "north" || side.id === "south", band: svg("path", { class: "side", d: strokes.join(" "), stroke: colourOf(scene.game.players, side.owner) }) };
  }).sort((a, b) => Number(a.isLevel) - Number(b.isLevel)).map(({ band }) => band);
}

/** Says in words whose the sides are. @param {Scene} scene @param {Zone} zone */
function drawKey(scene, { sides = [] }) {
  return [...new Set(sides.map((side) => side.owner))].map((owner) =>
    h("span", {}, nameplate(scene.game.players, owner), sides.filter((side) => side.owner === owner).map((side) => side.id).join(", ")));
}
