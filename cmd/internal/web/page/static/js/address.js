// Where the page is. The address's fragment names the screen, and the history's entry holds
// what was typed or uploaded there, so reload and Back find both again.

/** @typedef {Record<string, string | number | undefined>} Place */

export const here = () => new URLSearchParams(location.hash.slice(1));

/** @param {Place} place */
function addressOf(place) {
  const fragment = new URLSearchParams(Object.entries(place).flatMap(([key, value]) => (value === undefined ? [] : [[key, String(value)]])));
  return String(fragment) ? `#${fragment}` : location.pathname;
}

/** Goes to another screen. @param {Place} place @param {unknown} [kept] */
export function goTo(place, kept = null) {
  history.pushState(kept, "", addressOf(place));
  redraw();
}

export const redraw = () => dispatchEvent(new PopStateEvent("popstate"));

/** Notes a change within a screen. @param {Place} place @param {unknown} [kept] */
export function stayAt(place, kept = history.state) {
  try {
    history.replaceState(kept, "", addressOf(place));
  } catch {
    // Browsers limit how often this may be done, and the next change makes up for it.
  }
}
