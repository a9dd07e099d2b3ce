// The box "Pass for me", and its countdown.
import { button, fill, h } from "./dom.js";
import { say } from "./language.js";
import { memory } from "./storage.js";

// The delay never depends on the hand, so that it tells the others nothing.
const delay = 4000;

/** Plays a question's default by itself, for a seat that has asked for that. */
export class AutoPass {
  countdown = h("span", "countdown");
  element = h("div", { class: "auto-pass", hidden: true });
  timeout = 0;

  /** @param {string} game @param {(move: string) => void} send */
  constructor(game, send) {
    this.send = send;
    this.box = h("input", { type: "checkbox", "data-id": "auto-pass", checked: memory.get(`auto-pass ${game}`, false), onchange: () => {
      memory.set(`auto-pass ${game}`, this.box.checked);
      this.begin(this.question);
    } });
    fill(this.element, h("label", {}, this.box, say("Pass for me after {seconds} s", delay / 1000)), this.countdown);
  }

  /** @param {Question | undefined} question a new one, or none */
  begin(question) {
    this.hold();
    this.question = question;
    const move = question?.default;
    this.element.hidden = !move;
    if (!move || !this.box.checked) return;
    fill(this.countdown, h("span", { class: "fuse", "--ms": `${delay}ms` }), button(say("Wait"), () => this.hold()));
    this.timeout = setTimeout(() => this.send(move), delay);
  }

  /** Leaves this question to the player. */
  hold() {
    clearTimeout(this.timeout);
    fill(this.countdown);
  }
}
