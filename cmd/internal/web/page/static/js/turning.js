// A piece that is laid with a rotation is shown on its cell at once, and each further click there turns it.
import { keyOf } from "./draft.js";

/** @typedef {import("./draft.js").Draft} Draft */

/** The rotation that has been chosen, if any. @param {Draft | undefined} draft */
export function chosenTurn(draft) {
  const isClicked = (/** @type {Choice} */ choice) => draft?.clicks.some((click) => click.key === keyOf(choice.value));
  return draft?.clicks.length ? [...(draft.fits()[0]?.taken.values() ?? [])].flat().find((choice) => choice.turned && isClicked(choice)) : undefined;
}

/** The rotations that could be chosen next. @param {Draft} draft */
const turnsOf = (draft) => [...draft.targets().live].flatMap(([key, { choice }]) => (choice.turned ? [key] : []));

/** The rotations that go with the other clicks, the chosen one among them. @param {Draft} draft */
export function turnsOnOffer(draft) {
  const chosen = chosenTurn(draft);
  const clicks = draft.clicks.filter((click) => !chosen || click.key !== keyOf(chosen.value));
  const choices = draft.fits(clicks).flatMap(({ open }) => open.flatMap((field) => field.choices ?? [])).filter((choice) => choice.turned);
  return [...new Map(choices.map((choice) => [keyOf(choice.value), choice])).values()];
}

/** The piece that every move would turn, to be shown while its cell is chosen. @param {Draft} draft */
export function pieceToTurn(draft) {
  const pieces = draft.fits().flatMap(({ offer }) => (offer.fields ?? []).flatMap((field) => field.choices?.[0]?.turned ?? []));
  return pieces.every(({ place, kind }) => place === pieces[0].place && kind === pieces[0].kind) ? pieces.at(0) : undefined;
}

/** Chooses the first rotation, if nothing else is left to choose before it. @param {Draft} draft @returns {boolean} whether it did */
export function beginTurning(draft) {
  const turns = turnsOf(draft);
  return draft.clicks.length > 0 && turns.length > 0 && turns.length === draft.targets().live.size && draft.click({ key: turns[0], copy: 0 });
}

/** Goes on to the next rotation. @param {Draft} draft @returns {boolean} whether one had been chosen */
export function turnFurther(draft) {
  const chosen = chosenTurn(draft);
  const click = chosen && draft.clicks.find(({ key }) => key === keyOf(chosen.value));
  if (!click) return false;
  const keys = turnsOnOffer(draft).map((choice) => keyOf(choice.value));
  click.key = keys[(keys.indexOf(click.key) + 1) % keys.length];
  draft.trim();
  return true;
}
