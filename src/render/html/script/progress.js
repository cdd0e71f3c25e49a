// The stored records of the lessons. Each change is made to a record as it then stands, so two tabs lose nothing.
import { addTry, areVersions, isSame, recordFor, union, versionsOf } from "./record.js";
import { thisLesson } from "./settings.js";
import { store, stored, storedNames } from "./storage.js";
import { isRecord } from "./validation.js";

/** @typedef {import("./record.js").LessonRecord} LessonRecord */
/** @typedef {{answered: "rightly" | "wrongly" | "not-at-all", position: string}} Attempt */

const RECORDS = "record/";

/** @type {(id: string) => LessonRecord[]} */
function storedVersions(id) {
  const record = stored(RECORDS + id);
  return isRecord(record) ? versionsOf(/** @type {LessonRecord} */ (record)) : [];
}

/** @type {(id: string, versions: LessonRecord[]) => void} */
const storeVersions = (id, [first, ...unmerged]) => store(RECORDS + id, { ...first, unmerged });

const storedLessons = () => storedNames().filter((name) => name.startsWith(RECORDS)).map((name) => name.slice(RECORDS.length));

/** @type {(path: string) => string} */
const fileName = (path) => path.replace(/^.*[\\/]/s, "");

/**
 * What a lesson is stored under: its name, or that of its file. Another lesson with that file name gets a folder.
 * @type {(lesson: import("./settings.js").Lesson) => string}
 */
export function storedId({ id, outline }) {
  const name = fileName(id);
  const namesakes = name.includes(".") ? storedLessons().filter((other) => fileName(other) === name) : [];
  const same = namesakes.find((other) => storedVersions(other).some((version) => areVersions(version.outline, outline)));
  return same ?? (namesakes.length === 0 ? name : `${namesakes.length + 1}/${name}`);
}

/** @type {(lesson: import("./settings.js").Lesson) => LessonRecord} */
export const recordOf = (lesson) => recordFor(storedVersions(storedId(lesson)), lesson.outline);

/** @returns {string | null} */
export function lastLesson() {
  const id = stored("last");
  return typeof id === "string" ? id : null;
}

/**
 * A page that is no lesson keeps no record.
 * @param {(record: LessonRecord) => unknown} change
 */
export function updateRecord(change) {
  if (!thisLesson) return;
  const record = recordOf(thisLesson);
  const before = structuredClone(record);
  change(record);
  if (isSame(record, before)) return;
  store(RECORDS + storedId(thisLesson), record);
  store("last", thisLesson.id);
}

/**
 * Says whether the answer had been shown before, so that a right one does not count.
 * @type {(key: string, attempt: Attempt) => boolean}
 */
export function recordAttempt(key, { answered, position }) {
  const shownAnywhere = storedLessons().flatMap(storedVersions).flatMap((record) => Object.values(record.shown).flat());
  let doesNotCount = false;
  updateRecord((record) => {
    // A multiple-choice question has no position.
    const wasShown = position === "" ? key in record.shown : shownAnywhere.includes(position);
    const isShownAgain = answered === "not-at-all" && record.shown[key]?.includes(position);
    if (!isShownAgain) addTry(record, key, answered === "rightly" && !wasShown);
    if (answered === "not-at-all") record.shown[key] = union(record.shown[key] ?? [], [position]);
    doesNotCount = answered === "rightly" && !record.quizzes[key];
  });
  return doesNotCount;
}

/** All the records, as a progress file. */
export function progressFile() {
  const versions = storedLessons().map((id) => /** @type {const} */ ([id, storedVersions(id)]));
  const lessons = versions.filter(([, all]) => all.length > 0).map(([id, [first, ...unmerged]]) => [id, { ...first, unmerged }]);
  return { format: 1, last: lastLesson(), lessons: Object.fromEntries(lessons) };
}

/** @type {(lessons: Record<string, LessonRecord>, last: unknown) => void} */
export function addRecords(lessons, last) {
  for (const [path, record] of Object.entries(lessons)) {
    const id = storedId({ id: path, outline: record.outline ?? [] });
    const known = storedVersions(id);
    storeVersions(id, [...known, ...versionsOf(record).filter((version) => !known.some((other) => isSame(other, version)))]);
  }
  if (lastLesson() === null && typeof last === "string") store("last", fileName(last));
}
