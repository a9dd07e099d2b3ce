// The dock's controls: a button for each verb, dials for numbers, and choices that lie in no drawn zone.
import { drawTally } from "./amounts.js";
import { button, classes, h, words } from "./dom.js";
import { endOf, keyOf, most } from "./draft.js";
import { placeHeap } from "./heaps.js";
import { say } from "./language.js";
import { confirms } from "./menu.js";
import { drawPiece } from "./pieces.js";
import { pieceToTurn, turnsOnOffer } from "./turning.js";
import { verbLabel } from "./wording.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{send: (verb: string) => void, press: (verb: string) => void, redraw: () => void, retell: () => void}} Actions */

/**
 * The choices that are nowhere on the felt, such as a deck's name or an ability.
 * Where several verbs have fields, they appear once one has been begun.
 * @param {Scene} scene @param {Draft} draft
 */
export function drawOffstage(scene, draft) {
  const fits = draft.fits().filter(({ offer }) => offer.fields);
  if (!draft.clicks.length && new Set(fits.map(({ offer }) => offer.verb)).size > 1) return [];
  const turns = turnsOnOffer(draft).map(({ turned = {}, value }) => scene.mark(h("span", "turn", drawPiece(scene, turned), `${value.text}°`), value));
  const inHand = turns.length ? undefined : pieceToTurn(draft);
  if (inHand) turns.push(h("span", "turn", drawPiece(scene, inHand)));
  /** @type {Map<string, Value[]>} */
  const things = new Map();
  // The last choice is shown among its rivals, one of which may replace it.
  const isChosen = draft.clicks.length > 0 && !scene.drawn.has(draft.clicks[draft.clicks.length - 1].key) && fits.every(({ open }) => !open.length);
  for (const { open, taken } of isChosen ? draft.fits(draft.clicks.slice(0, -1), fits[0]?.offer.verb) : fits) {
    for (const [field, chosen] of taken) {
      const values = (open.includes(field) ? [...(field.choices ?? []), ...(field.barred ?? [])] : chosen.filter((choice) => scene.isInPlay(choice.value))).map((choice) => choice.value);
      for (const key of new Set(values.map(keyOf))) {
        if (!scene.drawn.has(key)) things.set(key, values.filter((value) => keyOf(value) === key).slice(0, most(field)));
      }
    }
  }
  return [...turns, ...[...things.values()].flatMap((like) => (like[0]?.piece ? placeHeap(scene, like) : like.map((value) => scene.mark(drawChip(scene, value), value))))];
}

/** @param {Scene} scene @param {Value} value */
function drawChip(scene, value) {
  const kind = value.type === "id" ? scene.kinds.get(value.id ?? "") : undefined;
  return h("span", "chip", h("strong", {}, kind?.look.icon, " ", value.type === "id" && !kind ? words(value.text) : value.text), kind?.text && h("small", {}, kind.text));
}

/**
 * Whether a verb's button plays its move, where it would else ask for a second press. No move is lost to
 * one stray tap, unless there is no time, or there is nothing else to do but for a verb on the side.
 * @param {Draft} draft @param {string} verb
 */
function playsAtOnce(draft, verb) {
  if (draft.isBegun(verb)) return true;
  const { offers, default: usual } = draft.question;
  const [{ offer, open }] = draft.fits([], verb);
  if (!offer.fields && (!confirms() || (draft.isHurried && !draft.targets().live.size))) return true;
  const isPlain = !open.some((field) => field.type !== "one" || field.optional || field.choices?.length !== 1) && !draft.dials(verb).length && !draft.tallies(verb).length;
  return offers.length === 1 ? isPlain || !confirms() : verb === usual && verb === offers[0].verb && !draft.verb && !draft.clicks.length && !draft.targets().live.size;
}

/** The dials and a button for each verb. @param {Scene} scene @param {Draft} draft @param {Actions} actions */
export function drawVerbs(scene, draft, actions) {
  const { offers } = draft.question;
  const verbs = [...new Set(offers.map((offer) => offer.verb))];
  const isBegun = draft.clicks.length > 0 || draft.verb !== "";
  const endless = draft.fits().find(({ open }) => open.length > 1 && open[0].choices?.some((a) => open[1].choices?.some((b) => keyOf(a.value) === keyOf(b.value))))?.open;
  return h("div", "verbs",
    verbs.flatMap((verb) => {
      const isBare = offers.some((offer) => offer.verb === verb && !offer.fields);
      const isChosen = isBegun ? draft.isBegun(verb) : verbs.length === 1;
      if (isBegun && !isChosen && !isBare) return [];
      const isInSight = isChosen || (!isBegun && !draft.toPress.has(verb) && !draft.tallies(verb).length);
      const isWhole = isChosen ? draft.move(verb) !== "" : isBare || draft.fits([], verb).some(({ missing }) => !missing);
      const isReady = () => isWhole && isInSight && draft.move(verb) !== "" && playsAtOnce(draft, verb);
      const [label, isPressed] = [verbLabel(scene.game, verb), draft.verb === verb];
      return [...(isChosen ? draft.tallies(verb).map((tally) => drawTally(scene, draft, tally, actions.redraw)) : []),
        ...(isInSight ? draft.dials(verb).map((dial) => drawDial(draft, verb, dial.id, actions)) : []),
        button(isPressed && isWhole ? say("Confirm: {move}", label) : label, () => (isReady() ? actions.send(verb) : actions.press(isPressed ? "" : verb)), {
          class: classes(isWhole ? "whole" : "unfinished", verb === draft.question.default && "usual", isWhole && (isChosen || (verb === draft.question.default && isReady())) && "primary"),
          "aria-pressed": !isWhole && String(isPressed), "data-id": `verb ${verb}`, title: scene.game.verbs?.find(({ id }) => id === verb)?.text,
        })];
    }),
    endless && button(say("On to: {field}", words(endless[1].label)), () => {
      draft.clicks.push({ key: endOf(endless[0]), copy: 0 });
      actions.redraw();
    }, { "data-id": "next" }),
    isBegun && button(say("Cancel"), () => actions.press(""), { class: "quiet", "data-id": "clear" }));
}

/** The verbs that a rule closes, each of which says why. @param {Scene} scene @param {Draft} draft @param {(rule: Rule | undefined) => void} cite */
export function drawClosed({ game }, { question: { offers, closed = [] } }, cite) {
  return closed.filter(({ verb }, i) => !offers.some((offer) => offer.verb === verb) && closed.findIndex((other) => other.verb === verb) === i).map(({ verb, rule }) =>
    button(["⊘ ", verbLabel(game, verb)], () => cite(game.rules?.find(({ id }) => id === rule)), { class: "closed", "aria-disabled": "true", "data-id": `verb ${verb}` }));
}

/** A slider with steppers. It changes in place, as a redraw would end a drag. @param {Draft} draft @param {string} verb @param {string} id @param {Actions} actions */
function drawDial(draft, verb, id, actions) {
  const name = `${verb} ${id}`;
  const dial = () => draft.dials(verb).filter((dial) => dial.id === id)[0];
  const { label, min, max, value, optional } = dial();
  const set = (/** @type {number} */ n) => {
    draft.numbers.set(name, n);
    slider.value = shown.value = String(dial().value);
    actions.retell();
  };
  const settle = () => draft.dials(verb).length > 1 && actions.redraw();
  const step = (/** @type {number} */ by) => () => {
    set(dial().step(by));
    settle();
  };
  /** @type {HTMLInputElement} */
  const shown = h("input", { type: "number", min, max, value, "aria-label": words(label), "data-id": `number ${name}`, "--digits": Math.max(...[min, max].map((n) => String(n).length)),
    onfocus: () => shown.select(), onchange: () => {
      set(Math.round(shown.valueAsNumber) || 0);
      settle();
    } });
  const slider = h("input", { type: "range", min, max, value, "aria-label": words(label), "data-id": `dial ${name}`, onchange: settle, oninput: () => {
    const by = slider.valueAsNumber - dial().value;
    set(Math.abs(by) === 1 ? dial().step(by) : slider.valueAsNumber);
  } });
  const leftOut = `${name} left out`;
  return h("div", "dial", h("span", {}, words(label)), shown,
    button("−", step(-1), { "aria-label": say("{field}: less", words(label)), "data-id": `less ${name}` }), slider, button("+", step(1), { "aria-label": say("{field}: more", words(label)), "data-id": `more ${name}` }),
    optional && h("label", {}, h("input", { type: "checkbox", checked: draft.numbers.has(leftOut), onchange: () => draft.numbers.delete(leftOut) || draft.numbers.set(leftOut, 1) }), say("none")));
}
