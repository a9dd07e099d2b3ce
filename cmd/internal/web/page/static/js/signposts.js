// A small screen holds a part of the table, so the dock says where the lit things lie, and the felt is scrolled to them.
import { all, button, words } from "./dom.js";
import { keyOf } from "./draft.js";
import { say } from "./language.js";
import { leastScroll } from "./maps.js";
import { zoneOf } from "./places.js";
import { emblem } from "./players.js";
import { values } from "./scene.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** Room for a lit thing's ring and badge. */
const margin = 12;

/** A button for each zone with something lit, which goes there. @param {HTMLElement} felt @param {Scene} scene */
export function drawSignposts(felt, { view, game, draft }) {
  const zoneAt = (/** @type {HTMLElement} */ thing) => zoneOf(view, values.get(thing) ?? { type: "none", text: "" });
  const litIn = (/** @type {Zone | undefined} */ zone) => all(felt, ".live").filter((thing) => zoneAt(thing) === zone);
  return [...new Set(litFirst(felt, draft).filter((thing) => zoneAt(thing) || values.get(thing)?.type === "player").map(zoneAt))].map((zone) => {
    const label = !zone ? say("Players") : zone.label === zone.id ? words(zone.id) : zone.label;
    const text = !zone?.owner ? label : zone.owner === view.viewer ? say("{zone} (yours)", label) : say("{zone} ({player}'s)", label, zone.owner);
    return button([zone?.owner && emblem(game.players, zone.owner), text], () => bringIntoView(felt, litIn(zone))?.focus({ preventScroll: true }),
      { "data-id": `signpost ${zone?.path}`, "data-zone": zone?.path ?? "", "aria-label": say("Go to the choices in: {zone}", text) });
  });
}

/** What is lit: first what a move still lacks, and of that the viewer's own. @param {HTMLElement} felt @param {import("./draft.js").Draft} [draft] */
export function litFirst(felt, draft) {
  const lacking = new Set(draft?.fits().flatMap(({ missing }) => missing?.choices ?? []).map(({ value }) => keyOf(value)));
  const lit = [...all(felt, ".own .live"), ...all(felt, ".live")];
  return [...new Set([...lit.filter((thing) => lacking.has(thing.dataset.key ?? "")), ...lit])];
}

/** @param {HTMLElement} felt @param {Element} thing */
export function isInView(felt, thing) {
  const [frame, box] = [felt.getBoundingClientRect(), thing.getBoundingClientRect()];
  return box.top >= frame.top && box.bottom <= frame.bottom && box.left >= frame.left && box.right <= frame.right;
}

/**
 * Scrolls as little as shows the first of some things, and with it as much as fits of: its
 * neighbours, what the question is about, its owner's name, and the rest.
 * @param {HTMLElement} felt @param {HTMLElement[]} things @returns {HTMLElement | undefined} the first
 */
export function bringIntoView(felt, things) {
  if (!things.length) return undefined;
  const first = leastScroll(things);
  first.scrollIntoView({ block: "nearest", inline: "nearest" });
  const frame = felt.getBoundingClientRect();
  const beside = things.filter((thing) => first.closest(".zone")?.contains(thing));
  const name = first.closest(".seat")?.querySelector(".nameplate") ?? [];
  let { top, bottom } = first.getBoundingClientRect();
  for (const thing of [...beside, ...all(felt, ".concerned"), ...[name].flat(), ...things]) {
    // A map scrolls by itself, so its cells may lie beyond it.
    const box = (thing.closest(".map") ?? thing).getBoundingClientRect();
    const [from, to] = [Math.min(top, box.top), Math.max(bottom, box.bottom)];
    if (to - from + 2 * margin <= frame.height) [top, bottom] = [from, to];
  }
  felt.scrollTop += Math.min(0, top - margin - frame.top) || Math.max(0, bottom + margin - frame.bottom);
  return first;
}
