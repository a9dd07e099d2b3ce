// The screen of a table, live or studied, and its clicks and keys.
import { all, button, classes, dialog, fill, h, words } from "./dom.js";
import { say } from "./language.js";
import { Panels } from "./panels.js";
import { explainPiece } from "./pieces.js";
import { emblem } from "./players.js";
import { values } from "./scene.js";
import { spread } from "./zones.js";

/** @typedef {import("./scene.js").Scene} Scene */

/** A rule as a refusal cites it. @param {Rule} rule @param {string} [why] */
export function citation(rule, why) {
  return h("div", "citation", why && h("strong", {}, why), h("p", {}, h("span", "rule-id", say("Rule {id}", rule.id)), " ", rule.text),
    rule.ruling && h("small", {}, say("House ruling: {text}", rule.ruling)));
}

/** The frame that playing and studying share: the bar, the felt, the log and the dock. */
export class Room {
  title = h("h1");
  /** What is seldom needed, as buttons. @type {HTMLElement} */
  menu = h("div", { class: "menu", id: "menu", popover: true, onclick: () => this.menu.hidePopover() });
  felt = h("main", "felt");
  lines = h("ol");
  /** What has just been added to the log, for a screen reader. The log itself may be hidden, or filled anew. */
  spoken = h("div", { class: "spoken", role: "log" });
  log = h("aside", { class: "log", "aria-label": say("Log"), tabindex: 0 }, this.lines);
  panels = new Panels();
  latest = h("p", { class: "latest", onclick: () => this.panels.show("log") });
  note = h("div", { class: "note", role: "status" });
  /** Rows above the question, for what the table asks and the game does not. An empty row takes no room. */
  requests = h("div", "requests");
  dock = h("footer", { class: "dock", role: "region", "aria-label": say("Question and moves") }, this.latest, this.requests);
  /** @type {Scene | undefined} */
  scene;

  /**
   * @param {HTMLElement} app
   * @param {() => void} redraw
   * @param {(things: HTMLElement[]) => void} [onPick] is given what lies under a click, innermost first
   */
  constructor(app, redraw, onPick) {
    const onclick = (/** @type {MouseEvent} */ event) => {
      const path = event.composedPath().filter((element) => element instanceof HTMLElement);
      const pile = path[0].dataset.spread;
      if (pile) {
        if (!spread.delete(pile)) spread.add(pile);
        return redraw();
      }
      const things = path.filter((element) => values.has(element));
      if (!things.length) return path.includes(this.dock) || fill(this.note);
      const piece = values.get(things[0])?.piece;
      const text = things[0].querySelector(".text");
      const isLegible = text && text.clientHeight > 0 && text.scrollHeight <= text.clientHeight + 1;
      const isModified = piece?.computed?.some((variable) => variable.why);
      fill(this.note, piece && this.scene && !this.scene.draft?.isHurried && (!isLegible || isModified) && explainPiece(this.scene, piece));
      onPick?.(things);
    };
    this.element = h("div", { class: "room", onclick, onkeydown: steer },
      h("header", "bar", h("a", { href: "./", class: "home", "aria-label": say("Lobby") }, h("img", { src: "icon.svg", alt: "" })), this.title,
        button(say("Rules"), () => this.showRules(), { class: "quiet", "data-id": "rules" }),
        h("button", { type: "button", class: "quiet", popovertarget: "menu", "data-id": "menu" }, say("Menu")), this.menu),
      this.felt, this.dock, this.note, this.spoken, this.panels.tabs);
    this.panels.add("log", say("Log"), this.log);
    fill(app, this.element);
  }

  /** @param {Line[]} lines @param {string[]} players @param {boolean} anew */
  tell(lines, players, anew) {
    const follows = anew || this.log.scrollHeight - this.log.scrollTop - this.log.clientHeight < 80;
    if (anew) fill(this.lines);
    for (const line of lines) this.lines.append(h("li", classes(`told-${line.type}`), line.player && emblem(players, line.player), line.text));
    fill(this.latest, all(this.lines, "li:nth-last-child(-n+2)").map((line) => h("span", {}, line.lastChild?.textContent)));
    if (!anew && lines.length) fill(this.spoken, lines.map((line) => h("p", {}, line.text)));
    if (follows) this.log.scrollTop = this.log.scrollHeight;
  }

  /** Whether Escape is meant for something that lies over the game. A panel over the felt is closed. @param {KeyboardEvent} event */
  takesEscape({ target }) {
    if (document.querySelector("dialog[open], .menu:popover-open")) return true;
    return this.panels.close() || (target instanceof Element && target.closest(".panel, .requests") !== null);
  }

  showRules() {
    const { scene } = this;
    if (!scene) return;
    const { game } = scene;
    dialog(game.title, h("p", {}, game.about), game.house && h("p", {}, h("small", {}, game.house)),
      (game.variants ?? []).map((variant) => h("p", {}, h("strong", {}, say("Variant {title}.", variant.title ?? variant.id), " "), variant.text)),
      h("p", {}, h("small", {}, (game.options ?? []).filter((option) => option.value).map((option) => `${words(option.id)}: ${option.value}`).join(" · "))),
      (game.rules ?? []).map((rule) => citation(rule)),
      (game.components ?? []).map((list) => list.components?.some((kind) => kind.text) &&
        h("details", {}, h("summary", {}, list.label), list.components.map((kind) => explainPiece(scene, { kind: kind.id })))));
  }
}

/** Enter and Space click a thing, and the arrows go to the nearest legal one. @param {KeyboardEvent} event */
function steer(event) {
  const from = event.target;
  if (!(from instanceof HTMLElement) || from.matches("input, textarea, select, .panel, .panel *") || event.altKey) return;
  if (values.has(from) && (event.key === "Enter" || event.key === " ")) {
    event.preventDefault();
    return event.repeat ? undefined : from.click();
  }
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  if (!way) return;
  const centre = (/** @type {Element} */ element) => {
    const box = element.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  };
  const [x, y] = centre(from);
  const costs = all(document, ".live, .picked, .verbs button").map((element) => {
    const [toX, toY] = centre(element);
    const [ahead, aside] = [(toX - x) * way[0] + (toY - y) * way[1], Math.abs((toX - x) * way[1] + (toY - y) * way[0])];
    return { element, cost: ahead > 16 ? ahead + 3 * aside : Infinity };
  }).filter(({ cost }) => cost < Infinity).sort((a, b) => a.cost - b.cost);
  if (!costs.length) return;
  event.preventDefault();
  costs[0].element.focus();
}
