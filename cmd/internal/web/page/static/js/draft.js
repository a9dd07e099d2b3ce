// A draft is a move in the making: the things clicked so far, in order. Each offer
// is asked whether those clicks fit its fields, so a card narrows down its own targets.
//
// Say the offers are "cast card=bolt target=ann|bo" and "cast card=heal target=ann". With no click
// both fit, and both cards are lit. After a click on Bolt only the first fits: its card is taken,
// and its target is open and missing, so Ann and Bo are lit. After a click on Bo the move is whole.
// Numbers and amounts take no clicks. They are set on dials and tallies, once the verb is known.

/** @typedef {{key: string, copy: number}} Click a thing, and which of several like it */
/** @typedef {{offer: Offer, taken: Map<Field, Choice[]>, open: Field[], missing?: Field}} Fit */
/** @typedef {{key: string, word: string, value: Value, n: number, min: number, max: number}} Counter so many of one good */
/** @typedef {{id: string, label: string, min: number, max: number, total: number, goods: Counter[]}} Tally a field of amounts */

/** Names a value the same way on the table and in a question. @param {Value} value */
export function keyOf(value) {
  return value.piece ? `piece ${value.piece.place} ${value.piece.kind ?? ""}` : `${value.type} ${value.id ?? value.text}`;
}

/** A click that ends a field of any length, so that the next can begin. @param {Field} field */
export const endOf = (field) => `end ${field.id}`;

/** @param {string} word */
export const quote = (word) => (/^[\w.+-]+$/.test(word) ? word : JSON.stringify(word));

/** Whether a field is filled by clicks. @param {Field} field */
export const isThing = (field) => field.type !== "number" && field.type !== "amounts";
/** @param {Field} field */
export const isList = (field) => field.type === "some" || field.type === "order";
/** @param {Field} field */
export const least = (field) => (isList(field) ? field.min : 1);
/** @param {Field} field */
export const most = (field) => (isList(field) ? field.max : 1);

/** @param {Field} field @param {Choice[]} taken */
function remaining(field, taken) {
  const choices = field.choices ?? [];
  if (taken.length >= most(field)) return [];
  return field.fixed && field.type === "order" ? [choices[taken.length]] : choices.filter((choice) => !taken.includes(choice));
}

/** @param {Field} field @param {number} n */
const allows = (field, n) => (field.choices ? field.choices.some((choice) => (choice.value.number ?? 0) === n) : n >= field.min && n <= field.max);

/** @param {Offer} offer @param {Tally} tally */
function allowsTally(offer, { id, goods, total }) {
  const field = offer.fields?.find((field) => field.id === id);
  return total >= (field?.min ?? 0) && total <= (field?.max ?? 0) && goods.every(({ word, n }) => {
    const choice = field?.choices?.find((choice) => choice.word === word);
    return n >= (choice?.min ?? 0) && n <= (choice?.max ?? 0);
  });
}

/** @param {Offer} offer @param {Click[]} clicks @param {boolean} alone if a field with one legal value is filled in @returns {Fit | undefined} */
function fit(offer, clicks, alone) {
  const fields = (offer.fields ?? []).filter(isThing);
  /** @type {Map<Field, Choice[]>} */
  const taken = new Map(fields.map((field) => [field, []]));
  const of = (/** @type {Field} */ field) => taken.get(field) ?? [];
  const isForced = (/** @type {Field} */ field) => alone && !field.optional && field.type !== "order" && field.choices?.length === least(field);
  const isShort = (/** @type {Field} */ field) => of(field).length < least(field) && !(field.optional && !of(field).length) && !isForced(field);
  let from = 0;
  const open = () => {
    const short = fields.findIndex(isShort);
    return fields.slice(from, short < 0 ? undefined : short + 1).filter((field) => remaining(field, of(field)).length);
  };
  for (const { key } of clicks) {
    const next = (/** @type {Field} */ field) => remaining(field, of(field)).find((choice) => keyOf(choice.value) === key);
    const field = open().find((field) => next(field) || (key === endOf(field) && !isShort(field)));
    if (!field) return undefined;
    const choice = next(field);
    if (choice) of(field).push(choice);
    else from = fields.indexOf(field) + 1;
  }
  const result = { offer, taken, open: open(), missing: fields.find(isShort) };
  for (const field of fields.filter(isForced)) taken.set(field, field.choices ?? []);
  return result;
}

export class Draft {
  verb = "";
  /** @type {Click[]} */
  clicks = [];
  /** @type {Map<string, number>} */
  numbers = new Map();

  /** @param {Question} question @param {Set<string>} toPress the verbs that no click begins */
  constructor(question, toPress) {
    this.question = question;
    this.toPress = toPress;
  }

  /** A race leaves no time for a second thought. A negotiation does. */
  get isHurried() {
    return this.question.mode === "race" && !this.question.open;
  }

  /** Whether the player has taken a step towards a verb's move, so that one more may play it. @param {string} verb */
  isBegun(verb) {
    if (this.verb) return this.verb === verb;
    if (this.clicks.length) return this.fits().some(({ offer }) => offer.verb === verb);
    return [...this.numbers.keys()].some((name) => name.startsWith(`${verb} `));
  }

  /** Chooses a verb, and keeps the clicks if they go with it. @param {string} verb or "" for none */
  press(verb) {
    if (!verb || !this.fits(this.clicks, verb).length) this.clicks = [];
    this.verb = verb;
  }

  /** The offers that the clicks fit. @param {Click[]} [clicks] @returns {Fit[]} */
  fits(clicks = this.clicks, verb = this.verb) {
    const { offers } = this.question;
    /** @type {Map<string, number>} */
    const counts = new Map();
    for (const offer of offers) counts.set(offer.verb, (counts.get(offer.verb) ?? 0) + 1);
    // A lone attacker is not filled in before its verb is begun, or its targets would be lit beside another verb's choices.
    const isFilledIn = (/** @type {string} */ its) => counts.get(its) === 1 && (verb !== "" || clicks.length > 0 || its === offers[0].verb);
    return offers.filter((offer) => (verb ? offer.verb === verb : !this.toPress.has(offer.verb))).flatMap((offer) => fit(offer, clicks, isFilledIn(offer.verb)) ?? []);
  }

  /** What can be clicked next, and what a rule bars, by key. */
  targets() {
    /** @type {Map<string, {choice: Choice, verb: string}>} */
    const live = new Map();
    /** @type {Map<string, Choice>} */
    const barred = new Map();
    for (const { offer, open, taken } of this.fits()) {
      for (const field of open) {
        const chosen = (taken.get(field) ?? []).filter((choice) => this.clicks.some((click) => click.key === keyOf(choice.value)));
        for (const choice of remaining(field, chosen)) live.set(keyOf(choice.value), { choice, verb: offer.verb });
        for (const choice of field.barred ?? []) barred.set(keyOf(choice.value), choice);
      }
    }
    if (!this.clicks.length && !this.verb) {
      for (const choice of (this.question.blocked ?? []).flatMap((blocked) => blocked.barred ?? [])) {
        if (choice.value.piece && !barred.has(keyOf(choice.value))) barred.set(keyOf(choice.value), choice);
      }
    }
    return { live, barred };
  }

  /** Where a thing stands among the clicks, or -1. @param {Click} thing */
  indexOf(thing) {
    return this.clicks.findIndex((click) => click.key === thing.key && click.copy === thing.copy);
  }

  /** Adds a click, or takes it back, or lets it replace the last ones. @param {Click} thing @returns {boolean} whether it counted */
  click(thing) {
    const at = this.indexOf(thing);
    if (at >= 0) {
      this.clicks.splice(at, 1);
      this.trim();
      return true;
    }
    for (const verb of new Set([this.verb, ""])) {
      for (let kept = this.clicks.length; kept >= 0; kept--) {
        const clicks = [...this.clicks.slice(0, kept), thing];
        if (!this.fits(clicks, verb).length) continue;
        [this.clicks, this.verb] = [clicks, verb];
        return true;
      }
    }
    return false;
  }

  /** The verb of the one move that the clicks make, if nothing is left to choose for it. Else "". */
  finished() {
    const [only, other] = this.clicks.length ? this.fits() : [];
    const verb = only && !other && !only.missing && only.open.every((field) => only.taken.get(field)?.length === most(field)) ? only.offer.verb : "";
    return verb && !this.dials(verb).length && !this.tallies(verb).length ? verb : "";
  }

  /** Drops the clicks that no longer fit, as when somebody was quicker in a race. */
  trim() {
    while (this.clicks.length && !this.fits().length) this.clicks.pop();
    if (!this.fits().length) this.verb = "";
  }

  /** The number fields of a verb, each with the values that the numbers before it leave. @param {string} verb */
  dials(verb) {
    let offers = this.fits(this.clicks, verb).map((fit) => fit.offer);
    const numbersOf = (/** @type {Offer} */ offer) => (offer.fields ?? []).filter((field) => field.type === "number");
    return [...new Set(offers.flatMap(numbersOf).map((field) => field.id))].flatMap((id) => {
      const fields = offers.flatMap(numbersOf).filter((field) => field.id === id);
      if (!fields.length) return [];
      const ends = fields.flatMap((field) => field.choices?.map((choice) => choice.value.number ?? 0) ?? [field.min, field.max]).sort((a, b) => a - b);
      const isLegal = (/** @type {number} */ n) => fields.some((field) => allows(field, n));
      const wanted = this.numbers.get(`${verb} ${id}`) ?? 0;
      const value = isLegal(wanted) ? wanted : ends.reduce((a, b) => (Math.abs(b - wanted) < Math.abs(a - wanted) ? b : a));
      /** The nearest legal value in one direction. */
      const step = (/** @type {number} */ by) =>
        (isLegal(value + by) ? value + by : (by > 0 ? ends.find((n) => n > value) : ends.findLast((n) => n < value)) ?? value);
      offers = offers.filter((offer) => numbersOf(offer).every((field) => field.id !== id || allows(field, value)));
      return [{ id, label: fields[0].label, optional: fields[0].optional, min: ends[0], max: ends[ends.length - 1], value, step }];
    });
  }

  /** The fields of amounts of a verb, each with all that some offer allows beside the amounts before it. @param {string} verb @returns {Tally[]} */
  tallies(verb) {
    let offers = this.fits(this.clicks, verb).map((fit) => fit.offer);
    const amountsOf = (/** @type {Offer} */ offer) => (offer.fields ?? []).filter((field) => field.type === "amounts");
    const smallest = (/** @type {({min?: number} | undefined)[]} */ all) => all.reduce((n, one) => Math.min(n, one?.min ?? 0), Infinity);
    const largest = (/** @type {({max?: number} | undefined)[]} */ all) => all.reduce((n, one) => Math.max(n, one?.max ?? 0), 0);
    return [...new Set(offers.flatMap(amountsOf).map((field) => field.id))].flatMap((id) => {
      const fields = offers.map((offer) => amountsOf(offer).find((field) => field.id === id));
      const label = fields.find(Boolean)?.label;
      if (!label) return [];
      const goods = [...new Map(fields.flatMap((field) => field?.choices ?? []).map((choice) => [choice.word, choice.value]))].map(([word, value]) => {
        const choices = fields.map((field) => field?.choices?.find((choice) => choice.word === word));
        const [key, min, max] = [`${verb} ${id} ${word}`, smallest(choices), largest(choices)];
        return { key, word, value, min, max, n: Math.max(min, Math.min(max, this.numbers.get(key) ?? 0)) };
      });
      const tally = { id, label, goods, min: smallest(fields), max: largest(fields), total: goods.reduce((sum, good) => sum + good.n, 0) };
      const fitting = offers.filter((offer) => allowsTally(offer, tally));
      if (fitting.length) offers = fitting;
      return [tally];
    });
  }

  /** The move in the standard notation, or "" if it lacks something. @param {string} verb */
  move(verb) {
    const dials = new Map(this.dials(verb).map((dial) => [dial.id, dial.value]));
    const isLeftOut = (/** @type {Field} */ field) => field.optional && this.numbers.has(`${verb} ${field.id} left out`);
    const tallies = this.tallies(verb);
    const whole = this.fits(this.clicks, verb).find(({ offer, missing }) => !missing && tallies.every((tally) => allowsTally(offer, tally)) &&
      (offer.fields ?? []).every((field) => field.type !== "number" || isLeftOut(field) || allows(field, dials.get(field.id) ?? 0)));
    if (!whole) return "";
    return [verb, ...(whole.offer.fields ?? []).flatMap((field) => {
      const counted = tallies.find(({ id }) => id === field.id)?.goods.filter(({ n }) => n).map(({ n, word }) => quote(`${n}x${word}`));
      const words = field.type === "amounts" ? counted : field.type === "number" ? (isLeftOut(field) ? [] : [String(dials.get(field.id))]) : whole.taken.get(field)?.map((choice) => quote(choice.word));
      return words?.length ? [`${field.id}=${words.join(",")}`] : [];
    })].join(" ");
  }
}
