import { drawTally } from "./amounts.js";
import { button, classes, h, words } from "./dom.js";
import { endOf, isList, keyOf, least, most } from "./draft.js";
import { placeHeap } from "./heaps.js";
import { drawPiece } from "./pieces.js";
import { chosenTurn, pieceToTurn, turnsOnOffer } from "./turning.js";

/** @typedef {import("./draft.js").Draft} Draft */
/** @typedef {import("./scene.js").Scene} Scene */
/** @typedef {{send: (move: string) => void, redraw: () => void, cite: (rule: string) => void}} Actions */

/** What is being asked: the game's own words, if it has any. @param {Question} question */
export function heading({ prompt, mode, open }) {
  return prompt?.text ?? { race: open ? "Anyone may move" : "The first to answer moves", sealed: "Your secret move" }[mode] ?? "Your turn";
}

/** A field in words: its label, or else what it chooses among, since an id such as "at" is no noun. @param {Field} field */
function nameOf(field) {
  if (field.label !== field.id) return isList(field) ? field.label.toLowerCase() : `the ${field.label.toLowerCase()}`.replace(/^the (?=(your|the|an?) )/, "");
  const nouns = { piece: "piece", place: "place", player: "player" };
  const noun = nouns[/** @type {keyof nouns} */ (field.choices?.[0]?.value.type)] ?? "option";
  return isList(field) ? `${noun}${most(field) === 1 ? "" : "s"}` : `${noun === "option" ? "an" : "a"} ${noun}`;
}

/** Says what to click next. @param {Draft} draft */
export function hint(draft) {
  if (!draft.question.offers.length) return "You have no move until somebody else makes one";
  if (chosenTurn(draft) && turnsOnOffer(draft).length > 1) return "Click it again to turn it, or confirm";
  const fits = draft.fits().filter(({ offer }) => offer.fields);
  const wishes = fits.flatMap(({ open, missing, taken }) => {
    const field = missing ?? open[0];
    if (!field) return [];
    if (!isList(field)) return [nameOf(field)];
    const count = least(field) === most(field) ? least(field) : least(field) ? `${least(field)} to ${most(field)}` : "any";
    const sofar = least(field) > 1 && taken.get(field)?.length;
    return [`${count} ${nameOf(field)}${field.type === "order" ? " in order" : ""}${sofar ? ` (${sofar} so far)` : ""}`];
  });
  const list = new Intl.ListFormat("en", { type: "disjunction" }).format([...new Set(wishes)].slice(0, 4));
  const { prompt, mode } = draft.question;
  const counted = draft.verb || fits.length === draft.question.offers.length ? fits[0]?.offer.verb : "";
  if (counted && !list && draft.tallies(counted).length) return draft.move(counted) ? "Confirm, or change the amounts" : "Set the amounts";
  const secretly = prompt && mode === "sealed" && "Nobody sees your move until all have answered";
  const verbs = [...new Set(fits.map(({ offer }) => offer.verb))];
  const isWide = verbs.length > 2 || verbs.length > 1 && verbs.some((verb) => draft.tallies(verb).length);
  if (!draft.clicks.length && isWide) return "Choose something that is lit, or an action";
  const chosen = draft.clicks.length || draft.verb ? [...(fits[0]?.taken.values() ?? [])].flat().map((choice) => choice.value.text).join(", ") : "";
  return [chosen, list && `Choose ${list}`, secretly].filter(Boolean).join(" · ");
}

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
  for (const { open, taken } of fits) {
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

/** The dials and a button for each verb. @param {Scene} scene @param {Draft} draft @param {Actions} actions */
export function drawVerbs(scene, draft, actions) {
  const { offers, closed = [] } = draft.question;
  const verbs = [...new Set(offers.map((offer) => offer.verb))];
  const about = (/** @type {string} */ verb) => scene.game.verbs?.find((known) => known.id === verb);
  const fitting = new Set(draft.fits().map(({ offer }) => offer.verb));
  const isBegun = draft.clicks.length > 0 || draft.verb !== "";
  const change = (/** @type {() => unknown} */ edit) => () => {
    edit();
    actions.redraw();
  };
  const endless = draft.fits().find(({ open }) => open.length > 1 && open[0].choices?.some((a) => open[1].choices?.some((b) => keyOf(a.value) === keyOf(b.value))))?.open;
  return h("div", "verbs",
    verbs.flatMap((verb) => {
      const isBare = offers.some((offer) => offer.verb === verb && !offer.fields);
      // A piece that is filled in, as the only one, is named in the prompt before it is played.
      const tallies = fitting.has(verb) ? draft.tallies(verb) : [];
      const isUnseen = !isBegun && verbs.length > 1 && (tallies.length > 0 || draft.fits([], verb).some(({ taken }) => [...taken.values()].flat().length));
      const isWhole = fitting.has(verb) && !isUnseen && draft.move(verb) !== "";
      if (draft.clicks.length && !fitting.has(verb) && !isBare) return [];
      const press = isWhole ? () => actions.send(draft.move(verb)) : isBare ? () => actions.send(verb) : change(() => (draft.verb = draft.verb === verb ? "" : verb));
      return [...(isUnseen ? [] : tallies.map((tally) => drawTally(scene, draft, tally, actions.redraw))),
        ...(fitting.has(verb) ? draft.dials(verb).map((dial) => drawDial(draft, verb, dial.id, actions)) : []),
        button(about(verb)?.label === verb ? words(verb) : about(verb)?.label, press, {
          class: classes(isWhole || isBare ? "whole" : "unfinished", isWhole && (isBegun || fitting.size === 1 || !isBare && draft.dials(verb).length > 0) && "primary"),
          "aria-pressed": !isWhole && !isBare && String(draft.verb === verb), "data-id": `verb ${verb}`, title: about(verb)?.text,
        })];
    }),
    endless && button(`On to ${endless[1].label}`, change(() => draft.clicks.push({ key: endOf(endless[0]), copy: 0 })), { "data-id": "next" }),
    !isBegun && closed.filter(({ verb }, i) => !verbs.includes(verb) && closed.findIndex((other) => other.verb === verb) === i).map(({ verb, rule }) =>
      button(["⊘ ", about(verb)?.label], () => actions.cite(rule), { class: "closed", "aria-disabled": "true", "data-id": `verb ${verb}` })),
    isBegun && button("Clear", change(() => ([draft.clicks, draft.verb] = [[], ""])), { class: "quiet", "data-id": "clear" }));
}

/** A slider with steppers. It changes in place, as a redraw would end a drag. @param {Draft} draft @param {string} verb @param {string} id @param {Actions} actions */
function drawDial(draft, verb, id, actions) {
  const name = `${verb} ${id}`;
  const dial = () => draft.dials(verb).filter((dial) => dial.id === id)[0];
  const { label, min, max, value, optional } = dial();
  const set = (/** @type {number} */ n) => {
    draft.numbers.set(name, n);
    slider.value = shown.value = String(dial().value);
  };
  const settle = () => draft.dials(verb).length > 1 && actions.redraw();
  const step = (/** @type {number} */ by) => () => {
    set(dial().step(by));
    settle();
  };
  const shown = h("output", {}, value);
  const slider = h("input", { type: "range", min, max, value, "aria-label": label, "data-id": `dial ${name}`, onchange: settle, oninput: () => {
    const by = slider.valueAsNumber - dial().value;
    set(Math.abs(by) === 1 ? dial().step(by) : slider.valueAsNumber);
  } });
  const leftOut = `${name} left out`;
  return h("div", "dial", h("span", {}, words(label)), shown,
    button("−", step(-1), { "aria-label": `${label}: less`, "data-id": `less ${name}` }), slider, button("+", step(1), { "aria-label": `${label}: more`, "data-id": `more ${name}` }),
    optional && h("label", {}, h("input", { type: "checkbox", checked: draft.numbers.has(leftOut), onchange: () => draft.numbers.delete(leftOut) || draft.numbers.set(leftOut, 1) }), "none"));
}
