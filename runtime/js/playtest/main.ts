import { loadBefall } from "../src/index.js";
import { element } from "./dom.js";
import { showKeys } from "./keys.js";
import { type Game, Playthrough } from "./playthrough.js";
import { Screen } from "./screen.js";

function part(id: string): HTMLElement {
  const found = document.getElementById(id);
  if (!found) throw new Error(`The page has no ${id}. It may have been cut short.`);
  return found;
}

try {
  const packed = Uint8Array.from(atob(part("runtime").textContent), (letter) => letter.charCodeAt(0));
  const wasm = new Response(new Blob([packed]).stream().pipeThrough(new DecompressionStream("gzip")));
  const befall = await loadBefall(await wasm.arrayBuffer());
  const game = JSON.parse(part("game").textContent) as Game;
  if (game.keys) showKeys(game.keys, game.languages[0]?.tag ?? "en");
  new Screen(new Playthrough(game, befall.loadPack(game.pack).withRecorder()), part("page"), part("spoken"));
} catch (error) {
  const advice = "This game cannot start. It needs a browser from 2023 or later.";
  document.body.replaceChildren(element("p", { class: "banner" }, `${advice} ${String(error)}`));
}
