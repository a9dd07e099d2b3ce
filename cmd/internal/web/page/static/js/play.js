import { afterword } from "./afterword.js";
import { call, follow, messageOf, Refused } from "./api.js";
import { AutoPass } from "./autopass.js";
import { chat } from "./chat.js";
import { drawOffstage, drawVerbs, heading, hint } from "./controls.js";
import { all, button, dialog, fill, h } from "./dom.js";
import { Draft, isList } from "./draft.js";
import { drawFelt } from "./felt.js";
import { showGlimpse } from "./glimpse.js";
import { leastScroll } from "./maps.js";
import { remarks } from "./remarks.js";
import { citation, Room } from "./room.js";
import { Scene, values } from "./scene.js";
import { Story } from "./story.js";
import { takeBack } from "./takeback.js";
import { beginTurning, turnOn } from "./turning.js";
import { whyNot } from "./why.js";

/** How long after a move of one's own the second half of a double click may come. */
const doubleClick = 500;

/**
 * What joins a live table without being part of the game, such as chat. Each is set up once,
 * takes its places in the room, and returns what is to hear every update.
 * @type {((room: Room, link: string) => (update: Update, game: Description) => void)[]}
 */
const companions = [chat, remarks, takeBack, afterword];

/** Sits down at the seat that a link is for. @param {HTMLElement} app @param {string} link */
export function play(app, link) {
  const seat = new Seat(app, link);
  follow(link, (update) => seat.receive(update), () => seat.announce("The connection is lost. Trying again…", "trouble"));
}

/** One seat's side of a live table. */
class Seat {
  status = h("div", { class: "status", role: "status" });
  offstage = h("div", "offstage");
  verbs = h("div");
  menu = h("div");
  /** @type {Description | undefined} */ game;
  /** @type {Update | undefined} */ update;
  /** @type {Draft | undefined} */ draft;
  /** @type {AutoPass | undefined} */ autoPass;
  /** @type {Piece[]} */ peeks = [];
  glimpses = Promise.resolve();
  watching = 0;
  received = 0;
  usesKeys = false;
  /** The question that has been answered, and when. */
  sent = { question: 0, at: -Infinity };

  /** @param {HTMLElement} app @param {string} link */
  constructor(app, link) {
    this.link = link;
    this.room = new Room(app, () => this.draw(), (things) => this.pick(things));
    this.story = new Story(this.room);
    const { dock, element } = this.room;
    dock.append(this.offstage, h("div", "actions", this.status, this.verbs));
    this.listeners = companions.map((join) => join(this.room, link));
    this.room.menu.append(this.menu);
    this.announce("Taking your seat…", "waiting");
    setInterval(() => this.drawClocks(), 250);
    element.addEventListener("click", (event) => {
      if (event.detail > 1 && performance.now() - this.sent.at < doubleClick) event.stopPropagation();
    }, true);
    dock.addEventListener("input", (event) => event.target === this.autoPass?.box || this.autoPass?.hold());
    addEventListener("pointerdown", () => (this.usesKeys = false));
    addEventListener("keydown", (event) => {
      this.usesKeys = true;
      if (event.key !== "Escape" || !this.draft) return;
      this.draft = new Draft(this.draft.question);
      fill(this.room.note);
      this.draw();
    });
  }

  /** @param {Update} update */
  receive(update) {
    if (update.error) return this.announce(update.error, "trouble");
    const game = (this.game = update.game ?? this.game);
    if (!game) return;
    const { question } = update;
    const isSame = !update.game && JSON.stringify(question) === JSON.stringify(this.update?.question);
    const isNew = question?.id !== this.draft?.question.id;
    if (update.game) this.sent.question = 0;
    [this.update, this.received] = [update, performance.now()];
    if (!this.autoPass) {
      this.autoPass = new AutoPass(game.id, (move) => this.send(move));
      this.room.dock.append(this.autoPass.element);
    }
    if (isNew) {
      this.draft = question && new Draft(question);
      this.autoPass.begin(question);
      fill(this.room.note);
    } else if (this.draft && question) {
      if (question.default !== this.draft.question.default) this.autoPass.begin(question);
      this.draft.question = question;
      this.draft.trim();
    }
    this.story.hear(update);
    this.room.tell(update.log, game.players, Boolean(update.game));
    for (const line of update.log) if (line.glimpse) this.watch(line.glimpse, update.glimpseMs);
    this.drawBar(game, update);
    for (const hear of this.listeners) hear(update, game);
    this.draw(isSame);
    if (update.view.result) this.room.felt.scrollTop = 0;
    if (isNew && question) this.lead();
  }

  /** Brings the first legal thing into view, and gives it the focus if nothing else has it. */
  lead() {
    const lit = all(this.room.element, ".own .live").concat(all(this.room.element, ".live, .verbs button"));
    const first = lit[0] && leastScroll(lit);
    if (this.usesKeys && document.activeElement === document.body) first?.focus({ preventScroll: true });
    first?.scrollIntoView({ block: "nearest" });
  }

  /** @param {Value[]} pieces @param {number} ms */
  watch(pieces, ms) {
    this.watching++;
    this.autoPass?.hold();
    this.glimpses = this.glimpses.then(async () => {
      if (this.room.scene) {
        await showGlimpse(this.room.scene, pieces, ms, (peeks) => {
          this.peeks = peeks;
          this.draw();
        });
      }
      if (--this.watching === 0) this.autoPass?.begin(this.update?.question);
      this.draw();
      this.lead();
    });
  }

  /** @param {boolean} [keepVerbs] so that another's move does not end a drag of a slider */
  draw(keepVerbs = false) {
    const { game, update, room } = this;
    if (!game || !update) return;
    const draft = this.watching || this.draft?.question.id === this.sent.question ? undefined : this.draft;
    const scene = (room.scene = new Scene(game, update.view, draft));
    scene.seats = update.seats;
    scene.peeks = new Map(this.peeks.map((piece) => [piece.place, piece]));
    drawFelt(room.felt, scene);
    fill(this.offstage, draft && drawOffstage(scene, draft));
    if (!keepVerbs || !draft) {
      fill(this.verbs, draft && drawVerbs(scene, draft, {
        send: (move) => this.send(move),
        redraw: () => {
          this.autoPass?.hold();
          this.draw();
        },
        cite: (id) => fill(room.note, (game.rules ?? []).filter((rule) => rule.id === id).map((rule) => citation(rule))),
      }));
    }
    room.element.dataset.moves = String(update.moves);
    document.title = `${draft?.question.offers.length ? "▶ Your turn · " : ""}${game.title}${update.view.viewer && ` · ${update.view.viewer}`}`;
    this.drawStatus(update, draft);
    this.drawClocks();
  }

  /** @param {Update} update @param {Draft | undefined} draft */
  drawStatus({ stopped, unsaved, view }, draft) {
    const awaited = new Intl.ListFormat("en").format(view.players.filter((player) => player.asked).map((player) => player.name));
    if (stopped) this.announce("A script error has stopped this table", "trouble", stopped);
    else if (view.result) this.announce(view.result.text, "over");
    else if (unsaved) this.announce("The server cannot save moves", "trouble", "Nothing is lost. Try again when its disk has room.");
    else if (this.watching) this.announce("Watch closely", "waiting", "You will see this only once.");
    else if (!draft) this.announce(`Waiting for ${awaited}`, "waiting");
    else this.announce(heading(draft.question), draft.question.offers.length ? "yours" : "waiting", hint(draft));
  }

  /** @param {string} text @param {string} mood @param {string} [detail] */
  announce(text, mood, detail = "") {
    this.room.dock.dataset.mood = mood;
    if (this.status.textContent !== text + detail) fill(this.status, h("strong", {}, text), h("span", {}, detail));
  }

  drawClocks() {
    for (const clock of all(this.room.felt, ".clock")) {
      const left = (this.update?.seats.find((seat) => seat.player === clock.dataset.player)?.leftMs ?? 0) - (performance.now() - this.received);
      const seconds = Math.max(0, Math.ceil(left / 1000));
      clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
      clock.classList.toggle("short", seconds <= 10);
    }
  }

  /** @param {Description} game @param {Update} update */
  drawBar(game, { view, stopped }) {
    const resign = () => {
      const box = dialog("Resign this game?", button("Resign", () => {
        box.close();
        this.send("resign");
      }, { class: "primary", "data-id": "really resign" }));
    };
    const isPlaying = !view.result && !stopped && view.players.some((player) => player.name === view.viewer && !player.resigned);
    fill(this.room.title, game.title);
    fill(this.menu, button("Download the record", () => this.download(game), { "data-id": "record" }), isPlaying && button("Resign", resign, { "data-id": "resign" }));
  }

  /** @param {Description} game */
  async download(game) {
    try {
      const { record } = await call("seat/record", undefined, this.link);
      const href = URL.createObjectURL(new Blob([record], { type: "application/yaml" }));
      h("a", { href, download: `${game.id}.yaml` }).click();
      setTimeout(() => URL.revokeObjectURL(href), 60_000);
    } catch (error) {
      this.complain(error);
    }
  }

  /** @param {HTMLElement[]} things under a click, innermost first */
  async pick(things) {
    const { scene } = this.room;
    const draft = scene?.draft;
    if (!scene || !draft) return;
    this.autoPass?.hold();
    if (things.some((thing) => thing.matches(".turning")) && turnOn(draft)) return this.draw();
    const isLit = (/** @type {HTMLElement} */ thing) => thing.matches(".live, .picked");
    const taken = [...things.filter(isLit), ...things].find((thing) => draft.click({ key: thing.dataset.key ?? "", copy: Number(thing.dataset.copy) }));
    if (taken && !taken.matches(".picked") && beginTurning(draft)) return this.draw();
    if (taken) {
      const [only, other] = draft.fits();
      const isDone = !other && !only.missing && !only.open.length && !draft.dials(only.offer.verb).length && !draft.tallies(only.offer.verb).length && !taken.matches(".picked");
      // Placing on a board needs no second thought, and a race leaves no time for one.
      if (isDone && (taken.matches(".cell") || (draft.question.mode === "race" && !draft.question.open))) return this.send(draft.move(only.offer.verb));
      this.draw();
      // A card's targets may lie off a small screen, and its element may have gone with the focus.
      if (only.missing && !isList(only.missing)) this.lead();
      return;
    }
    const value = values.get(things.find((thing) => thing.matches(".barred")) ?? things[0]);
    const reason = value && (await whyNot(scene, draft, value, this.link));
    if (!reason || draft !== this.draft) return;
    fill(this.room.note, all(this.room.note, ".explained"), citation(reason.rule, reason.why));
  }

  /** @param {string} move */
  async send(move) {
    const question = move === "resign" ? 0 : this.draft?.question.id ?? 0;
    if (question && question === this.sent.question) return;
    this.sent = { question, at: performance.now() };
    this.autoPass?.hold();
    fill(this.room.note);
    this.draw();
    try {
      await call("seat/move", { question, move }, this.link);
    } catch (error) {
      if (this.sent.question === question) this.sent.question = 0;
      this.draw();
      this.complain(error);
    }
  }

  /** @param {unknown} error */
  complain(error) {
    const refusal = error instanceof Refused && error.refusal;
    fill(this.room.note, refusal ? citation(refusal.rule, refusal.why) : h("p", "problem", messageOf(error)));
  }
}
