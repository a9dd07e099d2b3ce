import { call } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { attempt, sayingForm } from "./saying.js";

/** @param {Made} move */
const inWords = ({ number, player, text }) => (text ? `Move ${number}: ${text}` : `Move ${number}: ${player} answers in secret`);

/** @param {Remark} remark @param {Made[]} moves */
function placeOf({ move, takenBack }, moves) {
  if (takenBack) return "A move that was taken back";
  const made = moves.find(({ number }) => number === move);
  if (made) return inWords(made);
  return move ? `Move ${move}` : "The set-up";
}

/** @param {string} link */
function openNotebook(link) {
  const moves = h("select", { "aria-label": "The move" });
  const pinned = h("ol", "pinned");
  const problem = h("p", { class: "problem", role: "alert" });
  const form = sayingForm("What did you notice?", "Pin", async (text) => {
    await call("seat/remarks", { move: Number(moves.value), text }, link);
    await read();
  });
  const read = () => attempt(problem, async () => {
    /** @type {Notebook} */
    const book = await call("seat/remarks", undefined, link);
    if (!moves.length) fill(moves, [...book.moves].reverse().map((move) => h("option", { value: move.number }, inWords(move))), h("option", { value: 0 }, "The set-up"));
    fill(pinned, book.remarks.reverse().map((remark) => h("li", {}, h("small", {}, placeOf(remark, book.moves)), h("bdi", {}, remark.text))));
    form.hidden = false;
  });
  form.hidden = true;
  dialog("Pin a remark to a move", h("p", {}, h("small", {}, "It goes in the game's record, for the designer. The other players can read it there once the game has ended.")),
    moves, form, problem, pinned).classList.add("notebook");
  read().then(() => form.querySelector("input")?.focus());
}

/** Remarks for the designer. @param {import("./room.js").Room} room @param {string} link */
export function remarks(room, link) {
  const open = button("Pin a remark", () => openNotebook(link), { "data-id": "remark", hidden: true });
  room.menu.append(open);
  return (/** @type {Update} */ update) => {
    open.hidden = !update.view.viewer;
  };
}
