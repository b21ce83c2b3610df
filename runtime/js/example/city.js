// The sample city as a terminal game. The game runs the economy, and Befall everything that befalls the city.
//   node city.js sloboda.pack [SEED [LANGUAGE]]
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { loadBefall } from "befall";

const lastTurn = 40;
const shown = ["stock.food", "stock.wood", "stock.money", "props.citizens", "props.cossacks", "props.glory"];
const [file = "sloboda.pack", seed = "1", language] = process.argv.slice(2);

const pack = (await loadBefall()).loadPack(readFileSync(file));
const { variables, enums } = pack.describe(language);
const seasons = enums.find((one) => one.id === "season")?.values ?? [];
const city = pack.start({ seed: BigInt(seed) });
const input = createInterface({ input: process.stdin });
const lines = input[Symbol.asyncIterator]();

/** @type {(list: import("befall").Named[], id: unknown) => string | undefined} */
const labelIn = (list, id) => list.find((one) => one.id === id)?.label;

function runEconomy() {
  const citizens = city.number("props.citizens");
  const season = city.get("season");
  let food = city.number("stock.food") - (citizens + city.number("props.cossacks")) / 2;
  if (season === "autumn") food += 25 * city.number("buildings.fields") + citizens;
  const births = season === "spring" ? 2 : 0;
  city.write({
    values: {
      "stock.food": food,
      "stock.wood": city.number("stock.wood") + 4 + citizens / 10,
      "stock.stone": city.number("stock.stone") + 3,
      "stock.money": city.number("stock.money") + citizens / 8,
      "props.citizens": food < 0 ? citizens * 0.9 : citizens + births,
    },
  });
}

/** An event that asks something is shown with its choices instead. */
function tell() {
  const asking = city.offers().map((offer) => offer.path);
  for (const entry of city.drain(language).log)
    if (!entry.hidden && entry.text && !asking.includes(entry.path)) console.log(`  ${entry.text}`);
}

/** @param {import("befall").Offer} offer */
async function ask(offer) {
  console.log(`\n  ${offer.title}: ${offer.text}`);
  const open = offer.choices.filter((choice) => choice.available);
  for (const choice of offer.choices) {
    const price = Object.entries(city.preview(offer, choice).cost ?? {});
    const asides = price.map(([id, amount]) => ` [${labelIn(variables, id)} ${amount}]`).join("");
    const number = choice.available ? `${open.indexOf(choice) + 1}.` : "- ";
    console.log(`    ${number} ${choice.label}${asides}${choice.reason ? ` (${choice.reason})` : ""}`);
  }
  process.stdout.write("  > ");
  const choice = open[Number((await lines.next()).value) - 1];
  if (choice) city.answer(offer, choice);
}

while (city.turn < lastTurn && !city.hasEnded) {
  city.step();
  console.log(`\n${labelIn(seasons, city.get("season"))} ${city.get("year")}`);
  tell();
  // An answer may open or close others, so the list is fetched anew each time.
  for (let last = 0, offer; !city.hasEnded && (offer = city.offers(language).find((one) => one.id > last));) {
    last = offer.id;
    await ask(offer);
    tell();
  }
  if (!city.hasEnded) city.autoAnswer("ignore", true);
  if (!city.hasEnded) runEconomy();
  console.log(shown.map((id) => `  ${labelIn(variables, id)} ${city.get(id)}`).join(""));
}
console.log(`\nThe chronicle closes with ${city.get("props.glory")} glory.`);
input.close();
