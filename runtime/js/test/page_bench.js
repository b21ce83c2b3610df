// page_bench.js PAGE BROWSER: prints how long the page takes to show its first screen.
import { pathToFileURL } from "node:url";
import { chromium } from "playwright-core";

const browser = await chromium.launch({ executablePath: process.argv[3] });
const times = [];
for (let round = 0; round < 5; round++) {
  const page = await browser.newPage();
  await page.goto(pathToFileURL(process.argv[2]).href, { waitUntil: "commit" });
  const shown = await page.waitForFunction(() => document.querySelector("#next") && performance.now());
  times.push(Math.round(await shown.jsonValue()));
  await page.close();
}
console.log(`The page starts in ${times.join(", ")} ms.`);
await browser.close();
