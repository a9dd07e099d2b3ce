// Joins what is drawn to what can be chosen.
import { words } from "./dom.js";
import { keyOf } from "./draft.js";

/** All that one drawing of the table needs. It notes what has been drawn. */
export class Scene {
  /** How many things have been drawn with each key. @type {Map<string, number>} */
  drawn = new Map();
  /** Faces that are being glimpsed where they lie, by place. @type {Map<string | undefined, Piece>} */
  peeks = new Map();
  /** @type {Presence[]} */
  seats = [];

  /** @param {Description} game @param {View} view @param {import("./draft.js").Draft} [draft] */
  constructor(game, view, draft) {
    this.game = game;
    const gathered = gatherAttached(view);
    this.view = gathered.view;
    /** The pieces that are still to be drawn with their hosts, by the hosts' places. */
    this.attached = gathered.attached;
    this.draft = draft;
    this.targets = draft?.targets();
    this.kinds = new Map((game.components ?? []).flatMap((list) => (list.components ?? []).map((kind) =>
      [kind.id, { ...kind, name: kind.name === kind.id && kind.id.length > 3 ? words(kind.id) : kind.name, list: list.label, look: { ...list.look, ...kind.look } }])));
  }

  /** The icon that the game gives a word, or a component of that id. @param {string} word */
  iconOf(word) {
    const { icons = {} } = this.game;
    return Object.hasOwn(icons, word) ? icons[word] : this.kinds.get(word)?.look.icon;
  }

  /** Whether a value can be clicked now, or has been. @param {Value} value */
  isInPlay(value) {
    const key = keyOf(value);
    return Boolean(this.targets?.live.has(key) || this.draft?.clicks.some((click) => click.key === key));
  }

  /** Notes that a value is on the table, and says which of its like it is. @param {Value} value @returns {import("./draft.js").Click} */
  count(value) {
    const key = keyOf(value);
    const copy = this.drawn.get(key) ?? 0;
    this.drawn.set(key, copy + 1);
    return { key, copy };
  }

  /** Makes an element stand for a value, and lights it up if it is a legal choice. @template {HTMLElement} E @param {E} element @param {Value} value */
  mark(element, value, copy = this.count(value).copy) {
    const key = keyOf(value);
    const order = this.draft?.indexOf({ key, copy }) ?? -1;
    const state = order >= 0 ? "picked" : this.targets?.live.has(key) ? "live" : this.targets?.barred.has(key) ? "barred" : "";
    Object.assign(element.dataset, { key, copy, id: `${key} ${copy}` });
    values.set(element, value);
    if (state) element.classList.add(state);
    if (order >= 0) element.dataset.order = (this.draft?.clicks.length ?? 0) > 1 ? String(order + 1) : "✓";
    if (state || value.piece?.kind) {
      element.tabIndex = 0;
      element.setAttribute("role", "button");
      element.setAttribute(state === "barred" ? "aria-disabled" : "aria-pressed", String(order >= 0 || state === "barred"));
    }
    return element;
  }
}

/** What each marked element stands for. @type {WeakMap<Element, Value>} */
export const values = new WeakMap();

/**
 * Takes attached pieces out of their zones, since they are drawn with their hosts.
 * @param {View} view
 * @returns {{view: View, attached: Map<string | undefined, Piece[]>}} the pieces by their hosts' places
 */
function gatherAttached(view) {
  const piecesOf = (/** @type {Zone} */ zone) => [...(zone.pieces ?? []), ...(zone.cells ?? []).flatMap((cell) => cell.pieces ?? [])];
  const drawn = new Set(view.zones.filter((zone) => !zone.look?.hidden && zone.type !== "pile").flatMap(piecesOf).map((piece) => piece.place));
  /** @type {Map<string | undefined, Piece[]>} */
  const attached = new Map();
  const zones = view.zones.map((zone) => {
    // One that lies on a board is drawn on its cell.
    const leaving = (zone.pieces ?? []).filter((piece) => piece.attachedTo && drawn.has(piece.attachedTo));
    for (const piece of leaving) attached.set(piece.attachedTo, [...(attached.get(piece.attachedTo) ?? []), piece]);
    return leaving.length ? { ...zone, count: zone.count - leaving.length, pieces: zone.pieces?.filter((piece) => !leaving.includes(piece)) } : zone;
  });
  return { view: { ...view, zones }, attached };
}
