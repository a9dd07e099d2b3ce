import { drawClues } from "./clues.js";
import { all, classes, fill, h, words } from "./dom.js";
import { aims } from "./maps.js";
import { colourOf, nameplate } from "./players.js";
import { drawGauges, drawLanes } from "./tracks.js";
import { drawZone } from "./zones.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** The parts that scroll by themselves, and must stay where they were. */
const scrollers = ".others, .grid";

/** Draws the whole position, with the viewer's seat nearest. @param {HTMLElement} felt @param {Scene} scene */
export function drawFelt(felt, scene) {
  const { viewer, zones, result, automated = [] } = scene.view;
  const players = [...scene.view.players, ...automated.map((name) => ({ name }))];
  const own = players.findIndex((player) => player.name === viewer);
  const others = [...players.slice(own + 1), ...players.slice(0, Math.max(own, 0))];
  const shared = zones.filter((zone) => !zone.owner);
  const isAside = (/** @type {Zone} */ zone) => (zone.look?.area ? zone.look.area === "side" : zone.type === "pile");
  const before = new Map(all(felt, "[data-slide]").map((marker) => [marker.dataset.slide, marker.getBoundingClientRect().left]));
  const scrolled = all(felt, scrollers).map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));
  const known = new Set(all(felt, ".piece[data-id]").map((piece) => piece.dataset.id));

  fill(felt, result && drawResult(scene, result),
    h("div", "others", others.map((player) => drawSeat(scene, player, false))),
    h("div", "middle", drawGauges(scene), drawLanes(scene), drawClues(scene.view.clues ?? []), h("div", "commons",
      h("div", "centre", shared.filter((zone) => !isAside(zone)).map((zone) => drawZone(scene, zone))),
      h("div", "aside", shared.filter(isAside).map((zone) => drawZone(scene, zone))))),
    own >= 0 && drawSeat(scene, players[own], true));
  all(felt, scrollers).forEach((scroller, i) => scroller.scrollTo(scrolled[i]));
  for (const map of all(felt, ".map")) aims.get(map)?.();

  if (matchMedia("(prefers-reduced-motion: reduce)").matches) return;
  for (const marker of all(felt, "[data-slide]")) {
    const shift = (before.get(marker.dataset.slide) ?? NaN) - marker.getBoundingClientRect().left;
    if (shift) marker.animate({ translate: [`${shift}px 0`, "0 0"] }, { duration: 500, easing: "ease-out" });
  }
  for (const piece of all(felt, ".piece[data-id]")) {
    if (known.size && !known.has(piece.dataset.id)) piece.animate({ opacity: [0.2, 1], scale: [0.85, 1] }, 250);
  }
}

/** @param {Scene} scene @param {Player} player @param {boolean} isOwn */
function drawSeat(scene, player, isOwn) {
  const { players } = scene.game;
  const presence = scene.seats.find((seat) => seat.player === player.name);
  const standing = player.resigned ? "Resigned" : scene.view.result?.winners.includes(player.name) ? "★ Winner" : player.ready ? "✓ Ready" : player.asked ? "To move" : "";
  return h("section", { class: classes("seat", isOwn && "own", player.asked && "asked"), "--player": colourOf(players, player.name), "aria-label": player.name },
    h("header", {}, scene.mark(nameplate(players, player.name), { type: "player", id: player.name, text: player.name }),
      h("small", {}, isOwn ? "you" : scene.view.automated?.includes(player.name) ? "automated" : presence?.bot ? `${presence.bot} bot` : presence && !presence.online ? "away" : ""),
      standing && h("span", classes("standing", player.ready && "ready"), standing),
      Boolean(presence?.leftMs) && h("span", { class: "clock", role: "timer", "data-player": player.name }),
      drawGauges(scene, player.name)),
    h("div", "holdings", scene.view.zones.filter((zone) => zone.owner === player.name).map((zone) => drawZone(scene, zone))));
}

/** @param {Scene} scene @param {Result} result */
function drawResult(scene, result) {
  const { players } = scene.game;
  const title = result.winners.includes(scene.view.viewer) ? "You win!" : result.winners.length ? "The game is over" : "Nobody wins";
  return h("section", "result", h("h2", {}, title), h("p", {}, result.text),
    (result.sheet || result.scores) && h("table", {},
      h("thead", {}, h("tr", {}, h("td"), players.map((name) => h("th", { scope: "col" }, nameplate(players, name))))),
      h("tbody", {}, (result.sheet ?? []).map((line) => h("tr", {}, h("th", { scope: "row" }, words(line.category)),
        line.points.map((points, seat) => h("td", {}, points, line.unknown?.includes(players[seat]) && "?"))))),
      result.scores && h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, "Total"), result.scores.map((score) => h("td", {}, score))))));
}
