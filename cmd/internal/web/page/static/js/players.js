// Players' colours, emblems and names.
import { h } from "./dom.js";

/** The names of seats that nobody has named, and their colours. */
const colours = {
  red: "#d8453e", green: "#25914f", blue: "#3577dd", yellow: "#b08400",
  purple: "#8e5bd6", orange: "#cf6a17", pink: "#cf4f94", teal: "#168f94",
};
const shapes = ["●", "▲", "■", "◆", "★", "✚", "▼", "✖"];

/** @param {number} seat */
export const usualName = (seat) => Object.keys(colours)[seat] ?? `player-${seat + 1}`;

/** @param {string[]} players @param {string} name */
export function colourOf(players, name) {
  const named = (/** @type {string} */ player) => Object.entries(colours).find(([word]) => word === player.toLowerCase())?.[1];
  const free = Object.values(colours).filter((colour) => !players.some((player) => named(player) === colour));
  return named(name) ?? free[players.filter((player) => !named(player)).indexOf(name) % free.length] ?? "#777";
}

/** A player's colour with a shape, since colour alone tells some people nothing. @param {string[]} players @param {string} name */
export function emblem(players, name) {
  const seat = players.indexOf(name);
  return h("span", { class: "emblem", "--player": colourOf(players, name), title: name, "aria-hidden": "true" }, seat < 0 ? "⚙" : shapes[seat] ?? seat + 1);
}

/** @param {string[]} players @param {string} name */
export const nameplate = (players, name) => h("span", "nameplate", emblem(players, name), h("bdi", {}, name));
