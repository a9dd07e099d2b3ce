// The menu's entries for confirming moves, downloading the record and resigning.
import { call } from "./api.js";
import { button, dialog, h } from "./dom.js";
import { say } from "./language.js";
import { memory } from "./storage.js";

/** Whether this browser asks for a second click before it plays a move. */
export const confirms = () => memory.get("confirm moves", true);

/** A live table's entries in the menu. @param {Description} game @param {string} link @param {boolean} isPlaying @param {(error: unknown) => void} complain */
export function drawMenu(game, link, isPlaying, complain) {
  const download = async () => {
    const { record } = await call("seat/record", undefined, link);
    const href = URL.createObjectURL(new Blob([record], { type: "application/yaml" }));
    h("a", { href, download: `${game.id}.yaml` }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
  };
  const resign = () => {
    const box = dialog(say("Resign this game?"), button(say("Resign"), () => {
      box.close();
      call("seat/move", { question: 0, move: "resign" }, link).catch(complain);
    }, { class: "primary", "data-id": "really resign" }));
  };
  return [
    isPlaying && h("label", {}, h("input", { type: "checkbox", checked: confirms(), "data-id": "confirm moves",
      onchange: (event) => memory.set("confirm moves", event.target.checked) }), say("Confirm each move")),
    button(say("Download the record"), () => download().catch(complain), { "data-id": "record" }),
    isPlaying && button(say("Resign"), resign, { "data-id": "resign" })];
}
