// The felt always holds the newest position, so a question never waits. The story is acted out
// above it: what has not happened yet is veiled, and any click or key ends it and still counts.

import { drawCaption, drawDie, readingTime } from "./captions.js";
import { Counts } from "./counts.js";
import { all, button, fill, h } from "./dom.js";
import { noteLines } from "./ending.js";
import { say } from "./language.js";
import { Survey } from "./survey.js";
import { Travels } from "./travels.js";
import { showCell } from "./zoom.js";

/** Times in milliseconds. A story that would take longer than the whole is hurried, down to the least pace. */
const time = { whole: 5500, least: 1500, travel: 480, stagger: 60, turn: 300, count: 320, glance: 250 };
const leastPace = 0.3;
/** With more steps waiting than this, bots are outrunning the story, and it starts afresh. */
const mostSteps = 60;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches;

/** @typedef {{beats: Beat[], ms: number}} Step beats that play at once */

/** Plays each update's beats in order. */
export class Story {
  /** @type {Step[]} */
  steps = [];
  /** The cells that the last move changed, by path. @type {string[]} */
  latest = [];
  /** The last die that was rolled, which stays on the table. @type {Value | undefined} */
  die;
  timer = 0;
  pace = 1;
  /** When the caption has been up for long enough. */
  readBy = 0;
  above = h("div", "above");
  caption = h("div", "captions");
  element = h("div", { class: "story", "aria-hidden": "true", hidden: true }, h("div", "clip", this.above), this.caption);

  /** @param {{felt: HTMLElement, scene?: import("./scene.js").Scene}} room */
  constructor(room) {
    this.room = room;
    this.travels = new Travels(this.above);
    this.counts = new Counts(room.felt, this.above);
    room.felt.after(this.element);
    new MutationObserver(() => this.dress()).observe(room.felt, { childList: true });
    room.felt.addEventListener("scroll", () => this.cover());
    for (const type of ["click", "keydown", "input", "resize"]) addEventListener(type, () => this.end(), true);
  }

  /** Takes an update while the felt still shows the one before. @param {Update} update */
  hear({ game, story = [], log, view }) {
    const { felt, scene } = this.room;
    noteLines(felt, log, Boolean(game));
    if (game || !scene) {
      [this.latest, this.die] = [[], undefined];
      return this.end();
    }
    const before = new Survey(felt, scene);
    const cells = story.flatMap(({ to }) => (to && before.isOnBoard(to) ? [before.homeOf(to)] : []));
    if (cells.length) this.latest = cells.length <= 3 ? cells : [];
    this.die = story.findLast(({ type, values }) => type === "roll" && ["number", "id"].includes(values?.[0].type ?? ""))?.values?.[0] ?? this.die;
    // Nothing may cover a glimpse, which comes only once.
    const isUnwatched = document.hidden || log.some((line) => line.glimpse);
    if (isUnwatched || this.steps.length > mostSteps) this.end();
    if (isUnwatched) return;
    const beats = story.filter((beat) => !(beat.type === "say" && beat.player === view.viewer));
    this.counts.expect(isStill() ? [] : beats, scene.view, view);
    const behind = this.length;
    for (const beat of beats) this.queue(beat, before);
    // What is left of earlier updates shares the time that this one would have had alone.
    if (beats.length) this.pace = Math.max(leastPace, Math.min(1, Math.min(time.whole, Math.max(time.least, this.length - behind)) / this.length));
    if (!this.timer && (this.steps.length || this.counts.unannounced.length)) this.timer = setTimeout(() => this.next());
  }

  /** How long the waiting steps would take at leisure. */
  get length() {
    return this.steps.reduce((sum, { ms }) => sum + ms, 0) || 1;
  }

  /** @param {Beat} beat @param {Survey} before */
  queue(beat, before) {
    const last = this.steps.at(-1);
    const isCaption = Boolean(beat.text);
    // Without motion, all that is left of a journey is that a map follows it.
    if (!isCaption && isStill()) return beat.to && before.isOnBoard(beat.to) && this.steps.push({ beats: [beat], ms: 0 });
    const earlierLeg = beat.type === "travel" && this.travels.plan(beat, before);
    if (last?.beats[0].type === beat.type && (beat.type === "sealed" || !isCaption) && !(earlierLeg && last.beats.includes(earlierLeg))) {
      last.ms += beat.type === "travel" && last.beats.length < 8 ? time.stagger : 0;
      return last.beats.push(beat);
    }
    return this.steps.push({ beats: [beat], ms: isCaption ? readingTime(beat) : time[/** @type {"travel" | "turn" | "count"} */ (beat.type)] });
  }

  next() {
    const { room: { felt, scene }, pace, steps: [step] } = this;
    const wait = (/** @type {number} */ ms) => (this.timer = setTimeout(() => this.next(), ms));
    if (!scene) return this.end();
    this.element.hidden = false;
    this.cover();
    if (!step && this.counts.announceRest(new Survey(felt, scene))) this.readBy = Math.max(this.readBy, performance.now() + 2 * time.count);
    const unread = this.readBy - performance.now();
    if (unread > 0 && (!step || step.beats[0].text)) return wait(Math.min(unread, time.glance));
    if (!step) return this.end(true);
    this.steps.shift();
    all(this.caption, ".caption:not(.of-say)")[0]?.remove();
    const [{ type, text, to }] = step.beats;
    const ms = step.ms * pace;
    const now = new Survey(felt, scene);
    if (to) showCell(now.cellOf(to));
    if (text) {
      fill(this.caption, drawCaption(scene, step.beats, button(say("Skip"), () => this.end(), { class: "skip", tabindex: -1 })));
      this.readBy = performance.now() + ms;
      if (!isStill()) this.travels.pointAt(step.beats, now);
      // What a line tells of goes on while it is read, but answers that are opened come first.
      return wait(type === "say" ? Math.min(ms, time.glance) : ms);
    }
    if (type === "count") this.counts.play(step.beats, now);
    else if (type === "turn") this.travels.turn(step.beats, now, ms);
    else if (!isStill()) this.travels.fly(step.beats, now, time.travel * pace, ms, () => this.dress());
    return wait(ms);
  }

  /** Lays the story over the felt, and keeps its pieces in step as the felt scrolls. */
  cover() {
    if (this.element.hidden) return;
    const { felt } = this.room;
    const { left, top } = felt.getBoundingClientRect();
    Object.assign(this.element.style, { left: `${left}px`, top: `${top}px`, width: `${felt.clientWidth}px`, height: `${felt.clientHeight}px` });
    this.above.style.translate = `${-felt.scrollLeft}px ${-felt.scrollTop}px`;
  }

  /** Veils what is still to come. It is called whenever the felt has been drawn anew. */
  dress() {
    const { felt, scene } = this.room;
    felt.classList.toggle("telling", Boolean(this.timer) && !isStill());
    for (const path of this.latest) all(felt, `.cell[data-key="${CSS.escape(`place ${path}`)}"]`)[0]?.classList.add("last-changed");
    for (const piece of all(felt, ".awaited")) piece.classList.remove("awaited");
    if (scene && this.die && !all(felt, ".last-roll").length) all(felt, ".middle")[0]?.prepend(h("div", { class: "last-roll", role: "img", "aria-label": say("Last roll: {face}", this.die.text) }, drawDie(scene, this.die)));
    if (!scene || !this.timer) return;
    this.travels.veil(new Survey(felt, scene));
    this.counts.holdBack();
    this.element.hidden = false;
    this.cover();
  }

  /** Jumps to the position as it is. @param {boolean} [isTold] if the story has run its course */
  end(isTold = false) {
    if (!this.timer) return;
    clearTimeout(this.timer);
    [this.timer, this.readBy, this.steps] = [0, 0, []];
    this.travels.clear();
    this.counts.clear();
    fill(this.above);
    fill(this.caption);
    this.element.hidden = true;
    this.dress();
    if (isTold && this.room.scene?.view.result) this.room.felt.scrollTop = 0;
  }
}
