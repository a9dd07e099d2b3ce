// The text of a record that is being studied.
import { h } from "./dom.js";
import { say } from "./language.js";

/**
 * A record as it was written, with its lines' numbers. A click on a move's line goes to that move.
 * @param {import("./uploads.js").Upload} upload @param {number} index @param {Studied} whole @param {(move: number) => void} go
 */
export function recordText(upload, index, { lines: moveLines, fault }, go) {
  const first = (index > 0 && upload.records[index].line) || 1;
  const next = upload.records.slice(index + 1).find((record) => (record.line ?? 0) > first)?.line;
  const movesUpTo = (/** @type {number} */ line) => moveLines.filter((at) => at <= line).length;
  const rows = upload.record.trimEnd().split("\n").slice(first - 1, next && next - 1).map((text, i) =>
    h("li", { value: first + i, class: first + i === fault?.line && "faulty", onclick: () => go(movesUpTo(first + i)) }, text));
  const element = h("aside", { class: "source", "aria-label": say("Record"), tabindex: 0 }, h("ol", {}, rows));
  /** @type {HTMLElement | undefined} */
  let current;
  const reveal = () => current && (element.scrollTop = current.offsetTop - element.clientHeight / 2);
  new ResizeObserver(reveal).observe(element);
  return {
    element,
    /** @param {number} moves how many have been played */
    mark(moves) {
      current?.removeAttribute("aria-current");
      current = rows[moveLines[moves - 1] - first];
      current?.setAttribute("aria-current", "step");
      reveal();
    },
  };
}
