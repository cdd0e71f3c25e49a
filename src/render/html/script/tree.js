// A tree in a window that scrolls. Zooming only sets `--zoom`, which print ignores.
import { isPresenting, isShortcut, keepInView, onAction, one } from "./dom.js";

const ZOOM_STEP = 1.4;
const MOST_ZOOM = 40;

/** @type {(root: HTMLElement) => number} */
const zoomOf = (root) => Number(root.style.getPropertyValue("--zoom") || 1);

/**
 * The middle of the window stays on the same part of the tree.
 * @type {(root: HTMLElement, factor: number) => void}
 */
function zoomTree(root, factor) {
  const [view, svg] = [one(root, ".view"), one(root, "svg")];
  const [frame, before] = [view.getBoundingClientRect(), svg.getBoundingClientRect()];
  const across = (frame.left + frame.width / 2 - before.left) / before.width;
  const down = (frame.top + frame.height / 2 - before.top) / before.height;
  // No smaller than it takes to see all of it.
  const whole = zoomOf(root) * Math.min(view.clientWidth / before.width, view.clientHeight / before.height);
  const zoom = Math.min(Math.max(zoomOf(root) * factor, whole > 0.98 ? 1 : whole), MOST_ZOOM);
  root.style.setProperty("--zoom", String(Math.abs(zoom - 1) < 0.02 ? 1 : zoom));
  const after = svg.getBoundingClientRect();
  view.scrollTo(across * after.width - view.clientWidth / 2, down * after.height - view.clientHeight / 2);
}

/** @param {HTMLElement} root */
export function resetTree(root) {
  root.style.removeProperty("--zoom");
  keepInView(one(root, ".node"), one(root, ".view"));
}

/**
 * Acts on a key, and says whether it was one of a tree's. The arrows are so only while there is more to see,
 * and on a slide only after a zoom, since some clickers send them.
 * @type {(root: HTMLElement, event: KeyboardEvent) => boolean}
 */
export function treeKey(root, event) {
  const view = one(root, ".view");
  const way = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] }[event.key];
  const hasMore = view.scrollWidth > view.clientWidth + 1 || view.scrollHeight > view.clientHeight + 1;
  const pans = hasMore && (!isPresenting() || zoomOf(root) !== 1);
  if (isShortcut(event)) return false;
  if (event.key === "+" || event.key === "=") zoomTree(root, ZOOM_STEP);
  else if (event.key === "-") zoomTree(root, 1 / ZOOM_STEP);
  else if (event.key === "0") zoomTree(root, 0);
  else if (way && pans) view.scrollBy((way[0] * view.clientWidth) / 5, (way[1] * view.clientHeight) / 5);
  else return false;
  event.preventDefault();
  event.stopPropagation();
  return true;
}

/** @param {HTMLElement} root */
export function tree(root) {
  const view = one(root, ".view");
  onAction(root, "in", () => zoomTree(root, ZOOM_STEP));
  onAction(root, "out", () => zoomTree(root, 1 / ZOOM_STEP));
  onAction(root, "fit", () => zoomTree(root, 0));
  root.addEventListener("keydown", (event) => treeKey(root, event));
  view.addEventListener("wheel", (event) => {
    // A plain wheel still scrolls.
    if (!event.ctrlKey) return;
    event.preventDefault();
    zoomTree(root, event.deltaY < 0 ? 1.15 : 1 / 1.15);
  });
  view.addEventListener("pointermove", (event) => {
    // A finger scrolls the window by itself.
    if (event.buttons === 1 && event.pointerType === "mouse") view.scrollBy(-event.movementX, -event.movementY);
  });
  resetTree(root);
}
