// Node's fetch cannot read files.
import { readFile } from "node:fs/promises";
import { type Befall, loadBefall as loadAnywhere, type WasmSource } from "./index.js";

export * from "./index.js";

export async function loadBefall(source: WasmSource = new URL("./befall.wasm", import.meta.url)): Promise<Befall> {
  const isFile =
    source instanceof URL ? source.protocol === "file:" : typeof source === "string" && !/^https?:/.test(source);
  return loadAnywhere(isFile ? new Uint8Array(await readFile(source as URL | string)) : source);
}
