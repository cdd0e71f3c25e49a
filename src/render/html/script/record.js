// One lesson's record, in the format of the progress file (`notebook/progress.rs`).

/**
 * @typedef {{own: number, before: number[]}} Fingerprint
 * @typedef {{id: string, cells: string[], questions?: string[], fingerprints?: Record<string, Fingerprint>}} PageOutline
 * @typedef {object} LessonRecord
 * @property {number} page
 * @property {number[]} seen
 * @property {Record<string, boolean>} quizzes
 * @property {Record<string, number>} failed_tries
 * @property {Record<string, string[]>} shown
 * @property {Record<string, string>} edits
 * @property {Record<string, {page: number, command: string}>} scratch
 * @property {string[]} cancelled
 * @property {PageOutline[]} outline
 * @property {LessonRecord[]} unmerged
 */

/** @type {(one: unknown, other: unknown) => boolean} */
export const isSame = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** @type {<T>(one: T[], other: T[]) => T[]} */
export const union = (one, other) => [...new Set([...one, ...other])];

/** @type {(record: Partial<LessonRecord>) => LessonRecord} */
const filledIn = (record) => ({ page: 0, seen: [], quizzes: {}, failed_tries: {}, shown: {}, edits: {}, scratch: {}, cancelled: [], outline: [], unmerged: [], ...record });

/**
 * The record, and those that are waiting to be merged into it.
 * @type {(record: Partial<LessonRecord>) => LessonRecord[]}
 */
export const versionsOf = (record) => [filledIn({ ...record, unmerged: [] }), ...(record.unmerged ?? []).flatMap(versionsOf)];

/** @type {(outline: PageOutline[]) => string[]} */
export const quizKeys = (outline) => outline.flatMap((page) => [...page.cells.filter((key) => key.startsWith("quiz")), ...(page.questions ?? [])]);

/** @type {(page: PageOutline) => string[]} */
const keysOn = (page) => [...page.cells, ...(page.questions ?? [])];

/**
 * What tells a cell or a question from the others in every version of its lesson. A command that comes once is enough.
 * One that is repeated, or the words of a question such as "Who wins?", must also have the same surroundings.
 * @type {(outline: PageOutline[], key: string) => string}
 */
export function identityOf(outline, key) {
  const [words, page] = [key.replace(/ #\d+$/, ""), outline.find((page) => keysOn(page).includes(key))];
  const isRepeated = key !== `${words} #1` || outline.some(({ cells }) => cells.includes(`${words} #2`));
  return page && (isRepeated || !page.cells.includes(key)) ? JSON.stringify([key, page.id, page.fingerprints?.[key]]) : key;
}

/**
 * Two teachers may give their lessons one file name. Versions of one lesson share most of their pages and cells.
 * @type {(one: PageOutline[], other: PageOutline[]) => boolean}
 */
export function areVersions(one, other) {
  const [ours, theirs] = [one, other].map((outline) => outline.flatMap((page) => [page.id, ...keysOn(page)]));
  const [ourCells, theirCells] = [one, other].map((outline) => outline.flatMap((page) => page.cells));
  const [shared, fewer] = [ours.filter((name) => theirs.includes(name)).length, Math.min(ours.length, theirs.length)];
  // The first release saved no outline, and a translation may share only its cells.
  return fewer === 0 || 2 * shared > fewer || (ourCells.length > 0 && isSame(ourCells, theirCells));
}

/**
 * Copies what plainly belongs to the same pages and quizzes, so that a page with no engine can show it. The rest
 * waits for the engine or for `grundy progress`, which can follow a page that has been renamed.
 * @type {(record: LessonRecord, other: LessonRecord) => void}
 */
function copyMatching(record, other) {
  const samePage = (/** @type {number} */ page) => {
    const [ours, theirs] = [record, other].map(({ outline }) => outline.flatMap(({ id }, index) => (id === other.outline[page]?.id ? [index] : [])));
    return ours.length === 1 && theirs.length === 1 ? ours : [];
  };
  record.page ||= samePage(other.page)[0] ?? 0;
  record.seen = union(record.seen, other.seen.flatMap(samePage));
  for (const key of quizKeys(record.outline).filter((key) => key in other.quizzes)) {
    if (identityOf(record.outline, key) !== identityOf(other.outline, key)) continue;
    record.quizzes[key] ||= other.quizzes[key];
    if (key in other.failed_tries) record.failed_tries[key] = Math.max(record.failed_tries[key] ?? 0, other.failed_tries[key]);
    if (key in other.shown) record.shown[key] = union(record.shown[key] ?? [], other.shown[key]);
  }
}

/**
 * The version that has this outline, or else a new one, with all the others waiting to be merged.
 * @type {(versions: LessonRecord[], outline: PageOutline[]) => LessonRecord}
 */
export function recordFor(versions, outline) {
  const own = versions.find((version) => isSame(version.outline, outline));
  const record = { ...(own ?? filledIn({ outline })), unmerged: versions.filter((version) => version !== own) };
  for (const other of record.unmerged) copyMatching(record, other);
  return record;
}

/**
 * A quiz once passed stays passed, and later tries do not count.
 * @type {(record: LessonRecord, key: string, passes: boolean) => void}
 */
export function addTry(record, key, passes) {
  if (record.quizzes[key]) return;
  if (!(key in record.quizzes)) record.failed_tries[key] = 0;
  record.quizzes[key] = passes;
  if (!passes && key in record.failed_tries) record.failed_tries[key]++;
}
