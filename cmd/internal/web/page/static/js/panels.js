// The tabs beside the felt, such as the log and the chat.
import { button, fill, h } from "./dom.js";
import { say } from "./language.js";

const narrow = matchMedia("(width < 60rem)");

/** The log and its like. A wide window always has one beside the felt, and in a narrow one they cover it on request. */
export class Panels {
  tabs = h("nav", { class: "tabs", "aria-label": say("Panels") });
  /** @type {Map<string, {element: HTMLElement, tab: HTMLElement, badge: HTMLElement}>} */
  known = new Map();
  shown = "";

  constructor() {
    narrow.addEventListener("change", () => this.show(""));
  }

  /** @param {string} id @param {string} label @param {HTMLElement} element */
  add(id, label, element) {
    const badge = h("span", "unread");
    const tab = button([label, badge], () => this.show(narrow.matches && this.shown === id ? "" : id), { class: "quiet", "data-id": `panel ${id}` });
    element.classList.add("panel");
    this.known.set(id, { element, tab, badge });
    this.tabs.append(tab);
    this.tabs.parentElement?.append(element);
    this.show(this.shown);
  }

  /** @param {string} id or "" for what the window shows unasked */
  show(id) {
    this.shown = id || (narrow.matches ? "" : [...this.known.keys()][0]);
    for (const [other, { element, tab, badge }] of this.known) {
      element.hidden = other !== this.shown;
      tab.setAttribute("aria-expanded", String(!element.hidden));
      if (element.hidden) continue;
      fill(badge);
      element.scrollTop = element.scrollHeight;
    }
  }

  /** Uncovers the felt. @returns {boolean} whether it was covered */
  close() {
    const isOpen = narrow.matches && this.shown !== "";
    if (isOpen) this.show("");
    return isOpen;
  }

  /** Counts news on a panel's tab, unless the panel is in view. @param {string} id */
  alert(id, news = 1) {
    const badge = this.known.get(id)?.badge;
    if (badge && news && id !== this.shown) fill(badge, Number(badge.textContent) + news);
  }
}
