// Answers a click on something that is not lit.
import { call } from "./api.js";
import { keyOf, quote } from "./draft.js";
import { say } from "./language.js";
import { zoneOf } from "./places.js";
import { isMisnamed, nameOf, reasonOf, verbLabel } from "./wording.js";

/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {import("./draft.js").Draft} Draft */

/** Moves that try a word in each open field where a thing might belong. @param {Scene} scene @param {Draft} draft @param {Value} value @param {string} word */
function trialsOf({ view }, draft, value, word) {
  const zone = zoneOf(view, value);
  const isAlike = (/** @type {Choice} */ choice) => choice.value.type === value.type && zoneOf(view, choice.value)?.id === zone?.id;
  return draft.fits().flatMap(({ offer, open, taken }) => open.filter((field) => [...(field.choices ?? []), ...(field.barred ?? [])].some(isAlike)).map((tried) =>
    [offer.verb, ...(offer.fields ?? []).flatMap((field) => {
      const chosen = taken.get(field)?.map((choice) => quote(choice.word)) ?? [];
      const standIn = field.type === "number" || field.type === "one" ? [quote(field.choices?.[0].word ?? String(field.min))] : [];
      const words = field === tried ? [word] : chosen.length ? chosen : standIn;
      return words.length ? [`${field.id}=${words.join(",")}`] : [];
    })].join(" ")));
}

/**
 * Finds what keeps a thing out of the move, by trying it in the fields that are open and in the verbs that are blocked.
 * @param {Scene} scene @param {Draft} draft @param {Value} value @param {string} link
 * @returns {Promise<{rule?: Rule, why?: string} | undefined>}
 */
export async function whyNot(scene, draft, value, link) {
  const zone = zoneOf(scene.view, value);
  const barred = scene.targets?.barred.get(keyOf(value));
  const word = quote(barred?.word ?? (zone?.type === "hand" ? value.piece?.kind : undefined) ?? value.piece?.place ?? value.id ?? "");
  const blocked = (draft.question.blocked ?? []).filter(({ zones, barred }) =>
    zones?.includes(zone?.path ?? "") || barred?.some((choice) => keyOf(choice.value) === keyOf(value)));
  const trials = [...trialsOf(scene, draft, value, word), ...blocked.map(({ verb, field }) => `${verb} ${field}=${word}`)];
  for (const move of [...new Set(trials)].slice(0, 4)) {
    /** @type {{refusal?: Refusal}} */
    const { refusal } = await call("seat/check", { move }, link).catch(() => ({}));
    if (refusal?.reason === "field-missing" && !barred) return { why: say("There is nothing to play {piece} on", nameOf(scene, value)) };
    if (!refusal || (barred ? refusal.rule.id !== barred.rule : refusal.rule.id === "move")) continue;
    return { rule: refusal.rule, why: isMisnamed(refusal) ? undefined : reasonOf(refusal) };
  }
  const rule = scene.game.rules?.find((rule) => rule.id === barred?.rule);
  if (rule) return { rule };
  const verb = [...draft.toPress].find((verb) => draft.fits([{ key: keyOf(value), copy: 0 }], verb).length);
  return verb ? { why: say("This is a choice only for “{verb}”", verbLabel(scene.game, verb)) } : undefined;
}
