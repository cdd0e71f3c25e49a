// What the other scripts share.

/** @type {(root: ParentNode, selector: string) => HTMLElement[]} */
export const all = (root, selector) => Array.from(root.querySelectorAll(selector));

/** @type {(root: ParentNode, selector: string) => HTMLElement} */
export const one = (root, selector) => /** @type {HTMLElement} */ (root.querySelector(selector));

/** @type {(root: ParentNode, action: string, run: () => void) => void} */
export const onAction = (root, action, run) => one(root, `[data-action="${action}"]`).addEventListener("click", run);

/** @type {(element: Element) => boolean} */
export const isShown = (element) => element.getClientRects().length > 0;

/** @type {() => boolean} */
export const isPresenting = () => document.documentElement.classList.contains("presenting");

/**
 * A key with Ctrl, Alt or Cmd is the browser's.
 * @type {(event: KeyboardEvent) => boolean}
 */
export const isShortcut = (event) => event.ctrlKey || event.metaKey || event.altKey;

/**
 * Scrolls only `box`, and only when it must, so that a picture stays still for as long as it can.
 * @type {(element: Element, box: HTMLElement) => void}
 */
export function keepInView(element, box) {
  const [inner, outer] = [element.getBoundingClientRect(), box.getBoundingClientRect()];
  if (inner.left < outer.left || inner.right > outer.right) box.scrollLeft += (inner.left + inner.right - outer.left - outer.right) / 2;
  if (inner.top < outer.top || inner.bottom > outer.bottom) box.scrollTop += (inner.top + inner.bottom - outer.top - outer.bottom) / 2;
}

/** @type {(tag: string, className: string, textContent: string) => HTMLElement} */
export const element = (tag, className, textContent) => Object.assign(document.createElement(tag), { className, textContent });

/**
 * Only for a page's own templates and the engine's HTML, in which a user's text is escaped.
 * @type {(html: string) => HTMLElement[]}
 */
export function parseHtml(html) {
  const holder = Object.assign(document.createElement("div"), { innerHTML: html });
  return /** @type {HTMLElement[]} */ (Array.from(holder.children));
}

/** @type {(id: string) => HTMLElement} */
export const fromTemplate = (id) => parseHtml(one(document, `template#${id}`).innerHTML)[0];

/**
 * Tells the show that its slides may have to be cut again.
 * @type {(changed: Element) => void}
 */
export const announceChange = (changed) => void changed.dispatchEvent(new Event("changed", { bubbles: true }));

/**
 * Enter, unless it ends a word in an input method such as pinyin.
 * @type {(field: HTMLElement, run: () => void) => void}
 */
export function onEnter(field, run) {
  field.addEventListener("keydown", (event) => {
    if (event.key !== "Enter" || event.isComposing) return;
    event.preventDefault();
    run();
  });
}

/** @type {(name: string, text: string) => void} */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
