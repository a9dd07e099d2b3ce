// A field of amounts, such as two wool and a brick, is a row of counters: one for each good.
import { button, classes, h, words } from "./dom.js";
import { say } from "./language.js";
import { picture } from "./pieces.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./draft.js").Tally} Tally */

/** What the counters still lack, in words. @param {Tally} tally */
function wish({ min, max, total }) {
  if (total < min) return max > min ? say("{number} more at least", min - total) : say("{number} more", min - total);
  return total < max ? say("{number} of up to {most}", total, max) : say("{number} in all", total);
}

/** @param {import("./scene.js").Scene} scene @param {Draft} draft @param {Tally} tally @param {() => void} redraw */
export function drawTally(scene, draft, tally, redraw) {
  const label = words(tally.label);
  return h("fieldset", "tally", h("legend", {}, label, " ", h("small", classes(tally.total < tally.min && "short"), wish(tally))),
    tally.goods.map(({ key, value, n, min, max }) => {
      const most = Math.min(max, n + tally.max - tally.total);
      const set = (/** @type {number} */ to) => {
        draft.numbers.set(key, Math.max(min, Math.min(most, Math.round(to) || 0)));
        redraw();
      };
      const kind = scene.kinds.get(value.id ?? "");
      const name = kind?.name ?? words(value.text);
      /** @type {HTMLInputElement} */
      const field = h("input", { type: "number", min, max: most, value: n, "aria-label": `${label}: ${name}`, "data-id": `amount ${key}`,
        "--digits": String(max).length, onchange: () => set(field.valueAsNumber) });
      return h("div", classes("good", n > 0 && "taken"), h("span", {}, picture(kind?.look), " ", name),
        button("−", () => set(n - 1), { disabled: n <= min, "aria-label": say("{field}: less", `${label}, ${name}`), "data-id": `less ${key}` }), field,
        button("+", () => set(n + 1), { disabled: n >= most, "aria-label": say("{field}: more", `${label}, ${name}`), "data-id": `more ${key}` }));
    }));
}
