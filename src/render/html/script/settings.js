// What the export has told this page.
import { all, element, one } from "./dom.js";

/** @typedef {{id: string, outline: import("./record.js").PageOutline[], files?: number}} Lesson `files` is a checksum of its graphs. */

/** @type {{lessons: Lesson[], engine: object | null, words: Record<string, string>}} */
export const settings = JSON.parse(one(document, "#settings").dataset.settings ?? "");
export const { words } = settings;

/** The lesson that this page is, if it is one. */
export const thisLesson = document.body.matches(".lesson") ? settings.lessons[0] : null;

/** @type {(sentence: string, values: Record<string, string | number>) => string} */
export const fillIn = (sentence, values) => sentence.replace(/\{(\w+)\}/g, (_, name) => String(values[name]));

/**
 * A notice stays at the top of the screen until it is tapped.
 * @param {string} text
 */
export function notify(text) {
  if (all(document, ".notices p").some((notice) => notice.textContent === text)) return;
  const notice = element("p", "", text);
  notice.addEventListener("click", () => notice.classList.add("read"));
  one(document, ".notices").append(notice);
}
