// Making elements. Everything on the page is made here, apart from the SVG of tiles.js.
import { say, wordFor } from "./language.js";

/** @typedef {Node | string | number | false | null | undefined} Child */
/** @typedef {Record<string, string | number | boolean | null | undefined | ((event: any) => unknown)>} Attributes */

/**
 * Makes an element. Texts only ever become text nodes, so nothing needs escaping.
 * An attribute that starts with "--" is a CSS variable, and a function is a listener.
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {string | Attributes} [attributes] or just the class
 * @param {...(Child | Child[])} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function h(tag, attributes = {}, ...children) {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(typeof attributes === "string" ? { class: attributes } : attributes)) {
    if (value === undefined || value === null || value === false) continue;
    if (typeof value === "function") element.addEventListener(name.slice(2), value);
    else if (name.startsWith("--")) element.style.setProperty(name, String(value));
    else element.setAttribute(name, value === true ? "" : String(value));
  }
  return fill(element, ...children);
}

/**
 * Replaces an element's children. The focus stays on whatever has the same data-id.
 * @template {HTMLElement} Parent
 * @param {Parent} parent
 * @param {...(Child | Child[])} children
 */
export function fill(parent, ...children) {
  const active = document.activeElement;
  const focused = active instanceof HTMLElement && parent.contains(active) && active.dataset.id;
  parent.replaceChildren(...children.flat().filter((child) => child || child === 0).map((child) => (child instanceof Node ? child : String(child))));
  if (focused) all(parent, `[data-id="${CSS.escape(focused)}"]`)[0]?.focus({ preventScroll: true });
  return parent;
}

/** @param {ParentNode} parent @param {string} selector @returns {HTMLElement[]} */
export function all(parent, selector) {
  return [...parent.querySelectorAll(selector)].filter((element) => element instanceof HTMLElement);
}

/** @param {...(string | false | null | undefined)} names */
export const classes = (...names) => names.filter(Boolean).join(" ");

/** @param {Child | Child[]} label @param {() => unknown} onclick @param {Attributes} [attributes] */
export const button = (label, onclick, attributes = {}) => h("button", { type: "button", onclick, ...attributes }, label);

/** Turns an id into words. @param {string} id */
export function words(id) {
  const word = wordFor(id);
  return (word ?? id).charAt(0).toUpperCase() + (word?.slice(1) ?? id.slice(1).replaceAll("-", " "));
}

/** Opens a dialog that Escape closes. @param {string} title @param {...(Child | Child[])} children */
export function dialog(title, ...children) {
  /** @type {HTMLDialogElement} */
  const box = h("dialog", { "aria-label": title, onclose: () => box.remove() },
    h("header", {}, h("h2", {}, title), button("✕", () => box.close(), { "aria-label": say("Close"), class: "quiet" })), ...children);
  document.body.append(box);
  box.showModal();
  return box;
}
