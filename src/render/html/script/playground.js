// One cell, whose command is in the page's address.
import { addEditor, runCell, setCommandField } from "./cell.js";
import { one } from "./dom.js";

/** @param {HTMLElement} cell */
export function playground(cell) {
  const commandIn = (/** @type {string} */ address) => {
    // Unlike `decodeURIComponent`, this takes a lone % as it is. A + is a sum of games, and not a space.
    const text = address.slice(1).replaceAll("+", "%2B").replaceAll("&", "%26");
    return new URLSearchParams(`command=${text}`).get("command")?.trim() ?? "";
  };
  function followAddress() {
    const command = commandIn(location.hash) || commandIn(one(document, ".examples a").getAttribute("href") ?? "");
    setCommandField(cell, command);
    runCell(cell, command);
  }
  addEditor(cell, (command) => {
    if (command !== commandIn(location.hash)) history.pushState(null, "", `#${encodeURIComponent(command)}`);
    runCell(cell, command);
  });
  window.addEventListener("hashchange", () => {
    followAddress();
    window.scrollTo(0, 0);
  });
  followAddress();
}
