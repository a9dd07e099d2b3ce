// The moves that are on their way to the server.
import { call } from "./api.js";
import { isThing } from "./draft.js";
import { zoneOf } from "./places.js";

/**
 * @typedef {object} Parcel a move that has been made, and is not yet on the table
 * @property {string} move
 * @property {Question} question the one that it was made for
 * @property {Choice[]} choices
 * @property {string} name what its player would call it
 */

/** How long an update may be overdue before the line is taken for dead. */
const silence = 5000;

/**
 * Gives pieces that are alike in a row the word of the first, which is their kind. The second of
 * two coins is "row.8", and that would be another card if a rival's move closed the row up first.
 * @param {View} view @param {Question} question
 */
export function nameAlike(view, { offers }) {
  for (const { choices = [] } of offers.flatMap(({ fields = [] }) => (fields.length === 1 && fields[0].type === "one" ? fields : []))) {
    /** @type {Map<string, string>} */
    const words = new Map();
    for (const choice of choices) {
      const zone = choice.value.piece?.kind ? zoneOf(view, choice.value) : undefined;
      if (zone?.type !== "row") continue;
      const likeness = JSON.stringify({ ...choice.value.piece, place: zone.path });
      choice.word = words.get(likeness) ?? choice.word;
      words.set(likeness, choice.word);
    }
  }
}

/** Whether a move that was made a moment ago still means the same. @param {Parcel} parcel @param {Question | undefined} question */
function stillFits({ move, choices, question: former }, question) {
  if (question?.mode !== "race" || question.prompt?.id !== former.prompt?.id) return false;
  const offers = question.offers.filter(({ verb }) => verb === move.split(" ")[0]);
  const offered = offers.flatMap(({ fields = [] }) => fields.filter(isThing).flatMap((field) => field.choices ?? []));
  // A row closes up, so the third of its face-down cards may be another by now.
  const isLost = (/** @type {Value} */ { piece }) => piece && !piece.kind && /\.\d+$/.test(piece.place ?? "");
  return offers.length > 0 && choices.every(({ word, value }) => !isLost(value) && offered.some((other) => other.word === word && other.value.piece?.kind === value.piece?.kind));
}

/** Sends a seat's moves. Each question takes one, so in a race the next waits for the next question. */
export class Outbox {
  /** The first is on its way. @type {Parcel[]} */
  parcels = [];
  /** @type {Question | undefined} */
  question;

  /**
   * @param {string} link
   * @param {(parcel: Parcel, error?: unknown) => void} onMiss hears of each move that did not count
   * @param {() => void} onSilence hears that a move was taken, and no update has followed
   */
  constructor(link, onMiss, onSilence) {
    this.link = link;
    this.onMiss = onMiss;
    this.onSilence = onSilence;
  }

  /** @param {Parcel} parcel */
  add(parcel) {
    if (this.parcels.push(parcel) === 1) this.post();
  }

  /** @param {Question | undefined} question the one that is open now */
  follow(question) {
    const isNew = question?.id !== this.question?.id;
    this.question = question;
    if (isNew && this.parcels.length) this.next();
  }

  next() {
    this.parcels.shift();
    while (this.parcels.length && !stillFits(this.parcels[0], this.question)) this.onMiss(this.parcels.splice(0, 1)[0]);
    if (this.parcels.length) this.post();
  }

  async post() {
    const [parcel] = this.parcels;
    try {
      await call("seat/move", { question: this.question?.id, move: parcel.move }, this.link);
      setTimeout(() => this.parcels[0] === parcel && this.onSilence(), silence);
    } catch (error) {
      if (this.parcels[0] === parcel) this.next();
      this.onMiss(parcel, error);
    }
  }
}
