// A request to take a move back, for whoever asks and whoever is asked.
import { call } from "./api.js";
import { button, dialog, fill, h } from "./dom.js";
import { attempt, problemLine } from "./forms.js";
import { listOf, say, sayCount } from "./language.js";

/** What agreeing would allow. @param {TakeBack} request */
function consequences({ moves, drew, disclosed }) {
  return [
    moves > 1 && sayCount(moves - 1, "One other move is taken back too.", "{n} other moves are taken back too."),
    disclosed && say("Someone has learnt a secret since, such as a card or a sealed answer, and will still know it."),
    drew && say("Chance has decided something since. It is drawn or rolled afresh, and may come out better or worse."),
    !disclosed && !drew && say("Nothing hidden has been shown since, and nothing was drawn or rolled."),
  ].filter(Boolean).join(" ");
}

/** @param {TakeBack} request */
function whyItStands({ failed, by }) {
  if (failed === "refused") return say("The move stands: {player} does not agree to take it back.", by);
  if (failed === "withdrawn") return say("The move stands: {player} no longer asks to take it back.", by);
  if (failed === "overtaken") return say("The move stands: {player} has played on.", by);
  return say("The move stands: not everyone answered in time.");
}

/** @param {Update} update @param {string} link */
function askToTakeBack({ seats, view }, link) {
  const isAlone = seats.every(({ player, bot }, seat) => bot || player === view.viewer || view.players[seat].resigned);
  const problem = problemLine();
  const ask = button(isAlone ? say("Take it back") : say("Ask the others"), async () => {
    ask.disabled = true;
    await attempt(problem, () => call("seat/takeback", {}, link).then(() => box.close()));
    ask.disabled = false;
  }, { class: "primary", "data-id": "really take back" });
  const box = dialog(say("Take back your last move?"),
    h("p", {}, say("All moves after it go too, and sealed answers that were opened with it. Whatever was drawn or rolled since is decided afresh, and the record notes the take-back.")),
    !isAlone && h("p", {}, say("The other players must all agree. They are told whether a secret has come out since.")), ask, problem);
}

/** Asking to take a move back, and answering that. @param {import("./room.js").Room} room @param {string} link */
export function takeBack(room, link) {
  /** @type {Update} */
  let latest;
  let shown = "";
  const ask = button(say("Take a move back"), () => askToTakeBack(latest, link), { "data-id": "take back", hidden: true });
  const row = h("div", { class: "take-back", role: "status" });
  room.menu.append(ask);
  room.requests.append(row);

  /** @param {TakeBack} request @param {string} viewer */
  function draw(request, viewer) {
    if (request.failed) return fill(row, h("p", {}, whyItStands(request)), button("✕", () => fill(row), { class: "quiet", "aria-label": say("Dismiss") }));
    const { player, id, lines = [], more, awaited = [] } = request;
    const problem = problemLine();
    const answer = (/** @type {string} */ label, /** @type {boolean} */ agree) =>
      button(label, () => attempt(problem, () => call("seat/consent", { id, agree }, link)), { "data-id": agree ? "agree" : "refuse" });
    const isAsked = awaited.includes(viewer);
    return fill(row,
      h("div", {},
        h("strong", {}, player === viewer ? say("You ask to take back your last move.") : say("{player} asks to take back their last move.", player)),
        h("p", {}, consequences(request)),
        lines.length > 0 && h("details", {}, h("summary", {}, say("What is undone")),
          h("ol", {}, lines.map((line) => h("li", {}, line)), more !== undefined && h("li", {}, say("Further lines: {number}", more)))),
        !isAsked && h("p", {}, say("Waiting for {players}", listOf(awaited)), ".")),
      isAsked && h("span", "answers", answer(say("Agree"), true), answer(say("Refuse"), false)),
      player === viewer && answer(say("Never mind"), false), problem);
  }

  return (/** @type {Update} */ update) => {
    const { view, stopped, takeBack: request } = (latest = update);
    ask.hidden = Boolean(view.result || stopped) || !view.players.some(({ name, resigned }) => name === view.viewer && !resigned);
    // Other news must not fold the details away, or bring a dismissed notice back.
    if (shown === JSON.stringify(request ?? null)) return;
    shown = JSON.stringify(request ?? null);
    row.classList.toggle("open", Boolean(request && !request.failed));
    if (request) draw(request, view.viewer);
    else fill(row);
  };
}
