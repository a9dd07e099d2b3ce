// The dialog in which a player pins a remark to a move.
import { call } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { attempt, problemLine, textForm } from "./forms.js";
import { say } from "./language.js";

/** @param {Made} move */
const inWords = ({ number, player, text }) => (text ? say("Move {number}: {text}", number, text) : say("Move {number}: {player} answers in secret", number, player));

/** @param {Remark} remark @param {Made[]} moves */
function placeOf({ move, takenBack }, moves) {
  if (takenBack) return say("A move that was taken back");
  const made = moves.find(({ number }) => number === move);
  if (made) return inWords(made);
  return move ? say("Move {number}", move) : say("The set-up");
}

/** @param {string} link */
function openNotebook(link) {
  const moves = h("select", { "aria-label": say("The move") });
  const pinned = h("ol", "pinned");
  const problem = problemLine();
  const form = textForm(say("What did you notice?"), say("Pin"), async (text) => {
    await call("seat/remarks", { move: Number(moves.value), text }, link);
    await read();
  });
  const read = () => attempt(problem, async () => {
    /** @type {Notebook} */
    const book = await call("seat/remarks", undefined, link);
    if (!moves.length) fill(moves, [...book.moves].reverse().map((move) => h("option", { value: move.number }, inWords(move))), h("option", { value: 0 }, say("The set-up")));
    fill(pinned, book.remarks.reverse().map((remark) => h("li", {}, h("small", {}, placeOf(remark, book.moves)), h("bdi", {}, remark.text))));
    form.hidden = false;
  });
  form.hidden = true;
  dialog(say("Pin a remark to a move"), h("p", {}, h("small", {}, say("It goes in the game's record, for the designer. The other players can read it there once the game has ended."))),
    moves, form, problem, pinned).classList.add("notebook");
  read().then(() => form.querySelector("input")?.focus());
}

/** Remarks for the designer. @param {import("./room.js").Room} room @param {string} link */
export function remarks(room, link) {
  const open = button(say("Pin a remark"), () => openNotebook(link), { "data-id": "remark", hidden: true });
  room.menu.append(open);
  return (/** @type {Update} */ update) => {
    open.hidden = !update.view.viewer;
  };
}
