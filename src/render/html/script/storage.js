// Values by name, which all the tabs of a browser share. What it refuses to store lasts until the page is left.
import { notify, words } from "./settings.js";

const PREFIX = "grundy/";
/** How long a page waits for the storage of its folder. */
const FOLDER_MILLISECONDS = 2000;

/** @typedef {{time: number, value: unknown}} Entry */

/** @type {Map<string, Entry>} */
const unsaved = new Map();
const changes = new EventTarget();
/** @type {Window | null} */
let folder = null;

/** @type {(name: string) => Entry | null} */
function entryOf(name) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null");
  } catch {
    return null;
  }
}

/** @type {(name: string, entry: Entry) => void} */
function setEntry(name, entry) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(entry));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, entry);
    notify(words.notStored);
  }
}

/** @returns {string[]} */
export function storedNames() {
  const names = [...unsaved.keys()];
  try {
    names.push(...Object.keys(localStorage).filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length)));
  } catch {
    // Then the unsaved ones are all that there is.
  }
  return [...new Set(names)];
}

/** @type {(name: string) => unknown} */
export const stored = (name) => entryOf(name)?.value;

/** @type {(name: string, value: unknown) => void} */
export function store(name, value) {
  const entry = { time: Math.max(Date.now(), (entryOf(name)?.time ?? 0) + 1), value };
  setEntry(name, entry);
  folder?.postMessage([[name, entry]], "*");
  changes.dispatchEvent(new Event("change"));
}

/**
 * Runs `run` now, and whenever this tab or another stores something.
 * @param {() => void} run
 */
export function watchStorage(run) {
  changes.addEventListener("change", run);
  window.addEventListener("storage", run);
  // The Back button may bring a page back as it was left.
  window.addEventListener("pageshow", run);
  run();
}

const allEntries = () => storedNames().map((name) => [name, entryOf(name)]);

/** @param {[string, Entry | null][]} entries */
function takeNewer(entries) {
  for (const [name, entry] of entries) {
    if (entry && entry.time > (entryOf(name)?.time ?? 0)) setEntry(name, entry);
  }
  changes.dispatchEvent(new Event("change"));
}

/** Whether this is the hidden copy of the index that `openStorage` loads. */
export const isFolderStorage = location.protocol === "file:" && location.search === "?storage" && parent !== window;

export function serveFolderStorage() {
  const sendAll = () => parent.postMessage(allEntries(), "*");
  window.addEventListener("message", ({ source, data }) => source === parent && takeNewer(data));
  window.addEventListener("storage", sendAll);
  sendAll();
}

/**
 * Firefox gives each file in a folder a storage of its own. There the pages of a course keep in step with that of one
 * file, which each loads in a hidden frame.
 * @param {boolean} isInCourse
 */
export async function openStorage(isInCourse) {
  try {
    localStorage.setItem(PREFIX, "null");
    localStorage.removeItem(PREFIX);
  } catch {
    notify(words.notStored);
  }
  if (!isInCourse || location.protocol !== "file:" || !navigator.userAgent.includes("Firefox")) return;
  const frame = Object.assign(document.createElement("iframe"), { src: "index.html?storage", hidden: true });
  document.body.append(frame);
  await new Promise((resolve) => {
    setTimeout(resolve, FOLDER_MILLISECONDS);
    window.addEventListener("message", ({ source, data }) => {
      if (source !== frame.contentWindow) return;
      takeNewer(data);
      if (folder === null) frame.contentWindow?.postMessage(allEntries(), "*");
      folder = frame.contentWindow;
      resolve(undefined);
    });
  });
}
