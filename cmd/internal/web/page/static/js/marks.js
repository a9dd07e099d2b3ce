// The keys of a component that are printed on its pieces, such as a cost.
import { signOf, trendOf } from "./computed.js";
import { h, words } from "./dom.js";
import { wordFor } from "./language.js";

/** @typedef {import("./scene.js").Scene} Scene */

const [mostUnasked, longestUnasked, mostRepeats] = [3, 14, 3];

/**
 * The keys that are printed on a piece. If its look names none and it has no text, they are
 * the first few short ones that differ within its list, since those must be what it is played for.
 * @param {Scene} scene @param {Component} kind @returns {[string, string][]}
 */
export function shownKeys(scene, { id, name, text, keys = {}, look = {} }) {
  if (look.shows) return look.shows.split(",").flatMap((key) => (keys[key] ? [[key, keys[key]]] : []));
  if (text || look.corner || look.image || look.shape === "token" || [...name].length <= 3) return [];
  const list = scene.game.components?.find((list) => list.components?.some((other) => other.id === id))?.components ?? [];
  return Object.entries(keys).filter(([key, value]) => !["effect", "condition"].includes(key) && value !== "no" && value.length <= longestUnasked
    && !name.toLowerCase().split(" ").includes(value.toLowerCase()) && list.some((other) => other.keys?.[key] !== value)).slice(0, mostUnasked);
}

/** The shown keys of a piece as they stand now, since a computed value may have modified one. @param {Scene} scene @param {Component} kind @param {Piece} piece */
export function drawMarks(scene, kind, { computed = [] }) {
  const marks = shownKeys(scene, kind).map(([key, printed]) => {
    const variable = computed.find(({ id, value }) => id === key && value.type !== "hidden");
    const mark = drawKey(scene, [key, variable?.value.text ?? printed]);
    if (variable && trendOf(variable)) mark.classList.add(trendOf(variable));
    if (variable) mark.append(signOf(variable));
    return mark;
  });
  return marks.length > 0 && h("span", "marks", marks);
}

/** A key in words: "Symbols: skull, skull". @param {Scene} scene @param {[string, string]} entry */
export function keyWords(scene, [key, value]) {
  return value === "yes" ? words(key) : `${words(key)}: ${value.split(", ").map((item) => scene.kinds.get(item)?.name ?? wordFor(item) ?? item).join(", ")}`;
}

/** A key as icons, if each word of it has one: "skull, skull" and "skull 2" both give 💀💀. @param {Scene} scene @param {[string, string]} entry */
function drawKey(scene, entry) {
  const [key, value] = entry;
  const icons = value.split(", ").map((item) => {
    const [, word = item, count = "1"] = /^(\S+) (\d+)$/.exec(item) ?? [];
    const icon = /^\d+$/.test(word) ? undefined : scene.iconOf(word);
    return icon && (Number(count) <= mostRepeats ? icon.repeat(Number(count)) : `${count}${icon}`);
  });
  const keyIcon = scene.kinds.has(key) ? undefined : scene.iconOf(key);
  if (icons.every(Boolean)) return h("span", "icons", icons.join(""));
  return h("span", keyIcon ? "figure" : "", keyIcon ? `${keyIcon}${value === "yes" ? "" : value}` : keyWords(scene, entry).replace(": ", " "));
}
