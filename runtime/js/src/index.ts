import { BefallError, bytesOf, jsonOf, Native, Owner, type WasmSource } from "./native.js";
import type { Callback, Description, Dropped, ReplayReport, Values } from "./types.js";
import { World } from "./world.js";

export type * from "./types.js";
export { BefallError, type WasmSource, type World };

/** A file's text or bytes. */
export type Contents = string | ArrayBuffer | ArrayBufferView;

export interface Start {
  /** It fixes every roll: a whole number from 0 up. */
  seed: number | bigint;
  /** Without one, the first by id. */
  scenario?: string;
  /** They are set before the scenario's setup. */
  values?: Values;
}

/** Rules and texts. Its worlds go on after it is disposed. */
export class Pack extends Owner {
  describe(language?: string): Description {
    return this.native.data("pack_describe", this.handle, language);
  }

  /** The same pack, whose worlds ask `callback` for external formulas from their first moment on. */
  withCallback(callback: Callback): Pack {
    return new Pack(this.native, this.native.handle("pack_with_script", this.handle, this.native.register(callback)));
  }

  /** The same pack, whose worlds can give a `recording`. */
  withRecorder(): Pack {
    return new Pack(this.native, this.native.handle("pack_with_recorder", this.handle));
  }

  start({ seed, scenario, values = {} }: Start): World {
    if (typeof seed !== "bigint" && !Number.isSafeInteger(seed))
      throw new BefallError("bad-argument", "The seed must be a whole number.");
    return new World(this.native, this.native.handle("start", this.handle, scenario, BigInt(seed), jsonOf(values)));
  }

  /** Goes on from a save of this pack, or of an earlier version of it. */
  resume(save: Contents): { world: World; dropped: Dropped[] } {
    const [world, dropped] = this.#read<Dropped[]>("load", save);
    return { world, dropped };
  }

  /** Plays a recording, and gives the world at its end. */
  replay(recording: Contents): { world: World } & ReplayReport {
    const [world, report] = this.#read<ReplayReport>("replay", recording);
    return { world, ...report };
  }

  #read<Report>(name: string, file: Contents): [World, Report] {
    const { native } = this;
    native.call(name, this.handle, bytesOf(file), native.result, native.secondResult);
    const world = new World(native, native.view.getUint32(native.result, true));
    return [world, JSON.parse(native.takeJson(native.view.getUint32(native.secondResult, true))) as Report];
  }
}

/** The loaded runtime. Whatever it refuses to do throws a `BefallError`. */
export interface Befall {
  readonly version: string;
  loadPack(pack: Contents): Pack;
}

/** Without a source, it takes the befall.wasm that lies beside this module. */
export async function loadBefall(source: WasmSource = new URL("./befall.wasm", import.meta.url)): Promise<Befall> {
  const native = await Native.load(source);
  return {
    version: native.text(native.raw("version")()),
    loadPack: (pack) => new Pack(native, native.handle("pack_load", bytesOf(pack))),
  };
}
