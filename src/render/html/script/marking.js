// Marks an answer with no engine, against the replies and the right numbers that the page holds.
import { all } from "./dom.js";
import { words } from "./settings.js";

const LONGEST_RANGE = 10000;

/** @type {(text: string) => string} */
const inPlainLetters = (text) => text.normalize("NFKC").replaceAll("−", "-").trim().toLowerCase();

/** @type {(text: string, field: HTMLInputElement) => boolean} */
const saysNone = (text, field) => (field.dataset.none ?? "").split(/, */).includes(inPlainLetters(text));

/**
 * A number as the page holds it, or null. It stays text, which keeps all its digits.
 * @type {(word: string) => string | null}
 */
function standardForm(word) {
  const found = word.match(/^(?:(-)|\+)?(?:(inf|infinity|∞)|(?=\.?\d)0*(\d*)(?:\.(\d*?)0*)?)$/);
  if (!found) return null;
  const [, minus, infinity, whole, fraction] = found;
  const size = infinity ? "inf" : (whole || "0") + (fraction ? `.${fraction}` : "");
  return minus && size !== "0" ? `-${size}` : size;
}

/**
 * The numbers in a typed answer, or null if it has anything else. A set may have ranges.
 * @type {(text: string, field: HTMLInputElement) => string[] | null}
 */
function numbersIn(text, field) {
  const [{ collection }, plain] = [field.dataset, inPlainLetters(text)];
  if (plain === "") return null;
  /** @type {Record<string, string[] | null>} */
  const names = JSON.parse(field.dataset.names ?? "{}");
  if (collection !== "list" && !Object.hasOwn(names, plain) && saysNone(text, field)) return [];
  const numbers = [];
  // A window may be typed as α=3 β=5.
  const unlabelled = /^(α|alpha)/.test(plain) && collection === "list" ? plain.replace(/α|β|alpha|beta|=/g, " ") : plain;
  for (const word of unlabelled.split(/[\s,;、{}[\]()]+/).filter((word) => word !== "")) {
    const range = collection === "set" && word.match(/^(\d+)-(\d+)$/);
    if (Object.hasOwn(names, word)) {
      numbers.push(...(names[word] ?? [word]));
    } else if (range) {
      const [low, high] = [Number(range[1]), Number(range[2])];
      if (high < low || high - low > LONGEST_RANGE) return null;
      for (let more = 0; more <= high - low; more++) numbers.push(String(low + more));
    } else {
      const number = standardForm(word);
      if (number === null) return null;
      numbers.push(number);
    }
  }
  return collection === "set" ? [...new Set(numbers)] : numbers;
}

/** @type {(numbers: string[], field: HTMLInputElement) => boolean} */
function isRight(numbers, field) {
  const { collection, values = "" } = field.dataset;
  const inOrder = (/** @type {string[]} */ list) => (collection === "list" ? list : [...list].sort()).join(" ");
  return inOrder(numbers) === inOrder(values.split(" "));
}

/**
 * The option that a line chooses. The signs between the numbers of a move do not matter.
 * @type {(controls: HTMLElement, line: string) => HTMLElement | undefined}
 */
export function optionFor(controls, line) {
  const [options, field] = [all(controls, "[data-line]"), controls.querySelector("input")];
  const exact = options.find((option) => option.dataset.line === line);
  if (exact || !field) return exact;
  const parts = (/** @type {string} */ text) => inPlainLetters(text).match(/\p{L}+|\d+|#|\./gu)?.join(" ");
  const spellingsOf = (/** @type {HTMLElement} */ option) => [option.dataset.line ?? "", ...(option.dataset.spellings?.split("|") ?? [])];
  const meant = options.filter((option) => parts(line) && spellingsOf(option).map(parts).includes(parts(line)));
  if (meant.length === 1) return meant[0];
  return saysNone(line, field) ? options.find((option) => option.dataset.targets === undefined) : undefined;
}

/**
 * `isRight` is null if the line was not understood.
 * @type {(controls: HTMLElement, line: string) => {isRight: boolean | null, reply: string}}
 */
export function markAnswer(controls, line) {
  const [option, field] = [optionFor(controls, line), controls.querySelector("input")];
  if (option) return { isRight: option.dataset.right === "true", reply: option.dataset.reply ?? "" };
  const numbers = field?.dataset.collection ? numbersIn(line, field) : null;
  if (!field || numbers === null) return { isRight: null, reply: field?.dataset.unclear ?? "" };
  return isRight(numbers, field) ? { isRight: true, reply: words.right } : { isRight: false, reply: words.wrong };
}
