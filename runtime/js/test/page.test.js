// The play-test page in Chromium. BEFALL names the command, and SHOTS a folder for screenshots.
import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { tmpdir } from "node:os";
import { after, test } from "node:test";
import { fileURLToPath, pathToFileURL } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";

const folder = mkdtempSync(`${tmpdir()}/befall-page-`);
const examples = fileURLToPath(new URL("../../../examples", import.meta.url));
const befall = (...args) => execFileSync(process.env.BEFALL, args, { encoding: "utf8", stdio: "pipe", maxBuffer: 1e8 });
const executablePath = execFileSync("sh", ["-c", "command -v chromium"], { encoding: "utf8" }).trim();
const browser = await chromium.launch({ executablePath });
after(async () => {
  await browser.close();
  rmSync(folder, { recursive: true });
});

function pageOf(project) {
  const file = `${folder}/${project.split("/").at(-1)}.html`;
  befall("playtest", project, "-o", file);
  return file;
}

/** The test fails if the page reports an error or asks for anything. Its luck is fixed. */
async function open(context, file, options = {}) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 }, colorScheme: "dark", ...options });
  const url = file.startsWith("http") ? file : pathToFileURL(file).href;
  const troubles = [];
  page.on("pageerror", (error) => troubles.push(error.message));
  page.on("console", (message) => message.type() === "error" && troubles.push(message.text()));
  page.on("request", (request) => request.url().startsWith(url) || troubles.push(request.url()));
  context.after(() => assert.deepEqual(troubles, []));
  await page.addInitScript("Math.random = () => 0");
  await page.goto(url);
  return page;
}

/** Looks at it as a screen reader and a narrow screen would. */
async function inspect(page, name) {
  await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run()");
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/${name}.png` });
  assert.deepEqual(
    violations.flatMap((one) => one.nodes.map((node) => `${one.id}: ${node.html}`)),
    [],
  );
  assert.ok(await page.evaluate("document.documentElement.scrollWidth <= innerWidth"));
}

const openChoice = ".choice:not([aria-disabled])";

async function playUntil(page, selector) {
  await page.locator("#next").waitFor();
  for (let clicks = 0; !(await page.locator(selector).count()); clicks++) {
    assert.ok(clicks < 300);
    await ((await page.locator(openChoice).count()) ? page.locator(openChoice).first() : page.locator("#next")).click();
  }
}

async function download(page) {
  const [file] = await Promise.all([page.waitForEvent("download"), page.click("#record")]);
  await file.saveAs(`${folder}/recording.json`);
  return `${folder}/recording.json`;
}

for (const [width, height, colorScheme] of [
  [1280, 720, "dark"],
  [390, 844, "light"],
])
  test(`Sloboda is played, noted, kept and recorded at ${width} pixels`, async (context) => {
    const file = pageOf(`${examples}/sloboda`);
    assert.ok(statSync(file).size < 2e6);
    const page = await open(context, file, { viewport: { width, height }, colorScheme });
    await playUntil(page, ".chronicle .date ~ .date ~ .date");
    await playUntil(page, ".offer .odds");
    await page.click(".offer .add-note");
    await page.keyboard.type("Too dear <b>");
    await inspect(page, `note-${width}`);
    await page.click("dialog .primary");
    await page.locator(".note").scrollIntoViewIfNeeded();
    await inspect(page, `sloboda-${width}`);
    const noted = await page.locator(".offer:has(.note)").getAttribute("data-path");
    await page.locator(openChoice).first().click();
    const shown = await page.innerText("#page");
    await page.reload();
    await page.locator("#next").waitFor();
    assert.equal(await page.innerText("#page"), shown);

    const recording = await download(page);
    const { values, log, skipped } = JSON.parse(befall("play", `${examples}/sloboda`, "--replay", recording, "--json"));
    assert.deepEqual(skipped, []);
    assert.equal(
      await page.locator(".value:has-text('Money') dd bdi").first().innerText(),
      String(values["stock.money"]),
    );
    assert.ok(shown.includes(log.findLast((entry) => entry.text).text));
    const { notes } = JSON.parse(readFileSync(recording, "utf8"));
    assert.deepEqual(
      notes.map((note) => [note.path, note.text]),
      [[noted, "Too dear <b>"]],
    );

    await page.selectOption("#language", "uk");
    assert.match(await page.innerText(".values"), /Харчі/);
    await inspect(page, `ukrainian-${width}`);
    await page.click("#restart");
    await page.click("dialog [value=same]");
    await page.locator(".chronicle:not(:has(.entry))").waitFor();
    assert.equal(await page.locator(".note").count(), 0);
  });

test("a whole game is played by keyboard, with targets", async (context) => {
  const page = await open(context, pageOf(`${examples}/roulette`));
  await page.locator("#next").waitFor();
  const hasKeys = (selector) => page.evaluate((wanted) => document.activeElement.matches(wanted), selector);
  let targets = 0;
  for (let keys = 0; !(await page.locator(".the-end").count()); keys++) {
    assert.ok(keys < 3000);
    if ((await hasKeys(".prompt")) && targets++ === 0) await inspect(page, "targets");
    const isThere = await hasKeys((await page.locator(openChoice).count()) ? openChoice : "#next");
    await page.keyboard.press(isThere ? "Enter" : "Tab");
  }
  assert.ok(targets > 0 && (await page.innerText("#spoken")).length > 0);
  await inspect(page, "end");
  assert.ok(JSON.parse(befall("play", `${examples}/roulette`, "--replay", await download(page), "--json")).ended);
});

test("Court plays in a sandboxed frame that has no store", async (context) => {
  const html = readFileSync(pageOf(`${examples}/court`));
  const frame =
    "<link rel=icon href=data:,><body style=margin:0><iframe sandbox=allow-scripts src=/game width=1270 height=710>";
  const server = createServer((request, reply) =>
    reply.setHeader("content-type", "text/html").end(request.url === "/" ? frame : html),
  );
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  context.after(() => server.close());
  const page = await open(context, `http://127.0.0.1:${server.address().port}/`);
  const game = page.frameLocator("iframe");
  await playUntil(game, ".offer .person");
  assert.match(await game.locator(".banner").innerText(), /does not keep/);
  await game.locator(".offer .add-note").first().click();
  await page.keyboard.type("Who?");
  await game.locator("dialog .primary").click();
  assert.equal(await game.locator(".note").innerText(), "Who?");
  if (process.env.SHOTS) await page.screenshot({ path: `${process.env.SHOTS}/court.png` });
});

test("text stays text, from right to left, and drafts are played", async (context) => {
  const hostile = "</script><!--game--><img src=x onerror=alert(1)> $& @@script@@";
  const event = { id: "gate", pool: "main", status: "draft", title: hostile, text: "تاجر <b>غريب</b> عند <i>البوابة" };
  event.choices = [
    { id: "pay", label: hostile, cost: { gold: 5 } },
    { id: "run", label: "اهرب", effects: ["gold -= 2"] },
  ];
  const head = {
    format: 2,
    name: hostile,
    language: "ar",
    pools: [{ id: "main" }],
    variables: [{ id: "gold", label: "ذهب", start: 9 }],
  };
  mkdirSync(`${folder}/odd/events`, { recursive: true });
  writeFileSync(`${folder}/odd/befall.json`, JSON.stringify(head));
  writeFileSync(`${folder}/odd/events/gate.json`, JSON.stringify(event));
  const page = await open(context, pageOf(`${folder}/odd`), { viewport: { width: 390, height: 844 } });
  await playUntil(page, ".offer");
  assert.deepEqual(
    [await page.title(), await page.innerText(".offer h3"), await page.innerText(".offer b")],
    [hostile, hostile, "غريب"],
  );
  assert.equal(await page.locator("img, .offer i").count(), 0);
  assert.equal(await page.getAttribute("html", "dir"), "rtl");
  await inspect(page, "right-to-left");
});

test("in a page for one language, a click on a text shows its key", async (context) => {
  befall("playtest", `${examples}/court`, "--language", "uk", "-o", `${folder}/keys.html`);
  const page = await open(context, `${folder}/keys.html`);
  const { strings } = JSON.parse(readFileSync(`${examples}/court/locales/uk.json`, "utf8"));
  await playUntil(page, ".offer .person");
  const keyOf = async (selector, button = "left") => {
    await page.locator(`${selector} [data-key]`).first().click({ button });
    return page.innerText("#key code");
  };
  const path = await page.locator(".offer").first().getAttribute("data-path");
  assert.match(await keyOf(".offer .words > p:not(.aside)"), new RegExp(`^(${path}\\.text|name:|value:)`));
  const name = await keyOf(".offer .person");
  assert.equal(strings[name].text, (await page.locator(".offer .person").first().innerText()).trim());
  const choice = await page.locator(".choice").first().getAttribute("data-choice");
  assert.equal(await keyOf(".choice .label", "right"), `${path}.${choice}.label`);
  assert.doesNotMatch(await page.evaluate("document.body.querySelector('#page').outerHTML"), /[\uFDD0-\uFDEF]/);
  assert.deepEqual([await page.getAttribute("html", "lang"), await page.locator("#language").count()], ["uk", 0]);
  await inspect(page, "keys");
  assert.throws(
    () => befall("playtest", `${examples}/court`, "--language", "de", "-o", `${folder}/keys.html`),
    /no language/,
  );
});
