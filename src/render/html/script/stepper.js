// A trace, a step at a time. Its tree, code and stack each follow the step, in case only a part of them is in view.
import { all, isPresenting, isShortcut, isShown, keepInView, onAction, one } from "./dom.js";
import { markEdges } from "./panning.js";
import { elementsOf, framesOf, stage } from "./staging.js";

/** The pixels left free above and below a stepper that fills the window. */
const WINDOW_MARGIN = 8;

/** @type {(root: HTMLElement) => HTMLInputElement} */
export const sliderOf = (root) => /** @type {HTMLInputElement} */ (one(root, "input"));

/** @type {(root: HTMLElement, step: number) => void} */
export function goToStep(root, step) {
  const slider = sliderOf(root);
  slider.valueAsNumber = Math.min(Math.max(step, 0), Number(slider.max));
  slider.dispatchEvent(new Event("input", { bubbles: true }));
}

/** @param {HTMLElement} root */
function followStep(root) {
  const stack = one(root, ".stack");
  /** @type {[HTMLElement, Element | null][]} */
  const panes = [
    [one(root, ".film"), root.querySelector(".now.seen")],
    [one(root, ".listing"), root.querySelector(".line.current")],
    [stack, stack.querySelector(".current") ?? stack.lastElementChild],
  ];
  for (const [pane, current] of panes) {
    if (current) keepInView(current, pane);
    markEdges(pane);
  }
}

/**
 * Outside the show, all from the controls to the panes must fit the window.
 * @param {HTMLElement} root
 */
export function fitToWindow(root) {
  if (isPresenting() || !isShown(root)) return;
  const [panes, windowHeight] = [one(root, ".panes"), document.documentElement.clientHeight];
  const size = `${root.clientWidth}x${windowHeight}`;
  if (panes.dataset.stagedFor === size) return followStep(root);
  const height = () => panes.getBoundingClientRect().bottom - root.getBoundingClientRect().top;
  // A page that grew shorter while the layouts were tried would lose the reader's place.
  root.style.minHeight = `${root.offsetHeight}px`;
  stage(root, () => windowHeight - 2 * WINDOW_MARGIN - height());
  panes.dataset.stagedFor = size;
  root.style.removeProperty("min-height");
  followStep(root);
}

/** @param {HTMLElement} root */
export function stepper(root) {
  const [frames, slider, stack] = [framesOf(root), sliderOf(root), one(root, ".stack")];
  const parts = all(root, ".film [data-from]");

  function draw() {
    const at = slider.valueAsNumber;
    const frame = frames[at];
    one(root, "output").textContent = `${at + 1} / ${frames.length}`;
    one(root, ".says").textContent = frame.says;
    all(root, ".line").forEach((line, index) => line.classList.toggle("current", index === frame.line));
    stack.replaceChildren(...elementsOf("li", frame.stack));
    if (frame.current !== null) stack.children[frame.current].classList.add("current");
    for (const part of parts) {
      part.classList.toggle("seen", Number(part.dataset.from) <= at && at < Number(part.dataset.until));
    }
    followStep(root);
  }

  // Otherwise a browser that reloads the page puts the slider back where it was, without an event.
  slider.autocomplete = "off";
  slider.addEventListener("input", draw);
  onAction(root, "back", () => goToStep(root, slider.valueAsNumber - 1));
  onAction(root, "forward", () => goToStep(root, slider.valueAsNumber + 1));
  root.addEventListener("keydown", (event) => {
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    if (by === undefined || isShortcut(event) || isPresenting()) return;
    event.preventDefault();
    goToStep(root, slider.valueAsNumber + by);
  });
  root.style.setProperty("--digits", String(String(frames.length).length));
  for (const line of all(root, ".line")) line.style.setProperty("--indent", String(line.textContent?.search(/[^\s\d]|$/)));
  draw();
  fitToWindow(root);
  // One that is folded away, or not yet on the page, can be measured only when it gets a width.
  new ResizeObserver(() => fitToWindow(root)).observe(one(root, ".controls"));
}

window.addEventListener("resize", () => all(document, ".stepper").forEach(fitToWindow));
