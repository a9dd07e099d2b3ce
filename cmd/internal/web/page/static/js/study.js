// The screen that steps through a record.
import { goTo, here, stayAt } from "./address.js";
import { call, messageOf } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { drawFelt } from "./felt.js";
import { problemLine } from "./forms.js";
import { tableOpener } from "./invitations.js";
import { say } from "./language.js";
import { citation, Room } from "./room.js";
import { Scene } from "./scene.js";
import { Seating } from "./seating.js";
import { recordText } from "./source.js";

/**
 * Steps through one record of a file. It throws, and leaves the page alone, if the record cannot be played.
 * @param {HTMLElement} app @param {Lobby} lobby @param {import("./uploads.js").Upload} upload @param {number} index @param {AbortSignal} signal ends the screen
 */
export async function study(app, lobby, upload, index, signal) {
  const { records, ...file } = upload;
  const source = { ...file, index };
  /** @type {Studied} */
  const whole = await call("study", { ...source, viewer: "*" });
  if (signal.aborted) return;
  const { game, moves: last, fault } = whole;
  const viewers = [["*", say("Seeing all")], ...game.players.map((name) => [name, say("As {player}", name)]), ["", say("As an onlooker")]];
  let viewer = viewers.find(([value]) => value === here().get("as"))?.[0] ?? "*";
  let [shown, at, isBusy] = [whole, 0, false];

  const draw = () => drawFelt(room.felt, (room.scene = new Scene(game, shown.view)));
  const room = new Room(app, draw);
  const text = recordText(upload, index, whole, go);
  const remarks = remarksOn(whole);
  const [status, verdict] = [h("div", { class: "status", role: "status" }), h("div", "verdict")];
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": say("Move"), oninput: () => go(slider.valueAsNumber) });
  const playOn = button(say("Play on from here"), () => offerTable(lobby, game, { ...source, until: shown.moves }), { class: "primary", "data-id": "play on" });

  /** Asks for one position at a time, however fast the slider moves. @param {number} move */
  async function go(move) {
    slider.value = String((at = Math.max(0, Math.min(last, Math.trunc(move) || 0))));
    if (isBusy) return;
    isBusy = true;
    const asked = { at, viewer };
    try {
      shown = at === last && viewer === "*" ? whole : await call("study", { ...source, viewer, until: at });
      if (signal.aborted) return;
      show();
      stayAt({ study: upload.name, record: records.length > 1 ? index + 1 : undefined, move: asked.at, as: asked.viewer === "*" ? undefined : asked.viewer });
    } catch (error) {
      fill(verdict, h("p", "problem", messageOf(error)));
    }
    isBusy = false;
    if (asked.at !== at || asked.viewer !== viewer) go(at);
  }

  function show() {
    draw();
    const named = (/** @type {Line} */ line) => (line.glimpse ? { ...line, text: `${line.text}: ${line.glimpse.map((piece) => piece.text).join(", ")}` } : line);
    room.tell(shown.log.map(named), game.players, true);
    const isAtEnd = shown.moves === last;
    text.mark(shown.moves);
    fill(status, h("strong", {}, shown.moves ? say("Move {number} of {last}", shown.moves, last) : say("After the set-up")), h("span", {}, endingOf(whole)));
    fill(verdict, isAtEnd && faultOf(whole), remarks, shown.guessed && h("p", {}, h("small", {}, say("The record leaves things out. This is one way in which the game may have gone."))));
    room.dock.dataset.mood = fault && isAtEnd ? "trouble" : "waiting";
    playOn.disabled = !shown.playable;
  }

  document.title = `${game.title} · ${upload.name}`;
  fill(room.title, game.title);
  room.panels.add("record", say("Record"), text.element);
  room.menu.append(records.length > 1 ? button(say("Choose another record"), () => goTo({ study: upload.name }, upload), { "data-id": "records" })
    : button(say("Study another file"), () => goTo({})));
  room.dock.append(verdict, h("div", "actions stepping", status, h("div", "verbs",
    h("div", "dial", button("‹", () => go(at - 1), { "aria-label": say("Previous move"), "data-id": "previous" }), slider,
      button("›", () => go(at + 1), { "aria-label": say("Next move"), "data-id": "next" })),
    h("select", { "aria-label": say("Point of view"), "data-id": "viewer", onchange: (event) => {
      viewer = event.target.value;
      go(at);
    } }, viewers.map(([value, label]) => h("option", { value, selected: value === viewer }, label))), playOn)));
  await go(Number(here().get("move") ?? (fault ? last : 0)));
  slider.focus();
}

/** @param {Studied} whole */
function endingOf({ fault, undecided }) {
  if (!fault) return say("The record is valid");
  return undecided ? say("No deal was found that gets past line {number}", fault.line) : say("The record goes wrong at line {number}", fault.line);
}

/** The refused move, its rule, and what was legal. @param {Studied} whole */
function faultOf({ fault, undecided }) {
  const refusal = fault?.refusal;
  return [refusal && h("p", "refused", h("strong", {}, undecided ? say("Refused in the deals that were tried") : say("Refused")), h("code", {}, `${refusal.player}: ${refusal.move}`)),
    fault && citation(fault.rule, fault.message), refusal?.legal && h("small", {}, say("Legal here: {moves}", refusal.legal))];
}

/** @param {Studied} whole */
function remarksOn({ hints = [], notes = [] }) {
  return hints.length + notes.length > 0 && h("details", {}, h("summary", {}, hints.length ? say("What might mend the record") : say("How the record was read")),
    [...hints, ...notes].map((remark) => h("p", {}, h("small", {}, remark))));
}

/** @param {Lobby} lobby @param {Description} game @param {object} position */
function offerTable(lobby, game, position) {
  const seating = new Seating(lobby, { seats: game.players.map((name) => ({ name, bot: "" })), timer: 0 });
  const problem = problemLine();
  const open = tableOpener(lobby, problem, async () => ({ title: game.title, request: { ...position, ...seating.plan() } }));
  const box = dialog(say("Play on from here"), h("p", {}, say("A new table starts at the position shown. What is drawn from then on is new.")), seating.element,
    button(say("Open the table"), async () => await open() && box.close(), { class: "primary", "data-id": "open" }), problem);
}
