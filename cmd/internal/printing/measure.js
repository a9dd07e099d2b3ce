/** Whether some text of a piece runs out of its own box, out of one that clips it, or off the piece. @param {HTMLElement} piece */
function overflows(piece) {
  const frame = piece.querySelector(":scope > .g-frame");
  if (frame && frame.scrollHeight > frame.clientHeight + 1) return true;
  const walker = document.createTreeWalker(piece, NodeFilter.SHOW_TEXT);
  const range = document.createRange();
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    const parent = node.parentElement;
    if (!parent || !node.textContent?.trim() || parent.closest(".g-art, .g-foot, .g-caption, svg")) continue;
    range.selectNodeContents(node);
    const text = range.getBoundingClientRect();
    // A font's own box is taller than a tight line.
    const slack = 0.3 * parseFloat(getComputedStyle(parent).fontSize);
    let isInnermost = true;
    for (let box = /** @type {HTMLElement | null} */ (parent); box && text.width && piece.contains(box); box = box.parentElement) {
      const { display, overflow } = getComputedStyle(box);
      if (display === "inline" || display === "contents") continue;
      const { left, right, top, bottom } = box.getBoundingClientRect();
      const excess = Math.max(left - text.left, text.right - right, top - text.top, text.bottom - bottom);
      const clips = box === piece || overflow !== "visible";
      if (clips ? excess > slack / 2 : isInnermost && excess > slack) return true;
      isInnermost = false;
    }
  }
  return false;
}

/**
 * Shrinks each piece's text until it fits, down to its least. All shrink in step, since each step costs a layout.
 * @param {number[]} least @param {number} step
 */
export async function measure(least, step) {
  document.body.getBoundingClientRect();
  await document.fonts.ready;
  const pieces = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("body > .g-piece")]);
  const results = pieces.map(() => ({ fit: 1, overflows: true }));
  for (let open = [...pieces.keys()], fit = 1; open.length; fit -= step) {
    for (const i of open) {
      results[i].fit = Math.max(fit, least[i]);
      pieces[i].style.setProperty("--fit", results[i].fit.toFixed(2));
    }
    for (const i of open) results[i].overflows = overflows(pieces[i]);
    open = open.filter((i) => results[i].overflows && fit > least[i]);
  }
  return results;
}
