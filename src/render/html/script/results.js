// Downloading the progress file, and loading one.
import { download, onAction, one } from "./dom.js";
import { addRecords, progressFile } from "./progress.js";
import { words } from "./settings.js";
import { isRecord, mapOf } from "./validation.js";

/**
 * Says whether the text was a progress file.
 * @type {(text: string) => boolean}
 */
function loadProgress(text) {
  let progress;
  try {
    progress = JSON.parse(text);
  } catch {
    return false;
  }
  if (progress?.format !== 1 || !mapOf(isRecord)(progress.lessons ?? {})) return false;
  addRecords(progress.lessons ?? {}, progress.last);
  return true;
}

/** @param {HTMLElement} panel */
export function results(panel) {
  const picker = /** @type {HTMLInputElement} */ (one(panel, "input"));
  onAction(panel, "download", () => download("progress.json", JSON.stringify(progressFile(), null, 2)));
  onAction(panel, "load", () => picker.click());
  picker.addEventListener("change", () => {
    // Unlike `File.text`, this reads UTF-16 too.
    const reader = new FileReader();
    reader.addEventListener("loadend", () => {
      const isLoaded = loadProgress(String(reader.result));
      Object.assign(one(panel, "[role=status]"), isLoaded ? { textContent: words.loaded, className: "win" } : { textContent: words.notResults, className: "error" });
      // So that the same file can be chosen again.
      picker.value = "";
    });
    if (picker.files?.length) reader.readAsText(picker.files[0]);
  });
}
