// play_cases.js PLAYTHROUGHS: for same_play.py.
import { readFileSync } from "node:fs";
import { loadBefall } from "befall";

const befall = await loadBefall();
for (const one of JSON.parse(readFileSync(process.argv[2], "utf8"))) {
  const world = befall.loadPack(one.pack).start({ ...one, seed: BigInt(one.seed) });
  const step = () => {
    for (let round = 0; !world.hasEnded; round++) {
      try {
        world.step();
        return true;
      } catch (error) {
        if (error.code !== "held-up") throw error;
        if (round === 100) return false;
        world.autoAnswer(one.player, true);
      }
    }
  };
  for (let turn = 0; turn <= one.turns && (turn === 0 || step()) && !world.hasEnded; turn++)
    world.autoAnswer(one.player);
  console.log("played", JSON.stringify({ hash: String(world.hash), log: world.drain(one.language).log }));
}
