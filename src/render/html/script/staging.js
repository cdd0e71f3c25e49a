// Shares a limited height between a trace's tree, code and stack, by trying each layout in stepper.css.
import { all, one } from "./dom.js";

const LAYOUTS = ["under", "apart", "beside", "column"];
/** With room to spare, the panes are enlarged by the first of these that leaves them all whole. */
const ENLARGEMENTS = [1.5, 1.35, 1.2, 1.1];
/** This many lines of code are enough to follow the marked one. */
const ENOUGH_LINES = 10;

/** @typedef {{line: number | null, says: string, stack: string[], current: number | null}} Frame */

/** @type {(root: HTMLElement) => Frame[]} */
export const framesOf = (root) => JSON.parse(root.dataset.frames ?? "[]");

/** @type {(tag: string, texts: string[]) => HTMLElement[]} */
export const elementsOf = (tag, texts) => texts.map((textContent) => Object.assign(document.createElement(tag), { textContent }));

/**
 * How much of what a box holds is in view, from 0 to 1.
 * @type {(box: HTMLElement) => number}
 */
const shareInView = (box) => Math.min((box.clientWidth + 1) / box.scrollWidth, 1) * Math.min((box.clientHeight + 1) / box.scrollHeight, 1);

/**
 * The share of each pane that is in view. Code counts for less when its lines wrap.
 * @type {(root: HTMLElement) => {tree: number, code: number, stack: number}}
 */
function sharesInView(root) {
  const heights = all(root, ".line").map((line) => line.offsetHeight / parseFloat(getComputedStyle(line).lineHeight));
  const rows = heights.reduce((sum, height) => sum + Math.round(height), 0);
  const code = shareInView(one(root, ".listing")) * (rows > 0 ? heights.length / rows : 1) ** 2;
  return { tree: shareInView(one(root, ".film")), code, stack: shareInView(one(root, ".stack")) };
}

/**
 * A whole tree counts most, since code and stack are read a few lines at a time.
 * @type {(root: HTMLElement) => number}
 */
function meritOf(root) {
  const { tree, code, stack } = sharesInView(root);
  return (tree === 1 ? 3 : 2 * Math.sqrt(tree)) + 1.5 * Math.sqrt(code) + 0.5 * stack;
}

/** @type {(says: HTMLElement, frames: Frame[]) => void} */
function reserveTallestSentence(says, frames) {
  const [now, sentences] = [Array.from(says.childNodes), elementsOf("div", [...new Set(frames.map((frame) => frame.says))])];
  says.replaceChildren(...sentences);
  says.style.setProperty("--tallest", `${Math.max(...sentences.map((sentence) => sentence.getBoundingClientRect().height))}px`);
  says.replaceChildren(...now);
}

/**
 * The longest entry at each depth.
 * @type {(frames: Frame[]) => string[]}
 */
function largestStack(frames) {
  /** @type {string[]} */
  const longest = [];
  for (const { stack } of frames) {
    for (const [depth, entry] of stack.entries()) if (entry.length >= (longest[depth]?.length ?? 0)) longest[depth] = entry;
  }
  return longest;
}

/**
 * Sizes the parts for the largest step, so that nothing jumps. `spare` measures the height that is left over, or is
 * lacking if negative. Says whether the whole tree and enough of the code are in view.
 * @type {(root: HTMLElement, spare: () => number) => boolean}
 */
export function stage(root, spare) {
  const [frames, panes, stack] = [framesOf(root), one(root, ".panes"), one(root, ".stack")];
  const entries = Array.from(stack.children);
  delete panes.dataset.stagedFor;
  reserveTallestSentence(one(root, ".says"), frames);
  stack.replaceChildren(...elementsOf("li", largestStack(frames)));
  panes.style.cssText = "height: 0";
  const room = Math.max(Math.floor(spare()), 0);

  /** @type {(layout: string, enlargement: number) => number} */
  function tryOut(layout, enlargement) {
    panes.dataset.layout = layout;
    panes.style.cssText = `--enlarged: ${enlargement}`;
    panes.style.height = `${Math.min(panes.offsetHeight + 1, room)}px`;
    // The style sheet's least heights may add up to more than the room.
    return meritOf(root) - (panes.scrollHeight > panes.clientHeight + 1 ? 5 : 0);
  }
  const merits = LAYOUTS.map((layout) => tryOut(layout, 1));
  const best = Math.max(...merits);
  const layouts = LAYOUTS.filter((_, index) => merits[index] === best);
  const isWhole = () => Object.values(sharesInView(root)).every((share) => share === 1);
  const isEnlarged = ENLARGEMENTS.some((by) => layouts.some((layout) => tryOut(layout, by) >= best && isWhole()));
  if (!isEnlarged) tryOut(layouts[0], 1);

  const { gridTemplateRows, gridTemplateColumns } = getComputedStyle(panes);
  Object.assign(panes.style, { gridTemplateRows, gridTemplateColumns });
  stack.replaceChildren(...entries);
  const [{ tree, code }, lines] = [sharesInView(root), all(root, ".line").length];
  return tree === 1 && code * lines >= Math.min(lines, ENOUGH_LINES);
}
