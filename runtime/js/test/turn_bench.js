// turn_bench.js PACK: prints the microseconds of a turn, as tests/platforms/bench/turn_bench.cpp does.
import { readFileSync } from "node:fs";
import { loadBefall } from "befall";

const pack = (await loadBefall()).loadPack(readFileSync(process.argv[2]));
let best = Infinity;
for (let round = 0; round < 7; round++) {
  const begun = performance.now();
  let turns = 0;
  for (let seed = 1; seed <= 200; seed++) {
    const world = pack.start({ seed });
    for (let turn = 0; turn < 100 && !world.hasEnded; turn++, turns++) {
      world.step();
      if (!world.hasEnded) world.autoAnswer();
    }
    world.dispose();
  }
  best = Math.min(best, ((performance.now() - begun) * 1000) / turns);
}
console.log(best.toFixed(2));
