import { element, marks } from "./dom.js";
import { wordIn } from "./words.js";

/** A string of the project, as a translator knows it. */
export interface Keyed {
  key: string;
  source: string;
}

/** Takes the marks out of all that is below a node. Each run of words then tells its key, that of the innermost text. */
function unmark(root: Node, keys: Keyed[]): void {
  const open: number[] = [];
  const nodes = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  const texts: Node[] = root instanceof Text ? [root] : [];
  while (nodes.nextNode()) texts.push(nodes.currentNode);
  for (const text of texts) {
    const pieces = (text.textContent ?? "").split(marks);
    if (pieces.length === 1 && open.length === 0) continue;
    const runs = document.createDocumentFragment();
    for (const [at, piece] of pieces.entries()) {
      const place = open.at(-1);
      if (piece === "\uFDD1") open.pop();
      else if (at % 2)
        open.push([...piece.slice(1)].reduce((sum, digit) => sum * 16 + digit.charCodeAt(0) - 0xfde0, 0));
      else if (place === undefined) runs.append(piece);
      else if (piece) runs.append(element("span", { "data-key": String(place), title: keys[place]?.key }, piece));
    }
    text.parentNode?.replaceChild(runs, text);
  }
}

/** From now on, a click on a text of the game shows its key. A right click does so without taking a choice. */
export function showKeys(keys: Keyed[], language: string): void {
  const bar = element("footer", { id: "key", "aria-live": "polite", dir: "ltr" }, wordIn(language, "keyHelp"));
  const show = (event: Event): void => {
    const run = event.target instanceof Element ? event.target.closest("[data-key]") : null;
    const keyed = run && keys[Number(run.getAttribute("data-key"))];
    if (!keyed) return;
    if (event.type === "contextmenu") event.preventDefault();
    bar.replaceChildren(element("code", {}, keyed.key), " ", element("span", { dir: "auto" }, keyed.source));
  };
  document.body.append(bar);
  document.body.classList.add("keyed");
  for (const type of ["click", "contextmenu"]) document.addEventListener(type, show, true);
  new MutationObserver((changes) => {
    for (const change of changes) for (const node of change.addedNodes) unmark(node, keys);
  }).observe(document.body, { childList: true, subtree: true });
}
