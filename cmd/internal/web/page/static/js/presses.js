// Keeps an update from swallowing a click.

/** In milliseconds: how long after a release its click may come, and the longest that a press may hold things up. */
const [clickTime, longestPress] = [40, 5000];

/**
 * A browser sends no click to an element that was drawn anew between the press and the release. So
 * news waits while a button or a finger is down, which is no more than a slower line would do.
 */
export class Presses {
  /** What waits, if there is a press. @type {(() => void)[] | undefined} */
  waiting;
  timer = 0;

  /** @param {HTMLElement} area @param {(target: Element) => boolean} holdsNews */
  constructor(area, holdsNews) {
    area.addEventListener("pointerdown", ({ target, button }) => {
      if (button !== 0 || !(target instanceof Element) || !holdsNews(target)) return;
      this.waiting ??= [];
      this.endIn(longestPress);
    });
    for (const type of ["pointerup", "pointercancel", "contextmenu"]) addEventListener(type, () => this.endIn(clickTime), true);
  }

  /** @param {() => void} draw */
  between(draw) {
    if (this.waiting) this.waiting.push(draw);
    else draw();
  }

  /** @param {number} ms */
  endIn(ms) {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      const { waiting = [] } = this;
      this.waiting = undefined;
      for (const draw of waiting) draw();
    }, ms);
  }
}
