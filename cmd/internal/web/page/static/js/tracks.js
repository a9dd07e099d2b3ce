// Tracks and fields, as gauges or as markers on a lane.
import { labelOf, reasonsFor, signOf, trendOf } from "./computed.js";
import { classes, h, words } from "./dom.js";
import { say } from "./language.js";
import { picture } from "./pieces.js";
import { colourOf, emblem, nameplate } from "./players.js";

/** @typedef {import("./scene.js").Scene} Scene */

const mostSpaces = 31;
/** A larger maximum is a safety limit, and nothing to play towards. */
const largestBar = 500;

/** @param {Variable} variable */
const numberOf = (variable) => variable.value.number ?? 0;

/** @param {Scene} scene @param {Value} value @returns {HTMLElement | string} */
function drawValue(scene, value) {
  const { type, items = [] } = value;
  if (type === "player") return nameplate(scene.game.players, value.id ?? "");
  if (type === "amount") return `${scene.iconOf(value.id ?? "") ?? ""} ${value.text}`.trim();
  if (items.length && items.every((item) => ["player", "amount"].includes(item.type))) return h("span", "items", items.map((item) => h("span", {}, drawValue(scene, item))));
  return type === "hidden" ? "?" : type === "flag" && value.number ? "✓" : value.text;
}

/** Draws the tracks and fields of a player, or of the game, that are set. @param {Scene} scene @param {string} [owner] */
export function drawGauges(scene, owner) {
  const isSet = (/** @type {Variable} */ { value, track, remembered }) =>
    track || remembered || !(value.type === "none" || value.type === "hidden" || (value.type === "flag" && !value.number) || (value.type === "list" && !value.items));
  return h("div", "gauges", scene.view.variables.filter((v) => v.owner === owner && !v.look?.hidden && !v.look?.lane && isSet(v)).map((variable) => {
    const { value, range, look } = variable;
    const isRanged = variable.track && range && value.type === "number" && range[1] > range[0] && range[1] <= largestBar;
    const share = isRanged ? (numberOf(variable) - range[0]) / (range[1] - range[0]) : undefined;
    return h("div", { class: classes("gauge", variable.track && "track", share !== undefined && "ranged", trendOf(variable)), "--share": share, "--tint": look?.color, title: reasonsFor(variable) || undefined },
      picture(look) ?? (value.type === "id" && scene.iconOf(value.id ?? "")), h("span", "label", labelOf(variable)), h("strong", {}, h("span", { "data-count": variable.path }, drawValue(scene, value)), signOf(variable)),
      isRanged && h("small", "most", `/${range[1]}`),
      variable.why && h("small", {}, variable.why.join(", ")), variable.remembered && h("small", {}, say("when last seen")));
  }));
}

/** Draws each lane: a run of spaces on which several tracks stand. @param {Scene} scene */
export function drawLanes(scene) {
  const tracks = scene.view.variables.filter((v) => v.look?.lane && !v.look.hidden && v.value.type === "number");
  return [...new Set(tracks.map((track) => track.look?.lane ?? ""))].map((name) => lane(scene, name, tracks.filter((track) => track.look?.lane === name)));
}

/** @param {Scene} scene @param {string} name @param {Variable[]} tracks */
function lane(scene, name, tracks) {
  const markers = tracks.filter((track) => track.look?.shape !== "gaps");
  if (!markers.length) return null;
  const gaps = Math.max(0, ...tracks.filter((track) => !markers.includes(track)).map(numberOf));
  const [lowest, highest] = [Math.min(...markers.map(numberOf)), Math.max(...markers.map(numberOf))];
  // The lane is the range that all its tracks share. A marker may stand beyond it.
  const ranges = markers.flatMap((marker) => (marker.range ? [marker.range] : []));
  const first = ranges.length ? Math.max(...ranges.map((range) => range[0])) : Math.min(0, lowest);
  const last = ranges.length ? Math.min(...ranges.map((range) => range[1])) : Math.max(first + 10, highest + 2);
  let [from, to] = [Math.min(first, lowest), Math.max(last, highest)];
  if (to - from >= mostSpaces) [from, to] = [Math.max(from, lowest - 5), Math.min(to, highest + 5)];
  const stride = Math.ceil((to - from + 1) / mostSpaces);
  const spaces = Array.from({ length: Math.floor((to - from) / stride) + 1 }, (_, i) => from + i * stride);
  return h("section", "zone lane", h("h3", {}, words(name)), h("div", { class: "spaces", "--spaces": spaces.length }, spaces.map((n) =>
    h("div", classes("space", (n < first + gaps || n > last - gaps) && "gone"),
      h("div", { class: "markers", "data-space": n }, markers.filter((marker) => numberOf(marker) >= n && numberOf(marker) < n + stride).map((marker) => drawMarker(scene, marker))),
      h("span", { class: "plank", "aria-hidden": "true" }, n)))));
}

/** @param {Scene} scene @param {Variable} track */
function drawMarker(scene, track) {
  const { players } = scene.game;
  const label = say("{track} on {number}", [track.owner, labelOf(track)].filter(Boolean).join(": "), numberOf(track));
  const art = picture(track.look) ?? (track.owner ? "" : track.label.charAt(0));
  return h("span", { class: "marker", role: "img", "aria-label": label, title: label, "data-count": track.path, "--player": track.owner && colourOf(players, track.owner) },
    art && h("span", "art", art), track.owner && emblem(players, track.owner));
}
