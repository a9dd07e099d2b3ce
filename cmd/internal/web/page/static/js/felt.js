// Lays a position out: the other seats, the middle, and the viewer's own seat.
import { drawClues } from "./clues.js";
import { all, classes, fill, h } from "./dom.js";
import { drawResult } from "./ending.js";
import { say } from "./language.js";
import { colourOf, nameplate } from "./players.js";
import { drawGauges, drawLanes } from "./tracks.js";
import { drawZone } from "./zones.js";
import { aim } from "./zoom.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** The parts that scroll by themselves, and must stay where they were. */
const scrollers = ".others, .grid";

/** More cards than this at one seat are drawn smaller, so that the other seats stay in view. */
const mostInARow = 8;

/** Draws the whole position, with the viewer's seat nearest. @param {HTMLElement} felt @param {Scene} scene */
export function drawFelt(felt, scene) {
  const { viewer, zones, result, automated = [] } = scene.view;
  const players = [...scene.view.players, ...automated.map((name) => ({ name }))];
  const own = players.findIndex((player) => player.name === viewer);
  const others = [...players.slice(own + 1), ...players.slice(0, Math.max(own, 0))];
  const shared = zones.filter((zone) => !zone.owner);
  const isAside = (/** @type {Zone} */ zone) => (zone.look?.area ? zone.look.area === "side" : zone.type === "pile");
  const scrolled = all(felt, scrollers).map(({ scrollLeft, scrollTop }) => ({ left: scrollLeft, top: scrollTop }));

  fill(felt, result && drawResult(felt, scene, result),
    h("div", "others", others.map((player) => drawSeat(scene, player, false))),
    h("div", "middle", drawGauges(scene), drawLanes(scene), drawClues(scene.view.clues ?? []), h("div", "commons",
      h("div", "centre", shared.filter((zone) => !isAside(zone)).map((zone) => drawZone(scene, zone))),
      h("div", "aside", shared.filter(isAside).map((zone) => drawZone(scene, zone))))),
    own >= 0 && drawSeat(scene, players[own], true));
  all(felt, scrollers).forEach((scroller, i) => scroller.scrollTo(scrolled[i]));
  for (const map of all(felt, ".map")) aim(map);
}

/** @param {Scene} scene @param {Player} player @param {boolean} isOwn */
function drawSeat(scene, player, isOwn) {
  const { players } = scene.game;
  const presence = scene.seats.find((seat) => seat.player === player.name);
  const standing = player.resigned ? say("Resigned") : scene.view.result?.winners.includes(player.name) ? say("★ Winner") : player.ready ? say("✓ Ready") : player.asked ? say("To move") : "";
  const holdings = h("div", "holdings", scene.view.zones.filter((zone) => zone.owner === player.name).map((zone) => drawZone(scene, zone)));
  const isCrowded = all(holdings, ".as-fan .card").length > mostInARow;
  return h("section", { class: classes("seat", isOwn && "own", isCrowded && "crowded", player.asked && "asked"), "--player": colourOf(players, player.name), "aria-label": player.name },
    h("header", {}, scene.mark(nameplate(players, player.name), { type: "player", id: player.name, text: player.name }),
      h("small", {}, isOwn ? say("you") : scene.view.automated?.includes(player.name) ? say("automated") : presence?.bot ? say("{name} bot", presence.bot) : presence && !presence.online ? say("away") : ""),
      standing && h("span", classes("standing", player.ready && "ready", scene.view.result && "winner"), standing),
      Boolean(presence?.leftMs) && h("span", { class: "clock", role: "timer", "data-player": player.name }),
      drawGauges(scene, player.name)),
    holdings);
}
