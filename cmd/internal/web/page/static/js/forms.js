// Small parts of forms that send something to the server and may be refused.
import { messageOf } from "./api.js";
import { fill, h } from "./dom.js";

const longestText = 500;

/** A place to say why a request failed. */
export const problemLine = () => h("p", { class: "problem", role: "alert" });

/**
 * A line to write in, with its button. What could not be sent stays, with the reason below it.
 * @param {string} label
 * @param {string} verb
 * @param {(text: string) => Promise<unknown>} send
 */
export function textForm(label, verb, send) {
  const input = h("input", { type: "text", maxlength: longestText, placeholder: label, "aria-label": label, autocomplete: "off", enterkeyhint: "send", dir: "auto" });
  const problem = problemLine();
  const onsubmit = async (/** @type {Event} */ event) => {
    event.preventDefault();
    const text = input.value;
    if (!text.trim()) return;
    // Emptied at once, so that a second Enter sends nothing and the next line can be begun.
    input.value = "";
    fill(problem);
    try {
      await send(text);
    } catch (error) {
      input.value = `${text} ${input.value}`.trim();
      fill(problem, messageOf(error));
    }
  };
  return h("form", { class: "saying", onsubmit }, input, h("button", {}, verb), problem);
}

/** Makes a request, and shows in an element why it failed. @param {HTMLElement} problem @param {() => Promise<unknown>} request */
export async function attempt(problem, request) {
  fill(problem);
  try {
    await request();
  } catch (error) {
    fill(problem, messageOf(error));
  }
}
