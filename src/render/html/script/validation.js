// Whether data has the shape of a record, as `notebook/progress.rs` reads it.

/** @typedef {(value: any) => boolean} Check */

/** @type {Check} */
const isCount = (value) => Number.isInteger(value) && value >= 0 && value < 2 ** 32;
/** @type {Check} */
const isText = (value) => typeof value === "string" && value.isWellFormed();
/** @type {Check} */
const isFlag = (value) => typeof value === "boolean";
/** @type {Check} */
const isObject = (value) => typeof value === "object" && value !== null && !Array.isArray(value);
/** @type {(check: Check) => Check} */
const optional = (check) => (value) => value === undefined || check(value);
/** @type {(check: Check) => Check} */
const nullable = (check) => (value) => value === undefined || value === null || check(value);
/** @type {(check: Check) => Check} */
const listOf = (check) => (value) => Array.isArray(value) && value.every(check);
/** @type {(check: Check) => Check} */
export const mapOf = (check) => (value) => isObject(value) && Object.keys(value).every(isText) && Object.values(value).every(check);
/** @type {(fields: Record<string, Check>) => Check} */
const objectOf = (fields) => (value) => isObject(value) && Object.entries(fields).every(([name, check]) => check(value[name]));

const isTexts = listOf(isText);
const isFingerprint = objectOf({ own: isCount, before: (value) => listOf(isCount)(value) && value.length === 3 });
const isPage = objectOf({ id: isText, checksum: nullable(isCount), cells: isTexts, questions: optional(isTexts), fingerprints: optional(mapOf(isFingerprint)) });
const isGonePage = objectOf({ id: isText, checksum: nullable(isCount), is_read: isFlag, scratch: isTexts });
const isGoneCell = objectOf({
  key: isText,
  page: nullable(isText),
  fingerprint: nullable(isFingerprint),
  passed: nullable(isFlag),
  failed_tries: nullable(isCount),
  shown: isTexts,
  scratch: nullable(isText),
});

/**
 * One bad record from a loaded file would spoil every later download.
 * @type {Check}
 */
export const isRecord = objectOf({
  page: optional(isCount),
  seen: optional(listOf(isCount)),
  quizzes: optional(mapOf(isFlag)),
  failed_tries: optional(mapOf(isCount)),
  shown: optional(mapOf(isTexts)),
  edits: optional(mapOf(isText)),
  scratch: optional(mapOf(objectOf({ page: isCount, command: isText }))),
  cancelled: optional(isTexts),
  outline: optional(listOf(isPage)),
  gone_pages: optional(listOf(isGonePage)),
  gone_cells: optional(listOf(isGoneCell)),
  unmerged: optional(listOf((value) => isRecord(value))),
});
