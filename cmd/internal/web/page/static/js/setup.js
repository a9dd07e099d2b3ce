// The form that opens a table.
import { stayAt } from "./address.js";
import { call, messageOf } from "./api.js";
import { fill, h, words } from "./dom.js";
import { problemLine } from "./forms.js";
import { tableOpener } from "./invitations.js";
import { say } from "./language.js";
import { OptionFields } from "./options.js";
import { usualName } from "./players.js";
import { Seating } from "./seating.js";

/** @typedef {{seats: import("./seating.js").SeatPlan, variants: string[], options: Record<string, string>}} Choices */

const typingPause = 250;

/**
 * The choices for one game. Variants may change its options and its number of players.
 * A control is replaced only if its declaration changes, so no click or key is lost to an answer of the server.
 * @param {Lobby} lobby @param {string} id @param {AbortSignal} signal
 */
export function setupForm(lobby, id, signal) {
  const listing = () => lobby.games?.find((game) => game.id === id);
  const { minPlayers = 1, maxPlayers = 1 } = listing() ?? {};
  const usualSeats = Array.from({ length: Math.max(minPlayers, Math.min(2, maxPlayers)) }, (_, seat) => ({ name: usualName(seat), bot: "" }));
  /** @type {Choices} */
  const choices = history.state?.seats ? history.state : { seats: { seats: usualSeats, timer: 0 }, variants: [], options: {} };
  const seating = new Seating(lobby, choices.seats, { minPlayers, maxPlayers, onchange: describeSoon });
  const options = new OptionFields(choices.options, describeSoon);
  const [heading, variantList, problem] = [h("header"), h("div", "variants"), problemLine()];
  const footer = h("footer", {}, h("button", "primary", say("Open the table")), problem);
  const bare = () => ({ game: id, variants: choices.variants });
  const whole = () => ({ ...bare(), players: seating.names(), options: options.values(seating.names()) });
  let [asked, pause, drawn] = [0, 0, ""];

  function describeSoon() {
    options.rename(seating.names());
    stayAt({ game: id }, choices);
    clearTimeout(pause);
    pause = setTimeout(describe, typingPause);
  }

  /** Fits the form to the game as it is now chosen, and shows what is wrong with it. */
  async function describe() {
    clearTimeout(pause);
    const turn = ++asked;
    /** @returns {Promise<{game?: Description, error?: unknown}>} */
    const ask = (/** @type {object} */ choice) => call("describe", choice).then((game) => ({ game }), (error) => ({ error }));
    let answer = await ask(whole());
    // The seats or the options may not suit new variants, so the game is asked what it takes without them.
    for (const simpler of [bare, () => ({ ...bare(), players: seating.names() })]) {
      const game = answer.error ? (await ask(simpler())).game : undefined;
      if (turn !== asked) return;
      const before = JSON.stringify(whole());
      if (game) fit(game);
      if (JSON.stringify(whole()) !== before) answer = await ask(whole());
    }
    if (turn !== asked || signal.aborted) return;
    if (answer.game) fit(answer.game);
    fill(problem, answer.error ? messageOf(answer.error) : listing()?.faults?.find((fault) => choices.variants.includes(fault.variant ?? ""))?.message);
    stayAt({ game: id }, choices);
    // The button waits for the options, which would push it from under the pointer.
    if (!footer.isConnected) form.append(footer);
  }

  /** @param {Description} game */
  function fit(game) {
    seating.allow(game);
    if (game.players.length === seating.names().length) options.declare(game, seating.names());
  }

  function drawListing() {
    const { title = id, about, variants = [], faults = [] } = listing() ?? {};
    const unread = faults.flatMap(({ variant }) => (variant && !variants.some((known) => known.id === variant) ? [{ id: variant }] : []));
    const offered = [...variants, ...unread].sort((a, b) => a.id.localeCompare(b.id));
    choices.variants = choices.variants.filter((chosen) => !listing()?.maxPlayers || offered.some((variant) => variant.id === chosen));
    if (drawn === (drawn = JSON.stringify(listing()))) return;
    fill(heading, h("h2", {}, title), h("p", {}, about));
    fill(variantList, offered.map((variant) => variantBox(variant, choices.variants.includes(variant.id), faults.some((fault) => fault.variant === variant.id), (isOn) => {
      choices.variants = [...choices.variants.filter((other) => other !== variant.id), ...(isOn ? [variant.id] : [])];
      describe();
    })));
  }

  const open = tableOpener(lobby, problem, async () => {
    await describe();
    return { title: listing()?.title ?? id, request: { ...whole(), ...seating.plan() } };
  });
  const refresh = () => {
    drawListing();
    describe();
  };
  addEventListener("library", refresh, { signal });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    open();
  };
  const form = h("form", { class: "setup", onsubmit }, heading,
    h("div", "columns", h("fieldset", {}, h("legend", {}, say("Seats")), seating.element),
      h("fieldset", {}, h("legend", {}, say("Variants")), variantList), h("fieldset", {}, h("legend", {}, say("Options")), options.element)));
  refresh();
  return form;
}

/** @param {Variant} variant @param {boolean} checked @param {boolean} isFaulty @param {(isOn: boolean) => void} toggle */
function variantBox(variant, checked, isFaulty, toggle) {
  return h("label", {},
    h("input", { type: "checkbox", "data-id": `variant ${variant.id}`, checked, onchange: (event) => toggle(event.target.checked) }),
    h("span", {}, h("strong", {}, variant.title && variant.title !== variant.id ? variant.title : words(variant.id)),
      h("small", isFaulty ? "problem" : "", isFaulty ? say("This variant has a mistake in it.") : variant.text)));
}
