// FIXTURES names tests/fixtures.
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BefallError, loadBefall } from "befall";

const befall = await loadBefall();
const harbour = befall.loadPack(readFileSync(`${process.env.FIXTURES}/format-1/pack.json`));
const outpost = befall.loadPack(readFileSync(`${process.env.FIXTURES}/format-2/pack.json`, "utf8"));
const refuses = (code, action) => assert.throws(action, (error) => error instanceof BefallError && error.code === code);

test("an offer is answered with targets", () => {
  const world = harbour.start({ seed: 1, scenario: "maiden_voyage", values: { coins: 2 } });
  assert.ok(world.fire("quarrel", { hothead: "ines" }));
  const [offer] = world.offers();
  refuses("held-up", () => world.step());
  refuses("unavailable", () => world.answer(offer, "bribe"));
  assert.deepEqual(world.targets(offer, "duel", ["tom"]), ["ada"]);
  world.answer(offer, offer.choices[1], ["tom", null]);
  refuses("stale-offer", () => world.answer(offer.id, "duel"));
  assert.deepEqual(world.peek().log, world.drain().log);
  assert.deepEqual(world.drain().log, []);
});

test("a choice tells its price and odds", () => {
  const world = outpost.start({ seed: 1 });
  while (!world.fire("quarrel", { first: "ann", second: "bob" }));
  const [offer] = world.offers();
  const { cost, changes, outcomes } = world.preview(offer, offer.choices[1]);
  assert.equal(offer.choices[1].label, `Pay ${cost.credits}`);
  assert.deepEqual([changes, outcomes.map((one) => one.percent)], [{ "ann.opinion[bob]": 10 }, [70, 30]]);
  assert.equal(world.describeEntity("ann").image, "images/coin.svg");
});

test("values go in and come out", () => {
  const world = outpost.start({ seed: 2n ** 64n - 1n });
  world.runPool("docked", { load: 20 });
  assert.deepEqual([world.get("credits"), world.evaluate("tax", { share: 0.1 })], [180, 18]);
  const { kind } = world.entity("ann");
  world.write({ entities: [{ id: "Яна 😀", kind }], remove: ["bob"] });
  world.set("opinion[ann]", 4, "Яна 😀");
  assert.equal(world.number("opinion[ann]", "Яна 😀"), 4);
  assert.ok(!world.read().entities.some((one) => one.id === "bob"));
  refuses("bad-value", () => world.set("credits", NaN));
  refuses("bad-value", () => world.set("credits", undefined));
  refuses("bad-argument", () => world.get("credits\0x"));
  refuses("bad-argument", () => outpost.start({ seed: 0.5 }));
  refuses("invalid-json", () => befall.loadPack("{"));
  assert.equal(outpost.describe().variables.find((one) => one.id === "credits").max, 500);
});

test("a callback answers, reads the world, and cannot change it", () => {
  let danger = () => undefined;
  const world = outpost.withCallback((_, { range }) => danger(range)).start({ seed: 1 });
  danger = (range) => 2 * range + world.number("alarms");
  world.refresh();
  assert.equal(world.get("alarms"), 1);
  danger = () => world.step();
  world.refresh();
  assert.equal(world.drain().faults.length, 1);
});

test("saves, copies and recordings go on alike", () => {
  const world = outpost.withRecorder().start({ seed: 5 });
  world.step();
  world.autoAnswer("last");
  const others = [
    world.copy(),
    outpost.resume(world.save()).world,
    outpost.replay(world.recording([{ text: "Odd" }])).world,
  ];
  for (const other of others) assert.equal(other.hash, world.hash);
  world.dispose();
  refuses("wrong-handle", () => world.step());
});

test("memory may grow in the middle of a call", () => {
  const world = outpost.start({ seed: 1 });
  const { kind } = world.entity("ann");
  world.write({ entities: Array.from({ length: 60000 }, (_, i) => ({ id: `someone ${i}`, kind })) });
  assert.equal(world.read().entities.at(-1).id, "someone 59999");
});
