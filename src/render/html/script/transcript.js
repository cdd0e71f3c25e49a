// The lines that have been said in each quiz and game, stored so that they can be said again at the next visit.
import { storedId } from "./progress.js";
import { identityOf } from "./record.js";
import { thisLesson } from "./settings.js";
import { store, stored } from "./storage.js";

/** @typedef {{command?: string, asked?: string, lines: string[]}} Transcript `asked` is what the last line answered. */

const keepsTranscripts = document.body.matches(".lesson, .playground");

/**
 * Answers about a graph are not given again once the graph has changed.
 * @type {(holder: HTMLElement) => string}
 */
function transcriptName({ dataset: { key = "" } }) {
  return thisLesson ? `said/${storedId(thisLesson)}/${thisLesson.files}/${identityOf(thisLesson.outline, key)}` : `said/${key}`;
}

/** @type {(holder: HTMLElement) => Transcript} */
export function transcriptOf(holder) {
  const kept = /** @type {Transcript | undefined} */ (keepsTranscripts ? stored(transcriptName(holder)) : undefined);
  return kept && kept.command === holder.dataset.command ? kept : { lines: [] };
}

/** @type {(holder: HTMLElement, transcript: Transcript) => void} */
export function storeTranscript(holder, transcript) {
  if (keepsTranscripts) store(transcriptName(holder), { ...transcript, command: holder.dataset.command });
}
