// What follows a game's end at a live table.
import { call } from "./api.js";
import { button, fill, h } from "./dom.js";
import { attempt, problemLine, textForm } from "./forms.js";
import { listOf, say, sayCount } from "./language.js";
import { rememberVisit } from "./your-tables.js";

const starWords = [1, 2, 3, 4, 5].map((stars) => sayCount(stars, "{n} star of 5", "{n} stars of 5"));

/** At the game's end: a rating, and a rematch. @param {import("./room.js").Room} room @param {string} link */
export function postgame(room, link) {
  /** @type {Rating | undefined} */
  let rating;
  const row = h("div", "postgame");
  const problem = problemLine();
  const stars = starWords.map((label, i) =>
    button("★", () => attempt(problem, () => call("seat/rating", { stars: i + 1, text: rating?.text }, link)), { "aria-label": label, "data-id": `stars ${i + 1}` }));
  const question = h("span");
  const rate = h("div", { class: "stars", role: "group", "aria-label": say("Rate this game") }, question, stars);
  const reason = textForm(say("Say why"), say("Save"), (text) => call("seat/rating", { stars: rating?.stars, text }, link));
  const given = h("p", "given");
  const rematch = button("", () => attempt(problem, async () => {
    /** @type {{link: string, owner?: string}} */
    const next = await call("seat/rematch", {}, link);
    await rememberVisit(next.link, next.owner);
    location.hash = new URLSearchParams({ seat: next.link }).toString();
  }), { "data-id": "rematch" });
  const waiting = h("span", { class: "waiting", role: "status" });
  room.requests.append(row);

  return (/** @type {Update} */ update) => {
    const { view, stopped, seats, rematch: gone = [] } = update;
    const mayOpen = Boolean(view.viewer) || seats.every((seat) => seat.bot);
    if (!(view.result || stopped) || !(mayOpen || gone.length)) return;
    // The parts stay in place, so that news takes nobody's typing away.
    if (!row.firstChild) fill(row, rate, reason, h("div", "rematch", waiting, rematch), given, problem);
    rating = update.rating;
    [rate.hidden, reason.hidden] = [!view.viewer, !rating];
    fill(question, rating ? say("Your rating") : say("How was it?"));
    fill(given, rating?.text && h("bdi", {}, `“${rating.text}”`));
    stars.forEach((star, i) => {
      star.classList.toggle("lit", i < (rating?.stars ?? 0));
      star.setAttribute("aria-pressed", String(i + 1 === rating?.stars));
    });
    const others = gone.filter((player) => player !== view.viewer);
    fill(waiting, others.length > 0 && say("At the next table: {players}", listOf(others)));
    fill(rematch, gone.length ? say("Go to the rematch") : say("Rematch"));
    rematch.classList.toggle("primary", gone.length > 0);
  };
}
