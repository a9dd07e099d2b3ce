import { call, messageOf } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { drawFelt } from "./felt.js";
import { citation, Room } from "./room.js";
import { Scene } from "./scene.js";
import { openTable, seating } from "./seating.js";

/**
 * Steps through a record. It throws, and leaves the page alone, if the record cannot be read.
 * @param {HTMLElement} app @param {Lobby} lobby @param {string} record
 */
export async function study(app, lobby, record) {
  /** @type {Studied} */
  const whole = await call("study", { record, viewer: "*" });
  const { game, moves: last, fault } = whole;
  let [shown, at, viewer, isBusy] = [whole, fault ? last : 0, "*", false];

  const draw = () => drawFelt(room.felt, (room.scene = new Scene(game, shown.view)));
  const room = new Room(app, draw);
  const [status, verdict] = [h("div", { class: "status", role: "status" }), h("div", "verdict")];
  /** @type {HTMLInputElement} */
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": "Move", oninput: () => go(slider.valueAsNumber) });

  /** Asks for one position at a time, however fast the slider moves. @param {number} move */
  async function go(move) {
    slider.value = String((at = Math.max(0, Math.min(last, move))));
    if (isBusy) return;
    isBusy = true;
    const asked = { at, viewer };
    try {
      shown = await call("study", { record, viewer, until: at < last ? at : undefined });
      show(asked.at);
    } catch (error) {
      fill(room.note, h("p", "problem", messageOf(error)));
    }
    isBusy = false;
    if (asked.at !== at || asked.viewer !== viewer) go(at);
  }

  /** @param {number} move */
  function show(move) {
    draw();
    const named = (/** @type {Line} */ line) => (line.glimpse ? { ...line, text: `${line.text}: ${line.glimpse.map((piece) => piece.text).join(", ")}` } : line);
    room.tell(shown.log.map(named), game.players, true);
    const ending = whole.undecided ? "No deal was found that fits the next entry" : fault ? `The record goes wrong at line ${fault.line}` : "The record is valid";
    fill(status, h("strong", {}, move ? `Move ${move} of ${last}` : "After the set-up"), h("span", {}, ending));
    fill(verdict, move === last && [fault && citation(fault.rule, fault.message), ...(whole.notes ?? []).map((note) => h("p", {}, h("small", {}, note)))]);
    room.dock.dataset.mood = fault && move === last ? "trouble" : "waiting";
  }

  function playOn() {
    const [seats, problem] = [seating(lobby, game.players), h("p", { class: "problem", role: "alert" })];
    const open = () => openTable(lobby, game.title, { record, until: at, ...seats.plan() }).then(() => box.close(), (error) => fill(problem, messageOf(error)));
    const box = dialog("Play on from here", seats.element, problem, button("Open the table", open, { class: "primary", "data-id": "open" }));
  }

  const viewers = [["*", "Seeing all"], ...game.players.map((name) => [name, `As ${name}`]), ["", "As an onlooker"]];
  document.title = `${game.title} · record`;
  fill(room.title, game.title);
  room.dock.append(verdict, h("div", "actions", status, h("div", "verbs",
    h("div", "dial", button("‹", () => go(at - 1), { "aria-label": "Previous move", "data-id": "previous" }), slider,
      button("›", () => go(at + 1), { "aria-label": "Next move", "data-id": "next" })),
    h("select", { "aria-label": "Point of view", "data-id": "viewer", onchange: (event) => {
      viewer = event.target.value;
      go(at);
    } }, viewers.map(([value, label]) => h("option", { value }, label))),
    button("Play on from here", playOn, { class: "primary", "data-id": "play on" }))));
  await go(at);
  slider.focus();
}
