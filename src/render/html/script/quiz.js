// Marks an answer against the right one, which the page holds.
import { all, onAction, one } from "./dom.js";

const LONGEST_RANGE = 10000;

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
  const { collection, none } = field.dataset;
  const plain = text.normalize("NFKC").replaceAll("−", "-").trim().toLowerCase();
  if (plain === "") return null;
  /** @type {Record<string, string[] | null>} */
  const names = JSON.parse(field.dataset.names ?? "{}");
  if (collection !== "list" && !Object.hasOwn(names, plain) && none?.split(/, */).includes(plain)) return [];
  const numbers = [];
  for (const word of plain.split(/[\s,;、{}[\]()]+/).filter((word) => word !== "")) {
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

/** @type {(root: HTMLElement, text: string | undefined, role: string) => void} */
function reply(root, text, role) {
  Object.assign(one(root, ".reply"), { textContent: text ?? "", className: `reply ${role}` });
  root.dispatchEvent(new Event("reply", { bubbles: true }));
}

/** @type {(root: HTMLElement, field: HTMLInputElement) => void} */
function typedQuiz(root, field) {
  function check() {
    const numbers = numbersIn(field.value, field);
    if (numbers === null) reply(root, field.dataset.unclear, "faint");
    else if (isRight(numbers, field)) reply(root, field.dataset.right, "win");
    else reply(root, field.dataset.wrong, "loss");
  }
  onAction(root, "check", check);
  field.addEventListener("keydown", (event) => {
    if (event.key === "Enter") check();
    // Every other key is for typing here, and not for turning slides.
    if (!["PageDown", "PageUp"].includes(event.key)) event.stopPropagation();
    if (event.key === "Escape") field.blur();
  });
}

/** @param {HTMLElement} root */
export function quiz(root) {
  const field = root.querySelector("input");
  if (field) typedQuiz(root, field);
  for (const option of all(root, ".options [data-reply]")) {
    option.addEventListener("click", () => {
      option.className = option.dataset.right === "true" ? "win" : "loss";
      reply(root, option.dataset.reply, option.className);
    });
  }
}
