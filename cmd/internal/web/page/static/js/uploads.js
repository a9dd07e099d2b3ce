// Takes a file of records or notes, and lists what it holds.
import { goTo, here, redraw, stayAt } from "./address.js";
import { call, messageOf } from "./api.js";
import { button, fill, h } from "./dom.js";
import { problemLine } from "./forms.js";
import { language, say, sayCount } from "./language.js";
import { backToLobby } from "./lobby.js";
import { study } from "./study.js";

/**
 * A file as the server read it. The game and the players stand in for what typed notes do not say.
 * @typedef {{name: string, record: string, records: ListedRecord[], game?: string, players?: string[]}} Upload
 */

const largestFile = 1_000_000;

/** The server decodes the bytes, so that it reads a file just as the command line does. @param {Blob} file @returns {Promise<string>} */
function base64Of(file) {
  return new Promise((resolve, reject) => {
    const reader = new FileReader();
    reader.onload = () => resolve(String(reader.result).replace(/^.*,|^data:$/, ""));
    reader.onerror = () => reject(new Error(say("This file cannot be read.")));
    reader.readAsDataURL(file);
  });
}

/** Takes a file that is chosen, or dropped anywhere on the page, or notes that are pasted. @param {AbortSignal} signal */
export function uploadArea(signal) {
  const message = h("p", { role: "alert" }, here().has("study") && say("The file stays in the tab that opened it. Choose it again to study it here."));
  /** @param {File | undefined} file */
  async function open(file) {
    if (!file) return;
    fill(message, say("Reading {file}…", file.name)).className = "";
    try {
      if (file.size > largestFile) throw new Error(say("{file} has more than the 1 MB that a file may have here.", file.name));
      const read = await call("records", { name: file.name, file: await base64Of(file) });
      if (!signal.aborted) goTo({ study: file.name }, { name: file.name, ...read });
    } catch (error) {
      fill(message, messageOf(error)).className = "problem";
      message.scrollIntoView({ block: "nearest" });
    }
  }
  addEventListener("dragover", (event) => event.preventDefault(), { signal });
  addEventListener("drop", (event) => {
    if (event.dataTransfer?.files.length) event.preventDefault();
    open(event.dataTransfer?.files[0]);
  }, { signal });
  /** @type {HTMLInputElement} */
  const picker = h("input", { type: "file", onchange: () => open(picker.files?.[0]).then(() => (picker.value = "")) });
  const pasted = h("textarea", { rows: 7, spellcheck: "false", "aria-label": say("A record, or typed notes"), placeholder: "Game: …\nPlayers: Ann, Bo\nAnn: …\nBo: …" });
  return h("section", "upload", h("h2", {}, say("Study a record")),
    h("label", "drop", h("span", {}, say("Drop a saved game or your notes here, and step through them.")), h("span", "button", say("Choose a file")), picker),
    h("details", {}, h("summary", {}, say("Or paste them")), pasted, button(say("Study these notes"), () => open(new File([pasted.value], "notes")), { "data-id": "study pasted" })),
    message);
}

/** Shows the record that the address names, or else all that the file holds. @param {HTMLElement} app @param {Lobby} lobby @param {AbortSignal} signal */
export async function showUpload(app, lobby, signal) {
  /** @type {Upload} */
  const upload = history.state;
  const index = Number(here().get("record") ?? (upload.records.length === 1 ? 1 : 0)) - 1;
  let failure = "";
  // After an edit of the rules, the record is judged again.
  addEventListener("library", redraw, { signal });
  if (upload.records[index]) {
    fill(app, h("main", "lobby", h("p", { role: "status" }, say("Playing through {file}…", upload.name))));
    failure = await study(app, lobby, upload, index, signal).then(() => "", messageOf);
    if (!failure || signal.aborted) return;
  }
  const records = upload.records.map((record, i) => (i === index ? { ...record, error: failure } : record));
  document.title = `${upload.name} · Grimoire`;
  fill(app, h("main", "lobby", backToLobby(),
    h("section", {}, h("h2", {}, upload.name),
      h("p", {}, records.length > 1 ? sayCount(records.length, "This file holds {n} record. Choose one.", "This file holds {n} records. Choose one.") : say("This file cannot be studied as it is.")),
      h("ol", "records", records.map((record, i) => h("li", {}, recordBox(record, i, () => goTo({ study: upload.name, record: i + 1 }, upload)))))),
    (upload.game || upload.players || records.some((record) => /--(game|names|players)\b/.test(record.error ?? ""))) && missingFacts(lobby, upload)));
}

/** @param {ListedRecord} record @param {number} index @param {() => void} choose */
function recordBox(record, index, choose) {
  if (record.error) return h("p", "problem", record.error);
  const verdict = record.verdict === "invalid" ? say("It breaks a rule.") : record.result ? (language === "en" ? `Finished: ${record.result}.` : say("Finished.")) : record.verdict && say("Valid, and not finished.");
  const about = Object.values(record.meta ?? {}).filter((value) => typeof value === "string").slice(0, 2);
  return button([
    h("strong", {}, `${index + 1}. ${record.title}`), h("span", {}, record.players?.join(", ")),
    h("small", {}, [...about, sayCount(record.moves, "{n} move", "{n} moves"), say("from line {number}", record.line)].join(" · ")),
    h("small", record.verdict === "invalid" ? "problem" : "", verdict),
  ], choose, { "data-id": `record ${index + 1}` });
}

/** Asks for what --game and --names give on the command line. @param {Lobby} lobby @param {Upload} upload */
function missingFacts(lobby, upload) {
  const game = h("select", { "data-id": "notes game" }, h("option", { value: "" }, say("As the notes say")),
    (lobby.games ?? []).map(({ id, title }) => h("option", { value: id, selected: id === upload.game }, title)));
  const names = h("input", { value: upload.players?.join(", "), placeholder: "Ann, Bo", "data-id": "notes players" });
  const problem = problemLine();
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const players = names.value.split(",").map((name) => name.trim()).filter(Boolean);
    const request = { name: upload.name, record: upload.record, game: game.value, players: players.length ? players : undefined };
    try {
      stayAt({ study: upload.name }, { ...request, ...await call("records", request) });
      redraw();
    } catch (error) {
      fill(problem, messageOf(error));
    }
  };
  return h("form", { class: "setup", onsubmit }, h("p", {}, say("If typed notes do not name the game or the players, give them here.")),
    h("label", "seat-row", say("Game"), game), h("label", "seat-row", say("Players, in seat order"), names), h("footer", {}, h("button", "primary", say("Read them again")), problem));
}
