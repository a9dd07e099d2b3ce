// What the page says about a question. The game's own words come first.
import { words } from "./dom.js";
import { isList, least, most } from "./draft.js";
import { inSentence, listOf, say, sayCount } from "./language.js";
import { zoneOf } from "./places.js";
import { chosenTurn, turnsOnOffer } from "./turning.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./scene.js").Scene} Scene */

/** What is being asked. @param {Question} question */
export function heading({ prompt, mode, open }) {
  return prompt?.text ?? { race: open ? say("Anyone may move") : say("The first to answer moves"), sealed: say("Your secret move") }[mode] ?? say("Your turn");
}

/** @param {Description} game @param {string} verb */
export function verbLabel(game, verb) {
  const label = game.verbs?.find((known) => known.id === verb)?.label ?? verb;
  return label === verb ? words(verb) : label;
}

/** @type {Record<string, [string, (n: number) => string]>} */
const nouns = {
  card: [say("a card"), (n) => sayCount(n, "card", "cards")], tile: [say("a tile"), (n) => sayCount(n, "tile", "tiles")],
  token: [say("a token"), (n) => sayCount(n, "token", "tokens")], cell: [say("a cell"), (n) => sayCount(n, "cell", "cells")],
  place: [say("a place"), (n) => sayCount(n, "place", "places")], player: [say("a player"), (n) => sayCount(n, "player", "players")],
  option: [say("one"), (n) => sayCount(n, "option", "options")],
};

/** One and several of what a field chooses among, since an id such as "at" is no noun. @param {Scene} scene @param {Field} field */
function nounOf(scene, field) {
  const value = field.choices?.[0]?.value;
  const zone = value && zoneOf(scene.view, value);
  if (value?.type === "place") return zone?.path === value.id ? nouns.place : nouns.cell;
  if (!value?.piece) return value?.type === "player" ? nouns.player : nouns.option;
  const shape = [scene.kinds.get(value.piece.kind ?? "")?.look.shape, zone?.look?.shape].find((shape) => shape === "card" || shape === "tile" || shape === "token");
  return nouns[shape ?? (zone?.type !== "board" ? "card" : value.piece.owner ? "token" : "tile")];
}

/** What a field wants, such as "2 to 3 cards". @param {Scene} scene @param {Field} field */
function wishOf(scene, field) {
  if (!isList(field) && field.label !== field.id) return say("the {field}", inSentence(field.label)).replace(/^the (?=(your|the|an?) )/, "");
  const [[one, several], from, to] = [nounOf(scene, field), least(field), most(field)];
  if (to === 1) return one;
  if (field.type === "order" && from === to) return say("{number} {things} in order", to, several(to));
  if (from === to) return `${to} ${several(to)}`;
  if (from) return `${say("{least} to {most}", from, to)} ${several(to)}`;
  return to === field.choices?.length ? say("any {things}", several(5)) : say("up to {number} {things}", to, several(to));
}

/** A value as its player would call it. @param {Scene} scene @param {Value} value @returns {string} */
export function nameOf(scene, value) {
  const owner = value.piece?.kind && zoneOf(scene.view, value)?.owner;
  if (value.items) return listOf(value.items.map((item) => nameOf(scene, item)));
  if (owner && owner !== scene.view.viewer) return say("{owner}'s {piece}", owner, value.text);
  return value.type === "id" && !scene.kinds.has(value.id ?? "") ? words(value.text) : value.text;
}

/** Names that repeat are counted. @param {string[]} names */
function counted(names) {
  return listOf([...new Set(names)].map((name) => {
    const copies = names.filter((other) => other === name).length;
    return copies > 1 ? `${name} ×${copies}` : name;
  }));
}

/** The numbers and things that a move has so far. @param {Scene} scene @param {Draft} draft @param {string} verb */
export function partsOf(scene, draft, verb) {
  const taken = [...(draft.fits(draft.clicks, verb)[0]?.taken.values() ?? [])].filter((choices) => choices.length);
  return [...draft.dials(verb).filter(({ id }) => !draft.numbers.has(`${verb} ${id} left out`)).map(({ label, value }) => `${words(label)} ${value}`),
    taken.map((choices) => counted(choices.map(({ value, turned }) => (turned ? `${value.text}°` : nameOf(scene, value))))).join(" → ")].filter(Boolean);
}

/** @param {Scene} scene @param {Draft} draft @param {string} verb */
function chosenWords(scene, draft, verb) {
  const parts = partsOf(scene, draft, verb).join(" · ");
  return parts && say("Chosen: {parts}", parts);
}

/** A sealed answer, for the player who gave it. @param {Scene} scene @param {Sealed} sealed */
export function sealedWords(scene, { id, args = {} }) {
  const parts = (scene.game.verbs?.find((verb) => verb.id === id)?.fields ?? []).flatMap((field) => {
    const value = args[field];
    if (!value?.text) return [];
    return value.type === "number" ? `${words(field)} ${value.text}` : counted((value.items ?? [value]).map((item) => nameOf(scene, item)));
  });
  return say("Your secret move: {move}", [verbLabel(scene.game, id), ...parts].join(" · "));
}

/** Says what has been chosen, and what to do next. @param {Scene} scene @param {Draft} draft */
export function hint(scene, draft) {
  const { offers, prompt, mode, blocked = [] } = draft.question;
  if (!offers.length) return say("You have no move until somebody else makes one");
  if (chosenTurn(draft) && turnsOnOffer(draft).length > 1) return say("Click it again to turn it, or confirm");
  const fits = draft.fits();
  if (draft.finished() && draft.clicks.at(-1)?.key.startsWith("place ") && fits[0].offer.fields?.at(-1)?.choices?.some(({ value }) => zoneOf(scene.view, value)?.cells)) {
    return `${chosenWords(scene, draft, draft.finished())} · ${say("Confirm, or click the cell again")}`;
  }
  const wanted = fits.flatMap(({ open, missing, taken }) => missing ?? open.find((field) => !draft.clicks.length && !draft.verb || taken.get(field)?.length !== most(field)) ?? []);
  const wishes = [...new Set(wanted.map((field) => wishOf(scene, field)))].slice(0, 3);
  const wish = listOf(wishes, "disjunction");
  const verbs = [...new Set(fits.filter(({ offer }) => offer.fields || draft.verb).map(({ offer }) => offer.verb))];
  const [verb] = verbs;
  const isSole = offers.every((offer) => offer.verb === verb);
  const isOptional = wanted.every((field) => field.optional || fits.some(({ taken, missing }) => !missing && isList(field) && taken.has(field)));
  if (!draft.isBegun(verb) && !isSole) {
    // A wish without its verb could be taken for the only way to go on.
    if (verbs.length === 1 && wish && isOptional) return say("{verb}: you may choose {things}", verbLabel(scene.game, verb), wish);
    if (verbs.length === 1 && wish) return say("{verb}: choose {things}", verbLabel(scene.game, verb), wish);
    if (wish) return prompt ? "" : say("Choose something that is lit, or an action");
  }
  if (!verb || (!draft.isBegun(verb) && !isSole)) return blocked.some(({ barred }) => barred?.[0].value.piece) ? say("Nothing on the table can be played now") : "";
  if (!wish && draft.tallies(verb).length) return draft.move(verb) ? say("Confirm, or change the amounts") : say("Set the amounts");
  const listed = fits[0].missing && least(fits[0].missing) > 1 && fits[0].taken.get(fits[0].missing)?.length;
  const next = !wish ? "" : listed ? say("Choose {number} more", least(/** @type {Field} */ (fits[0].missing)) - listed) : isOptional ? say("You may choose {things}", wish) : say("Choose {things}", wish);
  if (!draft.isBegun(verb)) return [next, prompt && mode === "sealed" && say("Secret until all have moved")].filter(Boolean).join(" · ");
  const about = verb === draft.verb && !isSole && scene.game.verbs?.find((known) => known.id === verb)?.text;
  return [about, [chosenWords(scene, draft, verb), !(isOptional && draft.clicks.length) && next].filter(Boolean).join(" · ")].filter(Boolean).join(" ");
}

const gone = say("That is no longer on offer");

/** The engine's reasons speak of a move as it is typed, with its ids and paths. */
const plainReasons = new Map(Object.entries({
  "stale": say("Your move came too late, and did not count"), "not-asked": say("Your move came too late, and did not count"), "answered": say("You have already answered"),
  "verb-not-offered": gone, "not-there": gone, "not-at": gone, "not-offered": gone, "named-twice": gone, "face-down": gone, "ambiguous": gone,
  "field-missing": say("Something is missing from this move"), "nothing-fits": say("Something is missing from this move"), "field-not-used": gone,
  "out-of-range": say("That number is not allowed"), "wrong-count": say("That many are not allowed"), "wrong-amount": say("That many are not allowed"),
}));

/** Why a move was refused, as a sentence for a player. @param {Refusal} refusal */
export const reasonOf = ({ reason, why }) => plainReasons.get(reason) ?? why;

/** Whether a refusal says only that the move names what is not on offer. @param {Refusal} refusal */
export const isMisnamed = ({ reason }) => plainReasons.get(reason) === gone;
