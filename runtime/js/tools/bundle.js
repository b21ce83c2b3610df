// bundle.js WASM PAGE LICENCE...: completes dist, and writes the play-test page without its game.
import { createHash } from "node:crypto";
import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { gzipSync } from "node:zlib";
import { buildSync } from "esbuild";

const [wasm = "", page = "", ...toolchainLicences] = process.argv.slice(2);
copyFileSync(wasm, "dist/befall.wasm");
const licences = ["../../LICENSE", "../../packaging/LICENSE-json", ...toolchainLicences]
  .map((file) => readFileSync(file, "utf8"))
  .join("\n\n");
writeFileSync("dist/LICENSE", licences);

/** @param {string} entry */
function bundled(entry) {
  const { outputFiles } = buildSync({ entryPoints: [entry], bundle: true, minify: true, format: "esm", write: false });
  return outputFiles[0]?.text.trim() ?? "";
}

const script = bundled("playtest/main.ts");
/** @type {Record<string, string>} */
const parts = {
  script,
  hash: createHash("sha256").update(script).digest("base64"),
  style: bundled("playtest/page.css"),
  runtime: gzipSync(readFileSync(wasm), { level: 9 }).toString("base64"),
  licences,
};
mkdirSync(dirname(page), { recursive: true });
writeFileSync(
  page,
  readFileSync("playtest/page.html", "utf8").replace(/@@(\w+)@@/g, (_, name) => parts[name] ?? ""),
);
