import { call, memory, messageOf } from "./api.js";
import { button, fill, h, words } from "./dom.js";
import { usualName } from "./players.js";
import { openTable, seating, showInvitations } from "./seating.js";
import { study } from "./study.js";

const largestRecord = 900_000;

/** @param {HTMLElement} app @param {Lobby} lobby */
export function showLobby(app, lobby) {
  const shelf = h("div", "shelf");
  const setup = h("section", "setup");
  const problem = h("p", { class: "problem", role: "alert" });
  let chosen = "";
  let refresh = () => {};

  const drawShelf = () => fill(shelf, (lobby.games ?? []).map((game) => gameBox(game, game.id === chosen, () => {
    chosen = game.id;
    drawShelf();
    refresh = showSetup(setup, lobby, game.id);
    setup.scrollIntoView({ block: "start", behavior: "smooth" });
  })));
  addEventListener("library", () => {
    drawShelf();
    refresh();
  });

  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    try {
      if (file.size > largestRecord) throw new Error("A record may have at most 900 kB here.");
      await study(app, lobby, await file.text());
    } catch (error) {
      fill(problem, `${file.name}: ${messageOf(error)}`).scrollIntoView({ block: "nearest" });
    }
  }
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", accept: ".yaml,.yml,.json", onchange: () => open(picker.files?.[0]).then(() => (picker.value = "")) });
  const ondrop = (/** @type {DragEvent} */ event) => {
    event.preventDefault();
    open(event.dataTransfer?.files[0]);
  };

  fill(app, h("main", { class: "lobby", ondrop, ondragover: (event) => event.preventDefault() },
    h("header", {}, h("h1", {}, "Grimoire"), h("p", {}, "Choose a game, seat your friends and bots, and send out the links.")),
    drawShelf(), setup, earlierTables(lobby),
    h("section", {}, h("h2", {}, "Study a record"),
      h("label", "drop", "Drop a record here to step through it, or choose one: ", picker), problem)));
}

/** @param {Listing} game @param {boolean} chosen @param {() => void} choose */
function gameBox(game, chosen, choose) {
  const hue = [...game.id].reduce((sum, letter) => (sum * 31 + letter.charCodeAt(0)) % 360, 0);
  const players = game.minPlayers === game.maxPlayers ? game.minPlayers : `${game.minPlayers}–${game.maxPlayers}`;
  return button([
    h("span", { class: "lid", "aria-hidden": "true" }, (game.icons ?? [game.title.charAt(0)]).map((icon) => h("span", {}, icon))),
    h("strong", {}, game.title),
    game.maxPlayers > 0 && h("small", {}, `${players} ${game.maxPlayers === 1 ? "player" : "players"}`),
    h("span", game.error ? "problem" : "about", game.error ?? game.about),
  ], choose, { class: "box", "aria-pressed": String(chosen), "data-id": `game ${game.id}`, "--hue": hue, disabled: !game.maxPlayers });
}

/**
 * Draws the choices for one game. Variants may change its options and its number of players.
 * @param {HTMLElement} parent @param {Lobby} lobby @param {string} id
 * @returns {() => void} draws them again
 */
function showSetup(parent, lobby, id) {
  const listing = () => lobby.games?.find((game) => game.id === id);
  const [fewest, most] = [listing()?.minPlayers ?? 1, listing()?.maxPlayers ?? 1];
  const seats = seating(lobby, Array.from({ length: Math.max(fewest, Math.min(2, most)) }, (_, seat) => usualName(seat)), { fewest, most, onchange: describe });
  /** @type {Set<string>} */
  const variants = new Set();
  /** @type {Record<string, string>} */
  const options = {};
  const [variantList, optionList, problem] = [h("div", "variants"), h("div", "options"), h("p", { class: "problem", role: "alert" })];
  const choice = () => ({ game: id, variants: [...variants], players: seats.names() });
  let asked = 0;

  async function describe() {
    const turn = ++asked;
    fill(variantList, (listing()?.variants ?? []).map((variant) => h("label", {},
      h("input", { type: "checkbox", "data-id": `variant ${variant.id}`, checked: variants.has(variant.id), onchange: () => {
        if (!variants.delete(variant.id)) variants.add(variant.id);
        describe();
      } }), h("span", {}, h("strong", {}, variant.title ?? words(variant.id)), h("small", {}, variant.text)))));
    try {
      /** @type {Description} */
      const game = await call("describe", choice());
      if (turn !== asked) return;
      for (const key of Object.keys(options)) if (!game.options?.some((option) => option.id === key)) delete options[key];
      fill(optionList, (game.options ?? []).map((option) => optionField(option, game.players, options)));
      fill(problem);
      seats.allow(game);
    } catch (error) {
      if (turn === asked) fill(problem, messageOf(error));
    }
  }

  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    openTable(lobby, listing()?.title ?? id, { ...choice(), options, ...seats.plan() }).catch((error) => fill(problem, messageOf(error)));
  };
  fill(parent, h("form", { onsubmit }, h("h2", {}, listing()?.title),
    h("div", "columns", h("fieldset", {}, h("legend", {}, "Seats"), seats.element),
      h("fieldset", {}, h("legend", {}, "Variants"), variantList), h("fieldset", {}, h("legend", {}, "Options"), optionList)),
    problem, h("button", "primary", "Open the table")));
  describe();
  return describe;
}

/** @param {GameOption} option @param {string[]} players @param {Record<string, string>} chosen */
function optionField(option, players, chosen) {
  const value = chosen[option.id] ?? option.value;
  const common = { "data-id": `option ${option.id}`, oninput: (/** @type {{target: HTMLInputElement}} */ { target }) => {
    if (target.value || option.type === "text") chosen[option.id] = target.value;
    else delete chosen[option.id];
  } };
  const values = { flag: ["no", "yes"], choice: option.values, player: ["", ...players] }[option.type];
  const current = { true: "yes", false: "no" }[value] ?? value;
  const control = values ? h("select", common, values.map((item) => h("option", { value: item, selected: item === current }, item || "not set")))
    : option.type === "number" ? h("input", { ...common, type: "number", value, min: option.min ?? 0, max: option.max, step: option.step })
      : option.type === "text" ? h("input", { ...common, value })
        : h("input", { ...common, value: chosen[option.id], placeholder: option.value || (option.type === "numbers" ? "1, 2, 3" : "a, b, c"), title: option.values?.join(", ") });
  return h("label", {}, h("span", {}, h("strong", {}, words(option.id)), h("small", {}, option.text)), control);
}

/** @param {Lobby} lobby */
function earlierTables(lobby) {
  const tables = memory.get("tables", /** @type {import("./seating.js").OpenedTable[]} */ ([]));
  return tables.length > 0 && h("section", {}, h("h2", {}, "Your tables"), h("div", "earlier", tables.map((table) =>
    button([h("strong", {}, table.title), h("small", {}, new Date(table.opened).toLocaleString())], () => showInvitations(lobby, table)))));
}
