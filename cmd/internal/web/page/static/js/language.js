// The page's words in the browser's language. English is written where it is used, and is the
// key to each translation. Values go in the order in which the English first names them.

/** @type {{code?: string, texts?: Record<string, string>, ids?: Record<string, string>, counts?: Record<string, {forms: string[], choice: string}>}} */
const catalogue = await fetch("api/words").then((response) => response.json()).catch(() => ({}));
const [texts, ids, counts] = [new Map(Object.entries(catalogue.texts ?? {})), new Map(Object.entries(catalogue.ids ?? {})), new Map(Object.entries(catalogue.counts ?? {}))];

export const language = catalogue.code || "en";
document.documentElement.lang = language;

const placeholder = /\{(\w+)(?::[^}]*)?\}/g;

/** @param {string} english @param {string} text @param {unknown[]} values @param {number} [n] */
function withValues(english, text, values, n) {
  const names = [...new Set([...english.matchAll(placeholder)].map(([, name]) => name))].filter((name) => name !== "n");
  return text.replace(placeholder, (_, name) => String(name === "n" ? n : values[names.indexOf(name)]));
}

/** @param {string} english @param {...unknown} values */
export function say(english, ...values) {
  const text = texts.get(english) ?? english;
  return values.length ? withValues(english, text, values) : text;
}

/** Says a text that goes by a number, which is {n}. @param {number} n @param {string} one @param {string} other @param {...unknown} values */
export function sayCount(n, one, other, ...values) {
  const { forms, choice } = counts.get(one) ?? { forms: [one, other], choice: "" };
  // Past a hundred, plurals go by the last two digits.
  const form = choice ? Number(choice[n < 200 ? n : 100 + (n % 100)]) : Number(n !== 1);
  return withValues(other, forms[form] ?? other, values, n);
}

/** What the games' translations call an id, if anything. @param {string} id */
export const wordFor = (id) => ids.get(id);

/** @param {string[]} items @param {"conjunction" | "disjunction"} [type] */
export const listOf = (items, type) => new Intl.ListFormat(Intl.ListFormat.supportedLocalesOf(language.split("-")[0].padEnd(2, "x")).concat("en"), { type }).format(items);

/** A label within a sentence. Other languages keep their capitals. @param {string} label */
export const inSentence = (label) => (language === "en" ? label.toLowerCase() : label);
