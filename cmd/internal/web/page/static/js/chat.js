// The chat at a live table.
import { call } from "./api.js";
import { fill, h } from "./dom.js";
import { textForm } from "./forms.js";
import { say } from "./language.js";
import { nameplate } from "./players.js";

/** The players' talk, in a panel beside the log. @param {import("./room.js").Room} room @param {string} link */
export function chat(room, link) {
  const messages = h("ol", { "aria-live": "polite" });
  const form = textForm(say("Say something"), say("Send"), (text) => call("seat/chat", { text }, link));
  const panel = h("aside", { class: "chat", "aria-label": say("Chat") }, h("small", {}, say("Players write here, and onlookers can read it. It is in no record.")), messages, form);
  room.panels.add("chat", say("Chat"), panel);
  let hasBegun = false;

  return (/** @type {Update} */ update, /** @type {Description} */ game) => {
    const [said, shown] = [update.chat ?? [], messages.children.length];
    const follows = panel.scrollHeight - panel.scrollTop - panel.clientHeight < 80;
    if (update.game) fill(messages);
    messages.append(...said.map(({ player, text }) => h("li", {}, nameplate(game.players, player), h("bdi", {}, text))));
    if (hasBegun) room.panels.alert("chat", Math.max(0, messages.children.length - shown));
    if (said.length && (follows || said.at(-1)?.player === update.view.viewer)) panel.scrollTop = panel.scrollHeight;
    form.hidden = !update.view.viewer;
    hasBegun = true;
  };
}
