// Keeps the cells of a live lesson in step with its record: the edits, and the cells that the reader has added.
import { addEditor, commandField, runCell, setCommandField, showWithoutOutput } from "./cell.js";
import { all, announceChange, element, fromTemplate, onAction, one } from "./dom.js";
import { askEngine } from "./engine.js";
import { recordOf, storedId, updateRecord } from "./progress.js";
import { resume, showPassed } from "./quiz.js";
import { isSame, union } from "./record.js";
import { thisLesson, words } from "./settings.js";
import { store, stored, watchStorage } from "./storage.js";

/** @typedef {import("./settings.js").Lesson} Lesson */

/** A command that runs for longer may be what ends the tab, so it is not run unasked at the next visit. */
const SLOW_MILLISECONDS = 2000;

/**
 * The lesson's own cells, each with its command.
 * @type {Map<HTMLElement, string>}
 */
const originals = new Map();
/**
 * The cells that the reader has added, by their keys.
 * @type {Map<string, HTMLElement>}
 */
const addedCells = new Map();
let isMerging = false;

/**
 * A draft is what has been typed in a cell and not yet run.
 * @type {(cell: HTMLElement) => string}
 */
const draftName = (cell) => `draft/${thisLesson && storedId(thisLesson)}/${cell.dataset.key}`;

/** @type {(cell: HTMLElement, command: string) => void} */
const showCommand = (cell, command) => setCommandField(cell, String(stored(draftName(cell)) ?? command));

/**
 * `save` puts a command that is entered on record.
 * @type {(cell: HTMLElement, save: (record: import("./record.js").LessonRecord, command: string) => unknown) => HTMLElement}
 */
function addSavingEditor(cell, save) {
  const editor = addEditor(cell, (command) => {
    runAndRemember(cell, command);
    updateRecord((record) => save(record, command));
    store(draftName(cell), null);
  });
  editor.addEventListener("input", () => store(draftName(cell), commandField(cell).value.trim() || null));
  return editor;
}

/** @type {(cell: HTMLElement, command: string) => Promise<void>} */
async function runAndRemember(cell, command) {
  const setCancelled = (/** @type {boolean} */ is) =>
    updateRecord((record) => (record.cancelled = is ? union(record.cancelled, [command]) : record.cancelled.filter((other) => other !== command)));
  const timer = setTimeout(setCancelled, SLOW_MILLISECONDS, true);
  const hasEnded = await runCell(cell, command);
  clearTimeout(timer);
  setCancelled(!hasEnded);
  showPassed();
}

/** @type {(cell: HTMLElement, original: string) => void} */
function makeEditable(cell, original) {
  const { key = "" } = cell.dataset;
  const editor = addSavingEditor(cell, (record, command) => (command === original ? delete record.edits[key] : (record.edits[key] = command)));
  onAction(editor, "restore", () => {
    setCommandField(cell, original);
    one(editor, '[data-action="run"]').click();
  });
  showCommand(cell, original);
  originals.set(cell, original);
}

/** @type {(key: string, page: number) => HTMLElement} */
function addCell(key, page) {
  const cell = element("div", "cell added", "");
  cell.dataset.key = key;
  const editor = addSavingEditor(cell, (record, command) => (record.scratch[key] = { page, command }));
  onAction(editor, "remove", () => {
    updateRecord((record) => delete record.scratch[key]);
    removeCell(key);
  });
  const adders = all(document, ".adder");
  adders[Math.min(page, adders.length - 1)].before(cell);
  addedCells.set(key, cell);
  return cell;
}

/** @param {string} key */
function removeCell(key) {
  const page = addedCells.get(key)?.parentElement;
  addedCells.get(key)?.remove();
  addedCells.delete(key);
  if (page) announceChange(page);
}

/** @type {(section: HTMLElement, page: number) => void} */
function offerNewCells(section, page) {
  const adder = fromTemplate("adder");
  section.append(adder);
  onAction(adder, "add", () => {
    const example = all(section, '.cell[data-command]:not([data-kind="recorded"])').at(-1)?.dataset.command;
    // Keys sort by time, as those of the terminal do.
    const cell = addCell(`${String(Date.now() * 1000).padStart(20, "0")}-page`, page);
    setCommandField(cell, example ?? words.example);
    commandField(cell).focus();
  });
}

/**
 * Has the engine merge the records of other versions into this one.
 * @param {Lesson} lesson
 */
async function mergeVersions(lesson) {
  const before = recordOf(lesson);
  isMerging = true;
  const { record: merged } = await askEngine({ merge: { lesson: lesson.id, record: before } });
  // If that has failed, they stay as they are, and this page does not try again.
  if (!merged) return;
  isMerging = false;
  if (!isSame(recordOf(lesson), before)) return mergeVersions(lesson);
  updateRecord((record) => Object.assign(record, { gone_pages: [], gone_cells: [], unmerged: [] }, merged));
}

/** @param {Lesson} lesson */
function showRecord(lesson) {
  const record = recordOf(lesson);
  if (record.unmerged.length > 0 && !isMerging) mergeVersions(lesson);
  const wanted = new Map([...originals].map(([cell, original]) => [cell, record.edits[cell.dataset.key ?? ""] ?? original]));
  for (const key of Object.keys(record.scratch).sort()) wanted.set(addedCells.get(key) ?? addCell(key, record.scratch[key].page), record.scratch[key].command);
  // One that has never been run is not on record yet.
  for (const [key, cell] of addedCells) if (!wanted.has(cell) && cell.dataset.command) removeCell(key);
  for (const [cell, command] of wanted) {
    cell.classList.toggle("edited", originals.has(cell) && command !== originals.get(cell));
    if (command === cell.dataset.command) continue;
    showCommand(cell, command);
    if (record.cancelled.includes(command) && command !== originals.get(cell)) showWithoutOutput(cell, command, "note", words.stopped);
    else runAndRemember(cell, command);
  }
}

/** @param {Lesson} lesson */
export function notebook(lesson) {
  for (const cell of all(document, ".cell")) {
    if (cell.dataset.kind === "recorded") one(cell, ".command").after(element("p", "note on-screen", words.recorded));
    else makeEditable(cell, cell.dataset.command ?? "");
  }
  all(document, "main > section").forEach(offerNewCells);
  watchStorage(() => showRecord(lesson));
  for (const [cell, original] of originals) if (cell.dataset.command === original) resume(cell);
}
