// A seat at a live table. It takes updates and clicks, and has the other modules draw what follows from them.
import { follow, Refused } from "./api.js";
import { AutoPass } from "./autopass.js";
import { chat } from "./chat.js";
import { drawClosed, drawOffstage, drawVerbs } from "./controls.js";
import { all, fill, h } from "./dom.js";
import { Draft, keyOf } from "./draft.js";
import { drawFelt } from "./felt.js";
import { showGlimpse } from "./glimpse.js";
import { listOf, say } from "./language.js";
import { confirms, drawMenu } from "./menu.js";
import { Notice } from "./notice.js";
import { nameAlike, Outbox } from "./outbox.js";
import { ownerOf } from "./places.js";
import { postgame } from "./postgame.js";
import { Presses } from "./presses.js";
import { remarks } from "./remarks.js";
import { Room } from "./room.js";
import { Scene, values } from "./scene.js";
import { bringIntoView, drawSignposts, isInView, litFirst } from "./signposts.js";
import { Steady } from "./steady.js";
import { Story } from "./story.js";
import { drawSubjects, markSubjects } from "./subjects.js";
import { takeBack } from "./takeback.js";
import { beginTurning, turnFurther } from "./turning.js";
import { verbsToPress } from "./verbs.js";
import { whyNot } from "./why.js";
import { heading, hint, partsOf, sealedWords, verbLabel } from "./wording.js";

/** How long after a button's first press, and after a move, the second half of a double click may come. */
const doubleClick = { press: 300, move: 500 };

/**
 * What joins a live table without being part of the game, such as chat. Each is set up once,
 * takes its places in the room, and returns what is to hear every update.
 * @type {((room: Room, link: string) => (update: Update, game: Description) => void)[]}
 */
const companions = [chat, remarks, takeBack, postgame];

/** Sits down at the seat that a link is for. @param {HTMLElement} app @param {string} link */
export function play(app, link) {
  /** @type {Seat} */
  const seat = new Seat(app, link, () => reconnect());
  // In a negotiation it is better to lose a click than to confirm a deal that has changed.
  const presses = new Presses(seat.room.element, (target) => !(seat.question?.open && target.closest(".verbs .primary")));
  const reconnect = follow(link, (update) => presses.between(() => seat.receive(update)),
    () => presses.between(() => seat.lose(say("The connection is lost. Trying again…"))));
}

/** One seat's side of a live table. */
class Seat {
  subjects = h("div", "subjects");
  status = h("div", { class: "status", role: "status" });
  signposts = h("div", "signposts");
  offstage = h("div", "offstage");
  verbs = h("div");
  closed = h("div", "closed-verbs");
  minor = h("div", "minor", this.closed);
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
  /** Why there is no line to the table, if there is none. */
  lost = "";
  /** Until when a click may be the second half of a double click. */
  echoesUntil = 0;

  /** @param {HTMLElement} app @param {string} link @param {() => void} reconnect */
  constructor(app, link, reconnect) {
    this.link = link;
    this.room = new Room(app, () => this.draw(), (things) => this.pick(things));
    const { dock, element, felt, note } = this.room;
    this.story = new Story(this.room);
    this.notice = new Notice(note);
    this.steady = new Steady(felt);
    this.outbox = new Outbox(link, (parcel, error) => this.miss(parcel, error), reconnect);
    dock.append(this.subjects, h("div", "actions", h("div", "asking", this.status, this.signposts), this.offstage, this.verbs), this.minor);
    this.listeners = companions.map((join) => join(this.room, link));
    this.room.menu.append(this.menu);
    this.announce(say("Taking your seat…"), "waiting");
    setInterval(() => this.drawClocks(), 250);
    element.addEventListener("click", (event) => {
      if (event.detail > 1 && performance.now() < this.echoesUntil) event.stopPropagation();
    }, true);
    dock.addEventListener("input", (event) => event.target === this.autoPass?.box || this.autoPass?.hold());
    addEventListener("pointerdown", () => (this.usesKeys = false));
    addEventListener("keydown", (event) => {
      this.usesKeys = true;
      // A key that is held down must not confirm what it has just chosen.
      if (event.repeat && event.key === "Enter") event.preventDefault();
      if (event.key === "Escape" && !this.room.takesEscape(event)) this.press("");
    }, true);
  }

  /** @param {string} reason */
  lose(reason) {
    this.lost = reason;
    this.autoPass?.hold();
    this.announce(reason, "trouble");
    this.draw();
  }

  /** @param {Update} update */
  receive(update) {
    if (update.error) return this.lose(say(update.error));
    const game = (this.game = update.game ?? this.game);
    if (!game) return;
    const [{ question }, former] = [update, this.update];
    if (question?.mode === "race" && !question.open) nameAlike(update.view, question);
    const isSame = !update.game && JSON.stringify(question) === JSON.stringify(former?.question);
    const isNew = question?.id !== former?.question?.id;
    const goesOn = this.draft?.isHurried && question?.mode === "race";
    [this.update, this.received, this.lost] = [update, performance.now(), ""];
    if (!this.autoPass) {
      this.autoPass = new AutoPass(game.id, (move) => this.question && this.send({ move, question: this.question, choices: [], name: "" }));
      this.minor.prepend(this.autoPass.element);
    }
    if (update.game || update.moves !== former?.moves) this.notice.recover();
    if (isNew) {
      this.notice.clear();
      this.room.dock.scrollTop = 0;
    }
    if (isNew || update.game || question?.default !== former?.question?.default) this.autoPass.begin(question);
    // A pass would refuse the take-back before it had been read.
    if (update.takeBack?.awaited) this.autoPass.hold();
    this.draft = question && this.redraft(game, update, question, !isNew || Boolean(goesOn));
    this.outbox.follow(question);
    // Nothing may fly or be written over the cards that are raced for.
    this.story.hear(this.draft?.isHurried ? { ...update, story: [] } : update);
    for (const line of update.log) if (line.glimpse) this.watch(line.glimpse, update.glimpseMs);
    this.drawBar(game, update);
    this.draw(isSame, () => {
      this.room.tell(update.log, game.players, Boolean(update.game));
      for (const hear of this.listeners) hear(update, game);
    });
    if (update.view.result && !former?.view.result) this.room.felt.scrollTop = 0;
    if (isNew && question && !goesOn) this.lead();
  }

  get question() {
    return this.update?.question;
  }

  /** The draft for a question, with what has been chosen so far if that is to be kept. @param {Description} game @param {Update} update @param {Question} question @param {boolean} keeps */
  redraft(game, { view, log }, question, keeps) {
    const toPress = verbsToPress(game, view, question);
    if (!keeps || !this.draft) return new Draft(question, toPress);
    const { draft } = this;
    const [fit] = draft.verb || draft.clicks.length ? draft.fits() : [];
    const named = [...(fit?.taken.values() ?? [])].flat().map(({ value }) => (value.type === "player" ? value.id : ownerOf(view, value)));
    Object.assign(draft, { question, toPress });
    // In a negotiation, "accept green's offer" is another move once green has made another offer.
    const mover = question.open && log.find(({ player }) => player && player !== view.viewer && named.includes(player))?.player;
    if (mover) {
      draft.press("");
      fill(this.verbs);
      this.notice.explain({ why: say("{player} has just moved. Look again before you confirm.", mover) });
    }
    draft.trim();
    return draft;
  }

  /** Brings the next legal thing into view, and gives a keyboard the next step. @param {boolean} [scrolls] even if something lit is in view */
  lead(scrolls = true) {
    const { felt, dock } = this.room;
    const lit = litFirst(felt, this.draft);
    const sights = [lit, all(felt, ".own .barred"), all(felt, ".concerned"), all(felt, ".own .type-hand .piece")].find((things) => things.length) ?? [];
    const first = scrolls || (lit.length && !lit.some((thing) => isInView(felt, thing))) ? bringIntoView(felt, sights) : undefined;
    if (!this.usesKeys || document.activeElement !== document.body) return;
    const next = lit.length ? first ?? lit[0] : [".live", ".verbs input", ".verbs .primary", ".verbs button"].flatMap((selector) => all(dock, selector))[0];
    next?.focus({ preventScroll: true });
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

  /**
   * @param {boolean} [keepVerbs] so that another's move does not end a drag of a slider
   * @param {() => void} [drawNews] draws what else may change the dock's height
   */
  draw(keepVerbs = false, drawNews) {
    const { game, update, room } = this;
    if (!game || !update) return;
    const isRace = Boolean(this.draft?.isHurried);
    const draft = this.watching || this.lost || (this.outbox.parcels.length && !isRace) ? undefined : this.draft;
    const scene = (room.scene = new Scene(game, update.view, draft));
    scene.seats = update.seats;
    scene.peeks = new Map(this.peeks.map((piece) => [piece.place, piece]));
    room.element.classList.toggle("racing", isRace);
    room.element.dataset.moves = String(update.moves);
    document.title = `${draft?.question.offers.length ? `▶ ${say("Your turn")} · ` : ""}${game.title}${update.view.viewer && ` · ${update.view.viewer}`}`;
    this.steady.through(isRace && Boolean(draft), () => {
      drawNews?.();
      drawFelt(room.felt, scene);
      markSubjects(room.felt, scene);
      this.markPlayed(update);
      this.drawDock(scene, keepVerbs);
    });
    this.drawClocks();
  }

  /** Marks what has been played and still lies where it was, being sealed or on its way. @param {Update} update */
  markPlayed({ sealed }) {
    const sealedValues = Object.entries(sealed?.args ?? {}).flatMap(([field, value]) => (field === "player" ? [] : value.items ?? value));
    for (const value of [...sealedValues, ...this.outbox.parcels.flatMap(({ choices }) => choices.map(({ value }) => value))]) {
      all(this.room.felt, `[data-key="${CSS.escape(keyOf(value))}"]:not(.played)`)[0]?.classList.add("played");
    }
  }

  /** @param {Scene} scene @param {boolean} keepVerbs */
  drawDock(scene, keepVerbs) {
    const { draft } = scene;
    fill(this.subjects, drawSubjects(scene));
    fill(this.signposts, drawSignposts(this.room.felt, scene));
    fill(this.offstage, draft && drawOffstage(scene, draft));
    fill(this.closed, draft && !draft.clicks.length && !draft.verb && drawClosed(scene, draft, (rule) => this.notice.explain({ rule })));
    if (!keepVerbs || !draft || !this.verbs.firstChild) {
      fill(this.verbs, draft && drawVerbs(scene, draft, {
        send: (verb) => this.play(scene, draft, verb),
        press: (verb) => this.press(verb),
        retell: () => this.drawStatus(scene),
        redraw: () => {
          this.autoPass?.hold();
          this.draw();
        },
      }));
    }
    for (const thing of all(this.room.element, ".live")) thing.setAttribute("aria-description", say("Can be chosen"));
    this.drawStatus(scene);
  }

  /** @param {Scene} scene */
  drawStatus(scene) {
    const { draft, view } = scene;
    const { stopped, unsaved, sealed } = this.update ?? {};
    const awaited = listOf(view.players.filter((player) => player.asked).map((player) => player.name));
    if (this.lost) this.announce(this.lost, "trouble");
    else if (stopped) this.announce(say("A script error has stopped this table"), "trouble", stopped);
    else if (view.result) this.announce(view.result.text, "over");
    else if (unsaved) this.announce(say("The server cannot save moves"), "trouble", say("Nothing is lost. Try again when its disk has room."));
    else if (this.watching) this.announce(say("Watch closely"), "waiting", say("You will see this only once."));
    else if (draft) this.announce(heading(draft.question), draft.question.offers.length ? "yours" : "waiting", hint(scene, draft));
    else if (this.outbox.parcels.length) this.announce(say("Sending your move…"), "waiting", this.outbox.parcels[0].name);
    else this.announce(say("Waiting for {players}", awaited), "waiting", sealed && sealedWords(scene, sealed));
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
    const isPlaying = !view.result && !stopped && view.players.some((player) => player.name === view.viewer && !player.resigned);
    fill(this.room.title, game.title);
    fill(this.menu, drawMenu(game, this.link, isPlaying, (error) => this.notice.complain(error)));
  }

  /** @param {string} verb or "" to start again */
  press(verb) {
    this.draft?.press(verb);
    this.echoesUntil = performance.now() + doubleClick.press;
    this.autoPass?.hold();
    this.notice.clear();
    this.draw();
    const [lit] = [...litFirst(this.room.felt, this.draft), ...all(this.offstage, ".live")];
    if (verb && lit && this.usesKeys && !this.draft?.move(verb)) lit.focus({ preventScroll: true });
    if (!this.draft?.isHurried) this.lead(verb !== "");
  }

  /** @param {HTMLElement[]} things under a click, innermost first */
  async pick(things) {
    const { scene } = this.room;
    const draft = scene?.draft;
    if (!scene || !draft) return;
    this.autoPass?.hold();
    if (things.some((thing) => thing.matches(".played:not(.heaped)"))) return;
    if (things.some((thing) => thing.matches(".turning")) && turnFurther(draft)) return this.draw();
    const finished = draft.finished();
    if (finished && things.some((thing) => thing.matches(".cell.picked") && thing.dataset.key === draft.clicks.at(-1)?.key)) return this.play(scene, draft, finished);
    const isLit = (/** @type {HTMLElement} */ thing) => thing.matches(".live, .picked");
    const taken = [...things.filter(isLit), ...things].find((thing) => draft.click({ key: thing.dataset.key ?? "", copy: Number(thing.dataset.copy) }));
    if (taken) return this.goOn(scene, draft, taken);
    const value = values.get(things.find((thing) => thing.matches(".barred")) ?? things[0]);
    const reason = value && (await whyNot(scene, draft, value, this.link));
    if (!reason || draft !== this.draft) return;
    this.notice.explain(reason);
    // On a phone the note takes its room from the felt.
    if (!draft.isHurried) things[0].scrollIntoView({ block: "nearest" });
  }

  /** Takes the step that follows a click. @param {Scene} scene @param {Draft} draft @param {HTMLElement} taken */
  goOn(scene, draft, taken) {
    const isAdded = !taken.matches(".picked");
    if (isAdded && beginTurning(draft)) return this.draw();
    const finished = isAdded && draft.finished();
    if (finished && (draft.isHurried || (!confirms() && taken.matches(".cell")))) return this.play(scene, draft, finished);
    this.draw();
    if (finished && this.usesKeys) return all(this.verbs, ".primary")[0]?.focus();
    if (draft.isHurried || !draft.fits().some(({ missing }) => missing)) return;
    // A card's targets may lie off a small screen, and far from the focus.
    const isElsewhere = isAdded && !this.room.element.querySelector(":is(.zone, .offstage):has(.picked) .live");
    if (isElsewhere && document.activeElement instanceof HTMLElement) document.activeElement.blur();
    this.lead(isElsewhere);
  }

  /** @param {Scene} scene @param {Draft} draft @param {string} verb */
  play(scene, draft, verb) {
    const choices = [...draft.fits(draft.clicks, verb)[0].taken.values()].flat();
    this.send({ move: draft.move(verb), question: draft.question, choices, name: partsOf(scene, draft, verb).join(" · ") || verbLabel(scene.game, verb) });
  }

  /** @param {import("./outbox.js").Parcel} parcel */
  send(parcel) {
    const isRace = this.draft?.isHurried;
    if (this.outbox.parcels.length && !isRace) return;
    if (isRace) this.draft?.press("");
    if (!isRace || !parcel.choices.length) this.echoesUntil = performance.now() + doubleClick.move;
    this.outbox.add(parcel);
    this.autoPass?.hold();
    this.notice.clear();
    this.draw();
  }

  /** @param {import("./outbox.js").Parcel} parcel @param {unknown} error */
  miss({ question, name }, error) {
    const isOvertaken = question.mode === "race" && !question.open && (!error || (error instanceof Refused && error.refusal));
    if (isOvertaken) this.notice.miss(name);
    else this.notice.complain(error);
    this.draw();
  }
}
