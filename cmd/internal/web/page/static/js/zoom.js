// Panning and zooming a map. Both outlast a redraw.
import { button } from "./dom.js";
import { say } from "./language.js";

/** @typedef {import("./tiles.js").Point} Point */
/** @typedef {{left: number, top: number, width: number, height: number}} Extent what a map covers, in cell widths */

const [leastZoom, mostZoom] = [0.1, 4];
/** A press that moves further than this many pixels is a drag, and no click. */
const slack = 6;

/** How each map is being looked at, by path. The middle is in the map's own units, so it stays put as the map grows. @type {Map<string, {zoom: number, middle?: Point}>} */
const sights = new Map();

/** @type {WeakMap<Element, Zoom>} */
const zooms = new WeakMap();

/** Pans and zooms a map: by dragging, by pinching, with Ctrl and the wheel, or with its buttons. */
export class Zoom {
  /** @param {string} path @param {HTMLElement} pane which scrolls @param {HTMLElement} sheet which it holds @param {Extent} extent */
  constructor(path, pane, sheet, extent) {
    this.path = path;
    this.pane = pane;
    this.sheet = sheet;
    this.extent = extent;
    this.sight = sights.get(path) ?? { zoom: 1 };
    sights.set(path, this.sight);
    zooms.set(pane, this);
    pane.style.setProperty("--zoom", String(this.sight.zoom));
    pane.addEventListener("scroll", () => this.note());
    pane.addEventListener("pointerdown", (event) => event.pointerType === "mouse" && event.button === 0 && this.drag(event));
    pane.addEventListener("touchstart", (event) => event.touches.length === 2 && this.pinch(event), { passive: true });
    pane.addEventListener("wheel", (event) => {
      if (!event.ctrlKey) return;
      event.preventDefault();
      this.zoom(Math.exp(-Math.max(-25, Math.min(25, event.deltaY)) / 100), [event.clientX, event.clientY]);
    }, { passive: false });
  }

  get cell() {
    return this.sheet.getBoundingClientRect().width / this.extent.width;
  }

  note() {
    const { pane, extent, cell } = this;
    if (cell) this.sight.middle = [extent.left + (pane.scrollLeft + pane.clientWidth / 2) / cell, extent.top + (pane.scrollTop + pane.clientHeight / 2) / cell];
  }

  /** Scrolls to where the map was being looked at. */
  aim() {
    const { pane, cell, extent: { left, top, width, height } } = this;
    const [x, y] = this.sight.middle ?? [left + width / 2, top + height / 2];
    pane.scrollTo((x - left) * cell - pane.clientWidth / 2, (y - top) * cell - pane.clientHeight / 2);
  }

  /** @param {number} by @param {number[]} [about] the point of the window that stays put, if not the pane's middle */
  zoom(by, about) {
    const { pane, sheet, sight } = this;
    const [frame, before] = [pane.getBoundingClientRect(), sheet.getBoundingClientRect()];
    const [x, y] = about ?? [frame.x + frame.width / 2, frame.y + frame.height / 2];
    sight.zoom = Math.min(mostZoom, Math.max(leastZoom, sight.zoom * by));
    pane.style.setProperty("--zoom", String(sight.zoom));
    const after = sheet.getBoundingClientRect();
    const grown = after.width / before.width;
    pane.scrollBy(after.x + (x - before.x) * grown - x, after.y + (y - before.y) * grown - y);
    this.note();
  }

  /** Zooms until the whole map is in view, but no nearer than at first. */
  fit() {
    this.zoom(1 / this.sight.zoom);
    this.zoom(Math.min(1, this.pane.offsetWidth / (this.sheet.offsetWidth + 2), this.pane.offsetHeight / (this.sheet.offsetHeight + 2)));
  }

  /** @param {PointerEvent} press */
  drag(press) {
    const { pane } = this;
    const [left, top, done] = [pane.scrollLeft, pane.scrollTop, new AbortController()];
    const { signal } = done;
    // A press on a scroll bar is the browser's, and a map that is all in view has nowhere to go.
    if (press.target === pane || (pane.scrollWidth <= pane.clientWidth && pane.scrollHeight <= pane.clientHeight)) return;
    addEventListener("pointermove", ({ clientX, clientY }) => {
      const [x, y] = [clientX - press.clientX, clientY - press.clientY];
      if (Math.hypot(x, y) > slack) pane.classList.add("dragged");
      if (pane.matches(".dragged")) pane.scrollTo(left - x, top - y);
    }, { signal });
    addEventListener("click", (click) => pane.matches(".dragged") && click.stopPropagation(), { capture: true, signal });
    addEventListener("pointerup", () => setTimeout(() => {
      done.abort();
      pane.classList.remove("dragged");
    }), { signal });
  }

  /** @param {TouchEvent} start */
  pinch(start) {
    const spanOf = (/** @type {TouchEvent} */ { touches: [a, b] }) => Math.hypot(a.clientX - b.clientX, a.clientY - b.clientY);
    const done = new AbortController();
    let span = spanOf(start);
    this.pane.addEventListener("touchmove", (event) => {
      const [a, b] = event.touches;
      if (!b) return;
      if (event.cancelable) event.preventDefault();
      this.zoom(spanOf(event) / span, [(a.clientX + b.clientX) / 2, (a.clientY + b.clientY) / 2]);
      span = spanOf(event);
    }, { passive: false, signal: done.signal });
    for (const type of ["touchend", "touchcancel"]) this.pane.addEventListener(type, () => done.abort(), { signal: done.signal });
  }

  buttons() {
    return [button("−", () => this.zoom(0.8), { "aria-label": say("Zoom out"), "data-id": `out ${this.path}` }),
      button("+", () => this.zoom(1.25), { "aria-label": say("Zoom in"), "data-id": `in ${this.path}` }),
      button(say("Fit"), () => this.fit(), { "aria-label": say("Show the whole map"), "data-id": `fit ${this.path}` })];
  }
}

/** Scrolls a map back to where it was, once it is on the page. @param {Element} pane */
export const aim = (pane) => zooms.get(pane)?.aim();

/** Brings a cell to the middle of its map, unless it is in view or the map is being dragged. @param {HTMLElement | undefined} cell */
export function showCell(cell) {
  const pane = cell?.closest(".map:not(.dragged), .grid");
  if (!cell || !pane) return;
  const [box, frame] = [cell.getBoundingClientRect(), pane.getBoundingClientRect()];
  if (box.left >= frame.left && box.right <= frame.right && box.top >= frame.top && box.bottom <= frame.bottom) return;
  pane.scrollBy((box.left + box.right - frame.left - frame.right) / 2, (box.top + box.bottom - frame.top - frame.bottom) / 2);
  zooms.get(pane)?.note();
}
