// A live cell: its command can be edited and run, and its picture saved.
import { all, announceChange, download, element, fromTemplate, onAction, onEnter, one, parseHtml } from "./dom.js";
import { askEngine } from "./engine.js";
import { activatePictures } from "./output.js";
import { quiz, resume } from "./quiz.js";

/** @type {(cell: HTMLElement) => HTMLTextAreaElement} */
export const commandField = (cell) => /** @type {HTMLTextAreaElement} */ (one(cell, ":scope > .editor textarea"));

/**
 * The style sheet sizes the field by a hidden copy of its text.
 * @type {(cell: HTMLElement, command: string) => void}
 */
export function setCommandField(cell, command) {
  if (commandField(cell).value !== command) commandField(cell).value = command;
  one(cell, ":scope > .editor .typed").dataset.text = command;
}

/** @type {(cell: HTMLElement, kind: string, blocks: HTMLElement[]) => void} */
function showOutput(cell, kind, blocks) {
  for (const old of all(cell, ":scope > :not(.editor)")) old.remove();
  cell.append(...blocks);
  cell.dataset.kind = kind;
  activatePictures(cell);
  all(cell, ".quiz").forEach(quiz);
  announceChange(cell);
}

/**
 * Shows a command with a sentence in place of its output.
 * @type {(cell: HTMLElement, command: string, role: string, sentence: string) => void}
 */
export function showWithoutOutput(cell, command, role, sentence) {
  const line = element("p", "command", "");
  line.append(element("code", "", `grundy ${command}`));
  cell.dataset.command = command;
  cell.ariaBusy = null;
  showOutput(cell, "plain", [line, element("p", role, sentence)]);
}

/**
 * Says whether the command came to an end, with its output or an error, and was not stopped.
 * @type {(cell: HTMLElement, command: string) => Promise<boolean>}
 */
export async function runCell(cell, command) {
  cell.dataset.command = command;
  cell.ariaBusy = "true";
  const { html, error = "", ended } = await askEngine({ run: { command } });
  // A later command has taken its place.
  if (cell.dataset.command !== command) return true;
  if (html === undefined) {
    showWithoutOutput(cell, command, ended === "stopped" ? "note" : "error", error);
  } else {
    const [made] = parseHtml(html);
    showOutput(cell, made.dataset.kind ?? "", all(made, ":scope > *"));
    await resume(cell);
  }
  cell.ariaBusy = null;
  return ended === undefined;
}

/** @type {(cell: HTMLElement, format: string) => Promise<void>} */
async function savePicture(cell, format) {
  const { command = "" } = cell.dataset;
  const { file, error = "" } = await askEngine({ [format]: { command } });
  cell.querySelector(":scope > .editor .error")?.remove();
  if (file === undefined) one(cell, ":scope > .editor").append(element("p", "error", error));
  else download(`${command.match(/\w+/g)?.slice(0, 2).join("-")}.${format}`, file);
}

/**
 * `onRun` is given each command that is entered.
 * @type {(cell: HTMLElement, onRun: (command: string) => void) => HTMLElement}
 */
export function addEditor(cell, onRun) {
  const editor = fromTemplate("editor");
  cell.prepend(editor);
  setCommandField(cell, cell.dataset.command ?? "");
  const field = commandField(cell);
  function enter() {
    // As it may have been copied from a page or a terminal.
    const command = field.value.replace(/\s*\n\s*/g, " ").trim().replace(/^(\$\s+)?(grundy\s+)?/, "").toWellFormed();
    if (command === "") return;
    setCommandField(cell, command);
    onRun(command);
  }
  field.addEventListener("input", () => setCommandField(cell, field.value));
  onEnter(field, enter);
  onAction(editor, "run", enter);
  for (const format of ["svg", "dot"]) onAction(editor, format, () => savePicture(cell, format));
  return editor;
}
