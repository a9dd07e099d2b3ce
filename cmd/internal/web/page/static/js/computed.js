// Computed values in words, with the sign and the reasons of one that is modified.
import { words } from "./dom.js";
import { inSentence, say } from "./language.js";

/** @param {Variable} variable */
export const labelOf = (variable) => (variable.label === variable.id ? words(variable.id) : variable.label);

/** Whether modifiers have raised a value, lowered it, or changed it otherwise. @param {Variable} variable */
export function trendOf({ value, base }) {
  if (!base || base.text === value.text) return "";
  if (value.type !== "number") return "changed";
  return (value.number ?? 0) > (base.number ?? 0) ? "raised" : "lowered";
}

/** The sign for a trend, so that it does not rest on colour. @param {Variable} variable */
export const signOf = (variable) => ({ "": "", raised: "▲", lowered: "▼", changed: "✱" })[trendOf(variable)];

/** A value in a few words: "Power 3▲", or "Flying". @param {Variable} variable */
export function briefly(variable) {
  const { value } = variable;
  const text = value.type !== "flag" ? `${labelOf(variable)} ${value.text}` : value.number ? labelOf(variable) : say("No {label}", inSentence(labelOf(variable)));
  return text + signOf(variable);
}

/** How a modified value comes about, or nothing. @param {Variable} variable */
export function reasonsFor(variable) {
  return variable.why ? `${labelOf(variable)} ${variable.value.text}: ${[variable.base?.text, ...variable.why].filter(Boolean).join(", ")}` : "";
}
