// A trace, a step at a time. On a slide, its tree, its code and its stack are each as large as the others allow.
import { all, isPresenting, isShortcut, keepInView, onAction, one } from "./dom.js";

/** The size of the smallest text in a drawing, in the drawing's own units. */
const DRAWN_TEXT = 16;
/** Sizes of text, in rem. A tree that would be smaller than the least is shown in part, around the current call. */
const LEAST_TREE_TEXT = 0.45;
const AMPLE_TEXT = 0.75;
/** The width of a monospace letter and the height of a line, for text of size 1. */
const LETTER = 0.603;
const LINE = 1.3;

/** @typedef {{width: number, height: number}} Size */
/** @typedef {{name: string, tree: number, code: number, merit: number}} Staging */
/** @typedef {{line: number | null, says: string, stack: string[], current: number | null}} Frame */

/** @type {(root: HTMLElement) => HTMLInputElement} */
export const sliderOf = (root) => /** @type {HTMLInputElement} */ (one(root, "input"));

/** @type {(root: HTMLElement) => Frame[]} */
const framesOf = (root) => JSON.parse(root.dataset.frames ?? "[]");

/** @type {(root: HTMLElement, step: number) => void} */
export function goToStep(root, step) {
  const slider = sliderOf(root);
  slider.valueAsNumber = Math.min(Math.max(step, 0), Number(slider.max));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} root */
export function stepper(root) {
  const [frames, slider] = [framesOf(root), sliderOf(root)];
  const [stack, film] = [one(root, ".stack"), one(root, ".film")];
  const parts = all(film, "[data-from]");

  function draw() {
    const at = slider.valueAsNumber;
    const frame = frames[at];
    one(root, "output").textContent = `${at + 1} / ${frames.length}`;
    one(root, ".says").textContent = frame.says;
    all(root, ".line").forEach((line, index) => line.classList.toggle("current", index === frame.line));
    stack.replaceChildren(...frame.stack.map((text) => Object.assign(document.createElement("li"), { textContent: text })));
    if (frame.current !== null) stack.children[frame.current].classList.add("current");
    for (const part of parts) {
      part.classList.toggle("seen", Number(part.dataset.from) <= at && at < Number(part.dataset.until));
    }
    keepInView(one(film, ".now.seen"), film);
  }

  slider.addEventListener("input", draw);
  // A browser that reloads the page puts the slider back where it was.
  window.addEventListener("pageshow", draw);
  // A phone that is turned may leave the current call out of sight.
  window.addEventListener("resize", draw);
  onAction(root, "back", () => goToStep(root, slider.valueAsNumber - 1));
  onAction(root, "forward", () => goToStep(root, slider.valueAsNumber + 1));
  root.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by === undefined || isShortcut(event) || isPresenting()) return;
    event.preventDefault();
    goToStep(root, slider.valueAsNumber + by);
  });
  draw();
}

/** @type {(lines: string[], rows: number) => Size} */
function textSize(lines, rows) {
  const columns = (/** @type {string} */ line) => [...line].reduce((sum, letter) => sum + (letter >= "\u2e80" ? 1.7 : 1), 0);
  const widest = lines.reduce((most, line) => Math.max(most, columns(line)), 8);
  return { width: (widest + 3) * LETTER + 1.2, height: rows * LINE + 1.2 };
}

/** @type {(size: Size, width: number, height: number) => number} */
const scaleWithin = (size, width, height) => Math.min(width / size.width, height / size.height);

/**
 * The best way to share `room`, which is in rem.
 * @type {(tree: Size, code: Size, stack: Size, room: Size) => Staging}
 */
function bestStaging(tree, code, stack, room) {
  const panes = {
    // The code and the stack are side by side under the tree, or one over the other beside it.
    under: { width: code.width + stack.width, height: Math.max(code.height, stack.height) },
    beside: { width: Math.max(code.width, stack.width), height: code.height + stack.height },
    // Or the code has its side to itself, and the stack is under the tree.
    apart: code,
  };
  /** @type {Staging} */
  let best = { name: "under", tree: LEAST_TREE_TEXT, code: 0.3, merit: -Infinity };
  for (const [name, size] of Object.entries(panes)) {
    for (let text = 0.3; text <= AMPLE_TEXT; text += 0.01) {
      if (scaleWithin(size, room.width, room.height) < text) break;
      const width = name === "under" ? room.width : room.width - size.width * text;
      const below = { under: size.height, apart: stack.height }[name] ?? 0;
      if (name === "apart" && width < stack.width * text) break;
      const drawn = scaleWithin(tree, width - 0.4, room.height - below * text - 0.4);
      // The smaller text counts most. A tree that cannot be whole is not worth unreadable code.
      const merit = Math.min(Math.max(drawn, LEAST_TREE_TEXT), text) + 0.2 * Math.min(drawn, AMPLE_TEXT) + 0.05 * text;
      const bonus = drawn >= LEAST_TREE_TEXT ? 0.05 : 0;
      if (merit + bonus > best.merit) best = { name, tree: drawn, code: text, merit: merit + bonus };
    }
  }
  return best;
}

/**
 * The sizes above are estimates, so a text is made a little smaller for as long as its box would scroll.
 * @type {(root: HTMLElement, selector: string, property: string, size: number) => void}
 */
function shrinkWithin(root, selector, property, size) {
  const box = one(root, selector);
  for (let scale = 1; scale > 0.88; scale *= 0.98) {
    root.style.setProperty(property, `${size * scale}rem`);
    if (box.scrollWidth <= box.clientWidth && box.scrollHeight <= box.clientHeight) return;
  }
}

/** @param {HTMLElement} root */
export function stage(root) {
  const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
  const frames = framesOf(root);
  // The longest sentence sets the room for all of them, so that nothing jumps.
  const says = one(root, ".says");
  const [now, sentences] = [says.textContent, frames.map((frame) => frame.says).sort((a, b) => b.length - a.length)];
  says.style.removeProperty("--says");
  const heights = sentences.slice(0, 8).map((sentence) => Object.assign(says, { textContent: sentence }).offsetHeight);
  says.textContent = now;
  says.style.setProperty("--says", `${Math.max(...heights) / rem}rem`);

  const lines = all(root, ".line").map((line) => line.textContent ?? "");
  const depth = Math.max(...frames.map((frame) => frame.stack.length));
  const { width, height } = /** @type {SVGSVGElement} */ (root.querySelector("svg")).viewBox.baseVal;
  const panes = one(root, ".panes");
  const staging = bestStaging(
    { width: width / DRAWN_TEXT, height: height / DRAWN_TEXT },
    textSize(lines, lines.length),
    textSize(frames.flatMap((frame) => frame.stack), depth + 1),
    { width: panes.clientWidth / rem - 0.4, height: panes.clientHeight / rem - 0.4 },
  );
  root.dataset.staging = staging.name;
  const treeText = Math.min(Math.max(staging.tree, LEAST_TREE_TEXT), 1);
  root.style.setProperty("--tree-text", `${treeText}rem`);
  shrinkWithin(root, ".listing", "--code-text", staging.code);
  shrinkWithin(root, ".film", "--tree-text", treeText);
}
