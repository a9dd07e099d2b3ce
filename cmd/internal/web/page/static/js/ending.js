// The result of a game that is over.
import { classes, h, words } from "./dom.js";
import { say } from "./language.js";
import { emblem, nameplate } from "./players.js";

/** @typedef {import("./scene.js").Scene} Scene */

const mostLines = 6;

/** What each felt's ending would tell, were the game over now. @type {WeakMap<HTMLElement, Line[]>} */
const lastLines = new WeakMap();

/** @param {HTMLElement} felt @param {Line[]} lines @param {boolean} anew */
export function noteLines(felt, lines, anew) {
  lastLines.set(felt, closingOf([...(anew ? [] : lastLines.get(felt) ?? []), ...lines.filter((line) => line.type !== "end")]));
}

/** The last move, or the last answers that were opened together, and the last of what came of it. @param {Line[]} lines */
function closingOf(lines) {
  const after = lines.findLastIndex((line) => line.type === "move") + 1;
  const moves = lines.slice(lines.slice(0, after).findLastIndex((line) => line.type !== "move") + 1, after).slice(-2);
  return [...moves, ...lines.slice(after).slice(moves.length - mostLines)];
}

/** Says who won and why: by the scores if the game keeps a sheet, and else by what happened last. @param {HTMLElement} felt @param {Scene} scene @param {Result} result */
export function drawResult(felt, scene, result) {
  const { players } = scene.game;
  const { winners, sheet, scores } = result;
  const title = winners.includes(scene.view.viewer) ? say("You win!") : winners.length ? say("The game is over") : say("Nobody wins");
  const won = (/** @type {number} */ seat) => classes(winners.includes(players[seat]) && "won");
  const isBest = (/** @type {number[]} */ points, /** @type {number} */ n) => n === Math.max(...points) && n > Math.min(...points);
  const closing = sheet ? [] : lastLines.get(felt) ?? [];
  return h("section", "result", h("h2", {}, title), h("p", {}, result.text),
    closing.length > 0 && h("ol", { "aria-label": say("How it ended") }, closing.map((line) => h("li", {}, line.player && emblem(players, line.player), line.text))),
    (sheet || scores) && h("table", {},
      h("thead", {}, h("tr", {}, h("td"), players.map((name, seat) => h("th", { scope: "col", class: won(seat) }, nameplate(players, name))))),
      h("tbody", {}, (sheet ?? []).map((line) => h("tr", {}, h("th", { scope: "row" }, words(line.label ?? line.category)),
        line.points.map((points, seat) => h("td", classes(won(seat), isBest(line.points, points) && "best"), points, line.unknown?.includes(players[seat]) && "?"))))),
      scores && h("tfoot", {}, h("tr", {}, h("th", { scope: "row" }, say("Total")), scores.map((score, seat) => h("td", won(seat), score))))));
}
