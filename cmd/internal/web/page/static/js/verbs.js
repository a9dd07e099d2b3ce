// Which verbs a click on the felt may begin.
import { isThing } from "./draft.js";
import { ownerOf } from "./places.js";

/**
 * Finds the verbs whose choices light up only once their button is pressed.
 *
 * A click on a card in hand says "play this". A click on an opponent says nothing until a verb is known:
 * were the targets of "Reveal your mission" lit beside "Pass", they would look like the way to go on. So
 * only the question's first verb begins with a click on anything. Another does if its first field takes
 * pieces or places that are no other player's.
 * @param {Description} game @param {View} view @param {Question} question
 */
export function verbsToPress(game, view, { offers }) {
  const isAtHand = (/** @type {Choice} */ { value }) => (value.piece || value.type === "place") && [undefined, view.viewer].includes(ownerOf(view, value));
  const begins = (/** @type {Offer} */ { verb, fields = [] }) => {
    const first = fields.findIndex(isThing);
    if (first < 0 || verb === offers[0].verb) return true;
    return game.verbs?.find(({ id }) => id === verb)?.fields?.[first] === fields[first].id && fields[first].choices?.some(isAtHand);
  };
  const verbs = new Set(offers.map(({ verb }) => verb));
  for (const offer of offers) if (verbs.has(offer.verb) && begins(offer)) verbs.delete(offer.verb);
  return verbs;
}
