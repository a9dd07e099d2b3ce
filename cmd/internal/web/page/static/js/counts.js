// The story's part for numbers: it holds them back, and shows each change.
import { all, classes, h } from "./dom.js";

/** @typedef {import("./survey.js").Survey} Survey */

/** @param {Beat} beat */
function changeOf({ id = "", values: [holder, old, now] = [] }) {
  return { path: holder.type === "player" ? `${holder.id}.${id}` : id, piece: holder.piece, id, old: old.number ?? 0, now: now.number ?? 0 };
}

/** The numbers that are changing. Each keeps its old value until its turn comes. */
export class Counts {
  /** The value to show for now, and the true one, by path. @type {Map<string, {shown: number, last: number, range?: number[]}>} */
  held = new Map();
  /** Changes that no beat tells, as of a computed value. @type {{path: string, by: number}[]} */
  unannounced = [];

  /** @param {HTMLElement} felt @param {HTMLElement} layer */
  constructor(felt, layer) {
    this.felt = felt;
    this.layer = layer;
  }

  /** @param {Beat[]} beats @param {View} before @param {View} after */
  expect(beats, before, after) {
    const told = new Set(beats.filter(({ type }) => type === "count").map((beat) => changeOf(beat).path));
    const olds = new Map(before.variables.map(({ path, value }) => [path, value]));
    for (const { path, value, look, range } of after.variables) {
      const [old, last] = [olds.get(path), value.number ?? 0];
      if (old?.type !== "number" || value.type !== "number" || look?.hidden) {
        this.held.delete(path);
      } else if (told.has(path) || this.held.has(path)) {
        this.held.set(path, { shown: this.held.get(path)?.shown ?? old.number ?? 0, last, range });
      } else if (old.number !== last) {
        this.unannounced.push({ path, by: last - (old.number ?? 0) });
      }
    }
  }

  /** @param {string} path @returns {HTMLElement | undefined} */
  drawn(path) {
    return all(this.felt, `[data-count="${CSS.escape(path)}"]`)[0];
  }

  /** Puts a number in its gauge, or its marker on that space of its lane. @param {string} path @param {number} n */
  show(path, n) {
    const element = this.drawn(path);
    const lane = element?.closest(".lane");
    if (!element) return;
    if (lane) all(lane, ".markers").findLast((space, i) => i === 0 || Number(space.dataset.space) <= n)?.append(element);
    else element.textContent = String(n);
    const range = this.held.get(path)?.range;
    if (range) /** @type {HTMLElement | null} */ (element.closest(".ranged"))?.style.setProperty("--share", String((n - range[0]) / (range[1] - range[0])));
  }

  holdBack() {
    for (const [path, { shown }] of this.held) this.show(path, shown);
  }

  /** @param {Beat[]} beats @param {Survey} now */
  play(beats, now) {
    /** Several changes of one number show as their sum. @type {Map<string, number>} */
    const sums = new Map();
    for (const { path, piece, id, old, now: n } of beats.map(changeOf)) {
      const [held, field] = [this.held.get(path), now.scene.game.pieceFields?.find((field) => field.id === id)];
      if (piece && !field?.look?.hidden) this.float(now.claim(piece), n - old, now, field?.label);
      if (piece || !held) continue;
      sums.set(path, (sums.get(path) ?? 0) + n - old);
      held.shown = n;
    }
    for (const [path, by] of sums) {
      const element = this.drawn(path);
      const from = element?.getBoundingClientRect().left ?? 0;
      this.holdBack();
      if (element?.matches(".marker")) element.animate({ translate: [`${from - element.getBoundingClientRect().left}px 0`, "0 0"] }, { duration: 450, easing: "ease-in-out" });
      else this.float(element, by, now);
    }
  }

  /** @param {Survey} now @returns {boolean} whether there was any */
  announceRest(now) {
    return this.unannounced.splice(0).filter(({ path, by }) => this.float(this.drawn(path), by, now)).length > 0;
  }

  /** Lets a change rise from an element. @param {HTMLElement | undefined} element @param {number} by @param {Survey} now */
  float(element, by, now, label = "") {
    if (!element || !by) return false;
    const { x, y } = now.boxOf(element);
    this.layer.append(h("span", { class: classes("change", by < 0 && "less"), "--x": `${x}px`, "--y": `${y}px`, onanimationend: (event) => event.target.remove() },
      `${label} ${by > 0 ? "+" : "−"}${Math.abs(by)}`.trim()));
    return true;
  }

  clear() {
    for (const [path, { last }] of this.held) this.show(path, last);
    this.held.clear();
    this.unannounced = [];
  }
}
