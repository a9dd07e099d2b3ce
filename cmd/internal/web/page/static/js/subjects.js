// What a question is about: the things that its prompt names, and the top of any stack.
import { all, h, words } from "./dom.js";
import { keyOf } from "./draft.js";
import { picture } from "./pieces.js";
import { zoneOf } from "./places.js";

/** @typedef {import("./scene.js").Scene} Scene */

const mostShown = 2;

/** @param {Scene} scene @returns {Value[]} */
function subjectsOf({ draft, view }) {
  if (!draft) return [];
  const tops = view.zones.filter((zone) => zone.look?.shape === "stack").flatMap((zone) => zone.pieces?.slice(-1) ?? []);
  const named = Object.values(draft.question.prompt?.args ?? {}).flatMap((value) => value.items ?? value).filter((value) => value.piece || value.type === "place");
  return [...new Map([...tops.map((piece) => ({ type: "piece", text: piece.name ?? "", piece })), ...named].map((value) => [keyOf(value), value])).values()];
}

/** Marks them on the felt. @param {HTMLElement} felt @param {Scene} scene */
export function markSubjects(felt, scene) {
  const keys = new Set(subjectsOf(scene).map(keyOf));
  for (const thing of all(felt, "[data-key]")) if (keys.has(thing.dataset.key ?? "")) thing.classList.add("concerned");
}

/** Repeats them beside the question, where they cannot be scrolled away. What has no text is named well enough by the prompt. @param {Scene} scene */
export function drawSubjects(scene) {
  return subjectsOf(scene).flatMap((value) => {
    const [kind, zone] = [scene.kinds.get(value.piece?.kind ?? ""), zoneOf(scene.view, value)];
    const isTop = zone?.look?.shape === "stack" && zone.pieces?.at(-1)?.place === value.piece?.place;
    return kind && (kind.text || isTop) ? h("p", { class: "subject-line", "--tint": kind.look.color },
      h("span", { class: "art", "aria-hidden": "true" }, picture(kind.look)), h("span", {}, h("strong", {}, kind.text ? kind.name : `${words(zone?.label ?? "")}: ${kind.name}`), " ", kind.text)) : [];
  }).slice(0, mostShown);
}
