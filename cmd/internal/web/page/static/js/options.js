// The options in the form that opens a table.
import { button, fill, h, words } from "./dom.js";
import { say } from "./language.js";

/**
 * One option's control. Its values are written as in a record, but a player is a seat's number.
 * @typedef {{element: HTMLElement, show: (value: string, players: string[]) => void}} Control
 * @typedef {{option: GameOption, shape: string, row: HTMLElement, control: Control, reset: HTMLElement}} Row
 */

/** The controls of a game's options. Those that nobody has touched follow the game's defaults. */
export class OptionFields {
  element = h("div", "options");
  /** @type {Map<string, Row>} */
  #rows = new Map();
  /** @type {string[]} */
  #players = [];

  /** @param {Record<string, string>} edits is kept up to date @param {() => void} onchange */
  constructor(edits, onchange) {
    this.edits = edits;
    this.onchange = onchange;
  }

  /** What has been set, for the server. A seat stays chosen whatever it is called. @param {string[]} players */
  values(players) {
    return Object.fromEntries(Object.entries(this.edits).map(([id, value]) =>
      [id, this.#rows.get(id)?.option.type === "player" ? players[Number(value) - 1] : value]));
  }

  /** @param {Description} game @param {string[]} players */
  declare(game, players) {
    const names = new Map(game.components?.flatMap((list) => list.components ?? []).map((kind) => [kind.id, kind.name]));
    const before = this.#rows;
    this.#rows = new Map((game.options ?? []).map((declared) => {
      const seat = game.players.indexOf(declared.default) + 1;
      const option = declared.type === "player" ? { ...declared, default: seat ? String(seat) : "" } : declared;
      const shape = JSON.stringify([option.type, option.text, option.values, option.type === "list" && [option.min, option.max]]);
      const old = before.get(option.id);
      const row = old?.shape === shape ? Object.assign(old, { option }) : this.#newRow(option, shape, (id) => names.get(id) ?? words(id));
      return [option.id, row];
    }));
    for (const id of Object.keys(this.edits)) if (!this.#rows.has(id)) delete this.edits[id];
    const rows = [...this.#rows.values()].map(({ row }) => row);
    for (const child of [...this.element.children]) if (!rows.some((row) => row === child)) child.remove();
    rows.forEach((row, i) => this.element.children[i] === row || this.element.insertBefore(row, this.element.children[i] ?? null));
    this.rename(players);
  }

  /** @param {string[]} players */
  rename(players) {
    this.#players = players;
    for (const row of this.#rows.values()) this.#show(row);
  }

  /** @param {Row} row */
  #show({ option, control, reset }) {
    if (option.type === "player" && Number(this.edits[option.id]) > this.#players.length) delete this.edits[option.id];
    if (option.type === "number") Object.assign(control.element, { min: option.min ?? 0, max: option.max ?? 0, step: option.step ?? 1, placeholder: option.default });
    reset.style.visibility = Object.hasOwn(this.edits, option.id) ? "" : "hidden";
    control.show(Object.hasOwn(this.edits, option.id) ? this.edits[option.id] : option.default, this.#players);
  }

  /** @param {GameOption} option @param {string} shape @param {(id: string) => string} nameOf @returns {Row} */
  #newRow(option, shape, nameOf) {
    const set = (/** @type {string | undefined} */ value) => {
      if (value === undefined) delete this.edits[option.id];
      else this.edits[option.id] = value;
      this.onchange();
    };
    const control = controlOf(option, set, nameOf);
    Object.assign(control.element, { id: `option-${option.id}`, ariaLabel: words(option.id) }).dataset.id = `option ${option.id}`;
    const reset = button("↺", () => set(undefined), { class: "quiet reset", title: say("Back to the default"), "aria-label": say("Set {option} back to its default", words(option.id)), "data-id": `reset ${option.id}` });
    const label = h("label", { for: control.element.id }, h("strong", {}, words(option.id)), h("small", {}, option.text));
    return { option, shape, control, reset, row: h("div", "option", label, reset, control.element) };
  }
}

/** @param {GameOption} option @param {(value?: string) => void} set @param {(id: string) => string} nameOf @returns {Control} */
function controlOf(option, set, nameOf) {
  if (option.type === "flag") {
    const element = h("input", { type: "checkbox", onchange: (event) => set(String(event.target.checked)) });
    return { element, show: (value) => (element.checked = ["true", "yes"].includes(value)) };
  }
  if (option.type === "player") return menu(set, (players) => [["", say("Not set")], ...players.map((name, seat) => [String(seat + 1), name])]);
  const named = (option.values ?? []).map((id) => [id, nameOf(id)]);
  if (option.type === "choice") return menu(set, () => named);
  if (option.type === "list" && option.values && option.max === 1) {
    return menu((id) => set(id ?? (option.default ? "" : undefined)), () => (option.min ? named : [["", say("None")], ...named]));
  }
  return option.type === "list" && option.values ? picker(option, set, nameOf) : textBox(option, set);
}

/** @param {(value?: string) => void} set @param {(players: string[]) => string[][]} itemsFor gives values with their labels @returns {Control} */
function menu(set, itemsFor) {
  const element = h("select", { onchange: (event) => set(event.target.value || undefined) });
  let drawn = "";
  return { element, show(value, players) {
    const items = itemsFor(players);
    if (drawn !== (drawn = JSON.stringify(items))) fill(element, items.map(([id, label]) => h("option", { value: id }, label)));
    if (element.value !== value) element.value = value;
  } };
}

/** @param {GameOption} option @param {(value?: string) => void} set @returns {Control} */
function textBox(option, set) {
  let typed = false;
  const placeholder = { numbers: "1, 2, 3", list: "a, b, c" }[option.type];
  const element = h("input", { type: option.type === "number" ? "number" : "text", placeholder,
    oninput: (event) => {
      typed = true;
      set(event.target.value || option.type === "text" ? event.target.value : undefined);
    },
    onblur: () => (typed = false) });
  // While someone types, an emptied box must stay empty.
  return { element, show: (value) => typed || element.value === value || (element.value = value) };
}

/** Several ids, in the order in which they are ticked. @param {GameOption} option @param {(value?: string) => void} set @param {(id: string) => string} nameOf @returns {Control} */
function picker({ values = [], min = 0, max = 0 }, set, nameOf) {
  /** @type {string[]} */
  let picked = [];
  const boxes = values.map((id) => h("input", { type: "checkbox", value: id, onchange: (event) => {
    const now = [...picked.filter((other) => other !== id), ...(event.target.checked ? [id] : [])];
    set(now.length || !min ? now.join(",") : undefined);
  } }));
  const count = h("small");
  const element = h("div", { class: "picker", role: "group" }, boxes.map((box) => h("label", {}, box, nameOf(box.value))), count);
  return { element, show(value) {
    picked = value.split(/,\s*/).filter((id) => values.includes(id));
    for (const box of boxes) box.checked = picked.includes(box.value);
    count.textContent = min === max ? say("Choose {number}. You have chosen {chosen}.", min, picked.length)
      : min ? say("Choose {least} to {most}. You have chosen {chosen}.", min, max, picked.length) : say("Choose up to {most}. You have chosen {chosen}.", max, picked.length);
  } };
}
