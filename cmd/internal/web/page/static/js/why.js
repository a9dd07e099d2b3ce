import { call } from "./api.js";
import { keyOf, quote } from "./draft.js";

/** The zone of a place: "red.items" for "red.items.2". @param {Scene} scene @param {Value} value */
function zoneOf(scene, value) {
  const place = value.piece?.place ?? value.id ?? "";
  return scene.view.zones.find((zone) => place === zone.path || place.startsWith(`${zone.path}.`));
}

/** @typedef {import("./scene.js").Scene} Scene */

/**
 * Finds the rule that keeps a thing out of the move, by trying it in each field where it might belong.
 * @param {Scene} scene @param {import("./draft.js").Draft} draft @param {Value} value @param {string} link
 * @returns {Promise<{rule: Rule, why?: string} | undefined>}
 */
export async function whyNot(scene, draft, value, link) {
  const zone = zoneOf(scene, value);
  const barred = scene.targets?.barred.get(keyOf(value));
  const word = quote(barred?.word ?? (zone?.type === "hand" ? value.piece?.kind : value.piece?.place) ?? value.id ?? "");
  const isAlike = (/** @type {Choice} */ choice) => choice.value.type === value.type && zoneOf(scene, choice.value)?.id === zone?.id;
  const trials = draft.fits().flatMap(({ offer, open, taken }) => open.filter((field) => [...(field.choices ?? []), ...(field.barred ?? [])].some(isAlike)).map((tried) =>
    [offer.verb, ...(offer.fields ?? []).flatMap((field) => {
      const chosen = taken.get(field)?.map((choice) => quote(choice.word)) ?? [];
      const standIn = field.type === "number" || field.type === "one" ? [quote(field.choices?.[0].word ?? String(field.min))] : [];
      const words = field === tried ? [word] : chosen.length ? chosen : standIn;
      return words.length ? [`${field.id}=${words.join(",")}`] : [];
    })].join(" ")));
  for (const move of [...new Set(trials)].slice(0, 3)) {
    /** @type {{refusal?: Refusal}} */
    const { refusal } = await call("seat/check", { move }, link).catch(() => ({}));
    if (refusal && (barred ? refusal.rule.id === barred.rule : refusal.rule.id !== "move")) return refusal;
  }
  // With no such field, a closed verb is the likely reason for a piece of one's own.
  const closed = !trials.length && zone?.owner === scene.view.viewer && draft.question.closed?.length === 1 ? draft.question.closed[0].rule : "";
  const rule = scene.game.rules?.find((rule) => rule.id === (barred?.rule ?? closed));
  return rule && { rule };
}
