// How far the reader has come in each lesson.
import { all, one } from "./dom.js";
import { lastLesson, recordOf } from "./progress.js";
import { quizKeys } from "./record.js";
import { fillIn, settings, words } from "./settings.js";

/** @type {(holder: HTMLElement, lesson: import("./settings.js").Lesson) => void} */
export function showProgress(holder, lesson) {
  const [record, keys] = [recordOf(lesson), quizKeys(lesson.outline)];
  const [pages, quizzes] = [lesson.outline.length, keys.length];
  const [seen, passed] = [record.seen.filter((page) => page < pages).length, keys.filter((key) => record.quizzes[key]).length];
  one(holder, ".done span").textContent = fillIn(words.summary, { seen, pages, passed, quizzes });
  holder.querySelector("progress")?.setAttribute("value", String((seen + passed) / (pages + quizzes)));
}

export function showCourseProgress() {
  all(document, ".lessons > li").forEach((entry, index) => {
    const [lesson, title] = [settings.lessons[index], one(entry, "h3 a")];
    showProgress(entry, lesson);
    if (lesson.id !== lastLesson()) return;
    const textContent = fillIn(words.carryOn, { title: title.textContent ?? "" });
    Object.assign(one(document, ".begin a"), { textContent, href: title.getAttribute("href") });
  });
}
