// The show: which slide is on, the keys that change it, and the address that remembers it.
import { all, isPresenting, isShortcut, isShown, onAction, one } from "./dom.js";
import { showSection, showSlide, shrinkToFit, slidesOf } from "./slides.js";
import { goToStep, sliderOf, stage } from "./stepper.js";
import { resetTree, treeKey } from "./tree.js";

/** @typedef {import("./slides.js").Slide} Slide */
/**
 * A place in the lesson, whatever the size of the screen.
 * @typedef {{page: number, piece: number, step: number}} Place
 */

const FORWARD = ["PageDown", " ", "ArrowRight", "ArrowDown"];
const BACKWARD = ["PageUp", "Backspace", "ArrowLeft", "ArrowUp"];
/** Hints and answers open in their turn. A whole program stays folded until it is asked for. */
const FOLDS = "main details:not(.program, .on-screen)";

const sections = all(document, "section");
/** @type {Slide[]} */
let slides = [];
let current = 0;

/** @type {(selector: string) => HTMLElement | undefined} */
const onSlide = (selector) => all(slides[current].sheet.section, selector).find(isShown);

/** @returns {Place} */
function place() {
  const [slide, trace] = [slides[current], onSlide(".stepper")];
  return { page: sections.indexOf(slide.sheet.section), piece: slide.fresh, step: trace ? sliderOf(trace).valueAsNumber : 0 };
}

function rememberPlace() {
  const { page, piece, step } = place();
  history.replaceState(null, "", `#slide-${page}-${piece}-${step}`);
}

/** @type {(index: number, step: number) => void} */
function show(index, step) {
  current = Math.min(Math.max(index, 0), slides.length - 1);
  const slide = slides[current];
  showSlide(slide);
  const [trace, drawing] = [onSlide(".stepper"), onSlide(".tree")];
  if (drawing) resetTree(drawing);
  if (trace) {
    stage(trace);
    goToStep(trace, step);
  }
  one(document, ".bar .title").textContent = slide.from > 0 ? (one(slide.sheet.section, "h1, h2")?.textContent ?? "") : "";
  one(document, ".bar output").textContent = `${current + 1} / ${slides.length}`;
  rememberPlace();
}

/** @type {(place: Place) => void} */
function cutAndShow({ page, piece, step }) {
  slides = sections.flatMap((section) => {
    showSection(section);
    return slidesOf(section);
  });
  show(slides.findLastIndex((slide) => slide.sheet.section === sections[page] && slide.fresh <= piece), step);
}

/**
 * One step of a trace, or else one slide.
 * @type {(by: number, skipsSteps: boolean) => void}
 */
function advance(by, skipsSteps) {
  const trace = onSlide(".stepper");
  const step = place().step + by;
  if (trace && !skipsSteps && step >= 0 && step <= Number(sliderOf(trace).max)) goToStep(trace, step);
  else if (slides[current + by]) show(current + by, by < 0 && !skipsSteps ? Infinity : 0);
}

/** @type {(place: Place) => void} */
function begin(at) {
  for (const fold of all(document, FOLDS)) fold.setAttribute("open", "");
  document.documentElement.classList.add("presenting");
  cutAndShow(at);
}

function finish() {
  const { sheet, from } = slides[current];
  document.documentElement.classList.remove("presenting");
  for (const fold of all(document, FOLDS)) fold.removeAttribute("open");
  all(document, ".tree").forEach(resetTree);
  history.replaceState(null, "", location.pathname + location.search);
  const { block } = sheet.pieces[from];
  (block.closest(".quiz, section > details") ?? block).scrollIntoView();
}

function toggle() {
  // A button that kept the focus would take the next Space or Enter.
  if (document.activeElement instanceof HTMLElement) document.activeElement.blur();
  const page = sections.findIndex((section) => section.getBoundingClientRect().bottom > 60);
  if (isPresenting()) finish();
  else begin({ page: Math.max(page, 0), piece: 0, step: 0 });
}

function followAddress() {
  const found = location.hash.match(/^#slide-(\d+)-(\d+)-(\d+)$/);
  const note = document.getElementById(location.hash.slice(1));
  if (found) {
    begin({ page: Number(found[1]), piece: Number(found[2]), step: Number(found[3]) });
  } else if (note && isPresenting()) {
    show(slides.findIndex(({ sheet, from, to }) => sheet.pieces.slice(from, to).some(({ block }) => block.contains(note))), 0);
  }
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  if (isShortcut(event)) return;
  if (event.key === "p" || (event.key === "Escape" && isPresenting())) return toggle();
  if (!isPresenting()) return;
  const drawing = onSlide(".tree");
  if (drawing && treeKey(drawing, event)) return;
  if (FORWARD.includes(event.key)) advance(1, event.shiftKey);
  else if (BACKWARD.includes(event.key)) advance(-1, event.shiftKey);
  else if (event.key === "Home") show(0, 0);
  else if (event.key === "End") show(slides.length, 0);
  else return;
  event.preventDefault();
}

/** @param {HTMLElement} bar */
export function presenter(bar) {
  /** @type {(run: (event: Event) => void) => (event: Event) => void} */
  const inShow = (run) => (event) => isPresenting() && run(event);
  onAction(bar, "present", toggle);
  onAction(bar, "leave", toggle);
  onAction(bar, "previous", () => advance(-1, true));
  onAction(bar, "next", () => advance(1, true));
  document.addEventListener("keydown", onKey);
  // Some browsers press a button when Space comes up, whatever became of its going down.
  document.addEventListener("keyup", (event) => isPresenting() && event.key === " " && event.preventDefault());
  document.addEventListener("input", inShow(rememberPlace));
  document.addEventListener("reply", inShow(() => shrinkToFit(slides[current].sheet.section)));
  for (const program of all(document, ".program")) program.addEventListener("toggle", inShow(() => cutAndShow(place())));
  for (const summary of all(document, `${FOLDS} > summary`)) summary.addEventListener("click", inShow((event) => event.preventDefault()));
  window.addEventListener("resize", inShow(() => cutAndShow(place())));
  window.addEventListener("hashchange", followAddress);
  // Images have their sizes only by then.
  window.addEventListener("load", followAddress);
}
