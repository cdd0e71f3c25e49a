// Picking a move by tapping the position. Each move lists the parts of the drawing that it changes, its targets, and
// each tap leaves the moves that have that target.
import { all, announceChange, element, one } from "./dom.js";
import { words } from "./settings.js";

/** The most moves that a tap brings up. */
const CANDIDATES = 12;

/** @typedef {{option: HTMLElement, targets: string[]}} Way One way to make a move on the drawing. */

/**
 * The smallest first.
 * @type {(ways: Way[], tapped: string[]) => Way[]}
 */
const waysWith = (ways, tapped) => ways.filter((way) => tapped.every((target) => way.targets.includes(target))).sort((a, b) => a.targets.length - b.targets.length);

/**
 * The move that a second tap would make: the only one that fits, or else the one smallest, if a tap was at an end of it.
 * @type {(ways: Way[], tapped: string[]) => Way | undefined}
 */
function offeredWay(ways, tapped) {
  const [first, ...others] = tapped.length > 0 ? waysWith(ways, tapped) : [];
  const rivals = others.filter((way) => way.option !== first.option);
  if (rivals.length === 0) return first;
  const isAtAnEnd = tapped.includes(first.targets[0]) || tapped.includes(first.targets[first.targets.length - 1]);
  return isAtAnEnd && rivals[0].targets.length > first.targets.length ? first : undefined;
}

/**
 * What has been tapped after one more tap, and the move if that makes one.
 * @type {(ways: Way[], tapped: string[], target: string) => {tapped: string[], made?: Way}}
 */
function afterTap(ways, tapped, target) {
  const offered = offeredWay(ways, tapped);
  if (offered && target === tapped.at(-1)) return { tapped: [], made: offered };
  if (tapped.includes(target)) return { tapped: tapped.filter((other) => other !== target) };
  const now = waysWith(ways, [...tapped, target]).length > 0 ? [...tapped, target] : [target];
  const left = waysWith(ways, now);
  const isComplete = left.every((way) => way.option === left[0].option) && left[0].targets.length === now.length;
  return isComplete ? { tapped: [], made: left[0] } : { tapped: now };
}

/** @param {HTMLElement} card */
export function board(card) {
  const controls = one(card, ":scope > .options");
  const drawn = new Map(all(card, ":scope > .figure [data-target]").map((box) => [box.dataset.target ?? "", box]));
  const options = all(controls, "[data-targets]");
  const waysOf = (/** @type {HTMLElement} */ option) =>
    (option.dataset.targets ?? "").split(",").map((way) => ({ option, targets: way.split(" ").filter((target) => drawn.has(target)) }));
  const ways = options.flatMap(waysOf).filter((way) => way.targets.length > 0);
  if (ways.length === 0) return;
  /** @type {string[]} */
  let tapped = [];

  function draw() {
    const offered = offeredWay(ways, tapped);
    const candidates = tapped.length > 0 ? [...new Set(waysWith(ways, tapped).map((way) => way.option))].slice(0, CANDIDATES) : [];
    for (const [target, box] of drawn) box.classList.toggle("picked", (offered?.targets ?? tapped).includes(target));
    for (const option of options) {
      option.classList.toggle("candidate", candidates.includes(option));
      option.classList.toggle("offered", option === offered?.option);
    }
    controls.classList.toggle("narrowed", tapped.length > 0);
    one(controls, ".tip").textContent = offered ? words.tapAgain : tapped.length > 0 ? words.tapOrChoose : words.tapToMove;
  }

  for (const target of ways.flatMap((way) => way.targets)) drawn.get(target)?.classList.add("open");
  controls.prepend(element("span", "tip", ""));
  one(card, ":scope > .figure").addEventListener("click", (event) => {
    const box = /** @type {HTMLElement} */ (event.target);
    const { tapped: now, made } = box.matches(".open") ? afterTap(ways, tapped, box.dataset.target ?? "") : { tapped: [] };
    // A tap that misses shows where one can be made.
    card.classList.toggle("shows-targets", !box.matches(".open") && tapped.length === 0);
    tapped = now;
    draw();
    announceChange(card);
    made?.option.click();
  });
  for (const option of options) {
    option.addEventListener("click", () => {
      tapped = [];
      draw();
    });
  }
  draw();
}
