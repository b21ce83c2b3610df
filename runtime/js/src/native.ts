import type { Callback, Values } from "./types.js";

/** The runtime has refused something, and nothing has changed. */
export class BefallError extends Error {
  override readonly name = "BefallError";

  /** `code` stays the same in later versions, such as "stale-offer". */
  constructor(
    readonly code: string,
    message: string,
  ) {
    super(message);
  }
}

export type WasmSource = BufferSource | WebAssembly.Module | URL | string;

/** A list is passed as a pointer and a count, and bytes as a pointer and a size. */
export type Argument = number | bigint | boolean | string | null | undefined | Uint8Array | readonly (string | null)[];

type Exported = (...args: (number | bigint)[]) => number;

const longestName = 64;
const mostNames = 4096;
const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export function bytesOf(file: string | ArrayBuffer | ArrayBufferView): Uint8Array {
  if (typeof file === "string") return encoder.encode(file);
  return ArrayBuffer.isView(file)
    ? new Uint8Array(file.buffer, file.byteOffset, file.byteLength)
    : new Uint8Array(file);
}

/** JSON would turn a number that is not finite into null, which means `none`. */
export function jsonOf(value: unknown): string {
  return JSON.stringify(value, (key, part: unknown) => {
    if (typeof part === "number" && !Number.isFinite(part))
      throw new BefallError("bad-value", `"${key}": that is no finite number.`);
    return part instanceof Set ? [...part] : part;
  });
}

async function moduleOf(source: WasmSource): Promise<WebAssembly.Module> {
  if (source instanceof WebAssembly.Module) return source;
  if (typeof source !== "string" && !(source instanceof URL)) return WebAssembly.compile(source);
  const response = await fetch(source);
  if (!response.ok) throw new BefallError("no-library", `${response.url} gave the status ${response.status}.`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The functions of befall.h, by their names without `befall_`. */
export class Native {
  readonly finalizer = new FinalizationRegistry<number>((handle) => this.raw("free")(handle));
  /** Where a call leaves its first and its second result. */
  result = 0;
  secondResult = 0;
  readonly #callbacks: Callback[] = [];
  readonly #functions = new Map<string, Exported>();
  /** Names are passed every turn, and encoding one costs as much as playing. */
  readonly #names = new Map<string, number>();
  #memory!: WebAssembly.Memory;
  #answer = 0;

  static async load(source: WasmSource): Promise<Native> {
    const native = new Native();
    const module = await moduleOf(source);
    const imports: Record<string, WebAssembly.ModuleImports> = {};
    // The C library would use the others to read its environment and to print. Neither has anything to do here.
    for (const one of WebAssembly.Module.imports(module)) (imports[one.module] ??= {})[one.name] = () => 0;
    imports.befall = { answer: native.#ask.bind(native) };
    const { exports } = await WebAssembly.instantiate(module, imports);
    native.#memory = exports.memory as WebAssembly.Memory;
    for (const [name, one] of Object.entries(exports))
      native.#functions.set(name.replace("befall_", ""), one as Exported);
    native.raw("_initialize")();
    native.result = native.#allocate(16);
    native.secondResult = native.result + 8;
    return native;
  }

  raw(name: string): Exported {
    const found = this.#functions.get(name);
    if (!found) throw new BefallError("no-library", `This befall.wasm has no befall_${name}.`);
    return found;
  }

  /** Throws what the function refuses. */
  call(name: string, ...args: Argument[]): void {
    const held: number[] = [];
    const passed: (number | bigint)[] = [];
    try {
      for (const one of args) this.#pass(one, passed, held);
      this.check(this.raw(name)(...passed));
    } finally {
      for (const pointer of held) this.raw("deallocate")(pointer);
    }
  }

  check(error: number): void {
    if (error === 0) return;
    const thrown = new BefallError(
      this.text(this.raw("error_code")(error)),
      this.text(this.raw("error_message")(error)),
    );
    this.raw("free")(error);
    throw thrown;
  }

  /** It must be made anew after each call, since memory moves when it grows. */
  get view(): DataView {
    return new DataView(this.#memory.buffer);
  }

  /** For a function whose last argument takes a handle. */
  handle(name: string, ...args: Argument[]): number {
    this.call(name, ...args, this.result);
    return this.view.getUint32(this.result, true);
  }

  data<Result>(name: string, ...args: Argument[]): Result {
    return JSON.parse(this.takeJson(this.handle(name, ...args))) as Result;
  }

  takeJson(data: number): string {
    const json = this.text(this.raw("json")(data, 0));
    this.raw("free")(data);
    return json;
  }

  text(pointer: number): string {
    const bytes = new Uint8Array(this.#memory.buffer, pointer >>> 0);
    return decoder.decode(bytes.subarray(0, bytes.indexOf(0)));
  }

  /** Gives its context. It is kept for good, since any world may still use it. */
  register(callback: Callback): number {
    return this.#callbacks.push(callback) - 1;
  }

  #allocate(size: number): number {
    const pointer = this.raw("allocate")(size) >>> 0;
    if (pointer === 0) throw new BefallError("no-memory", "Out of memory.");
    return pointer;
  }

  #store(bytes: Uint8Array): number {
    const pointer = this.#allocate(bytes.length + 1);
    const room = new Uint8Array(this.#memory.buffer, pointer, bytes.length + 1);
    room.set(bytes);
    room[bytes.length] = 0;
    return pointer;
  }

  #hold(bytes: Uint8Array, held: number[]): number {
    const pointer = this.#store(bytes);
    held.push(pointer);
    return pointer;
  }

  #pointerTo(text: string | null | undefined, held: number[]): number {
    if (typeof text !== "string") return 0;
    const known = this.#names.get(text);
    if (known) return known;
    if (text.includes("\0")) throw new BefallError("bad-argument", "A name cannot hold a zero.");
    if (text.length > longestName || this.#names.size >= mostNames) return this.#hold(encoder.encode(text), held);
    const pointer = this.#store(encoder.encode(text));
    this.#names.set(text, pointer);
    return pointer;
  }

  #pass(one: Argument, passed: (number | bigint)[], held: number[]): void {
    if (typeof one === "number" || typeof one === "bigint") passed.push(one);
    else if (typeof one === "boolean") passed.push(Number(one));
    else if (one instanceof Uint8Array) passed.push(this.#hold(one, held), one.length);
    else if (typeof one !== "object" || !one) passed.push(this.#pointerTo(one, held));
    else passed.push(this.#hold(bytesOf(Uint32Array.from(one, (id) => this.#pointerTo(id, held))), held), one.length);
  }

  #ask(context: number, formula: number, args: number): number {
    let answer: string | undefined;
    try {
      const given = JSON.parse(this.text(this.raw("json")(args, 0))) as Values;
      answer = jsonOf(this.#callbacks[context]?.(this.text(formula), given));
    } catch (error) {
      console.error(error);
      answer = `threw ${String(error)}`; // which is no JSON, and so becomes a fault
    }
    this.raw("deallocate")(this.#answer);
    this.#answer = 0;
    if (answer !== undefined) this.#answer = this.#store(encoder.encode(answer));
    return this.#answer;
  }
}

/** Something in the runtime's memory. */
export class Owner {
  #handle: number;

  constructor(
    protected readonly native: Native,
    handle: number,
  ) {
    this.#handle = handle;
    native.finalizer.register(this, handle, this);
  }

  protected get handle(): number {
    if (this.#handle === 0) throw new BefallError("wrong-handle", "This has been disposed.");
    return this.#handle;
  }

  /** Frees its memory now, which the garbage collector would do later. */
  dispose(): void {
    this.native.finalizer.unregister(this);
    this.native.raw("free")(this.#handle);
    this.#handle = 0;
  }
}
