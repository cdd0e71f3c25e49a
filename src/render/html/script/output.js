// Output that the engine has made, as it goes into the page.
import { all } from "./dom.js";
import { stepper } from "./stepper.js";
import { tree } from "./tree.js";

/** @param {ParentNode} root */
export function activatePictures(root) {
  all(root, ".stepper").forEach(stepper);
  all(root, ".tree").forEach(tree);
}
