import type { Entry, Fault, Note, Pack, World } from "../src/index.js";
import { BefallError } from "../src/index.js";
import type { Keyed } from "./keys.js";
import { fromId } from "./words.js";

/** What `befall playtest` puts into the page. */
export interface Game {
  pack: string;
  scenario?: string;
  /** Data URLs, by path. */
  pictures: Record<string, string>;
  languages: { tag: string; name: string; rtl: boolean }[];
  /** Only in a page for translators. */
  keys?: Keyed[];
}

interface Kept {
  recording: string;
  notes: Note[];
  language: string;
  author: string;
}

/** A world, its log in one language, and the tester's notes. The browser keeps it as a recording. */
export class Playthrough {
  world!: World;
  log: Entry[] = [];
  faults: Fault[] = [];
  notes: Note[] = [];
  language: string;
  author = "";
  /** Of each entity that the log tells of, also when it is gone. */
  readonly names = new Map<string, string>();
  isKept = true;
  hasLostAnswers = false;
  readonly #key: string;

  constructor(
    readonly game: Game,
    readonly pack: Pack,
  ) {
    // All pages that are opened from files, or from one site, share one store.
    this.#key = `befall:${pack.describe().name}:${game.scenario ?? ""}`;
    const tags = game.languages.map((one) => one.tag);
    const wanted = navigator.languages.flatMap((tag) => [tag, tag.split("-")[0] ?? ""]);
    const kept = this.#recall();
    this.language = [kept?.language ?? "", ...wanted].find((tag) => tags.includes(tag)) ?? tags[0] ?? "en";
    this.author = kept?.author ?? "";
    this.notes = kept?.notes ?? [];
    if (!kept || !this.#replay(kept.recording)) this.#begin(newSeed());
  }

  get seed(): bigint {
    return BigInt((JSON.parse(this.world.recording()) as { seed: string }).seed);
  }

  restart(seed = newSeed()): void {
    this.notes = [];
    this.hasLostAnswers = false;
    this.#begin(seed);
  }

  setLanguage(tag: string): void {
    this.language = tag;
    this.#replay(this.world.recording());
  }

  /** Gives the entries that came of it. */
  act(action: (world: World) => void): Entry[] {
    action(this.world);
    return this.#takeNews();
  }

  /** An empty text removes it. */
  setNote(path: string, turn: number, text: string): void {
    this.notes = this.notes.filter((note) => note.path !== path || note.turn !== turn);
    if (text.trim()) this.notes.push({ path, turn, text });
    this.#keep();
  }

  recording(): string {
    return this.world.recording(this.notes.map((note) => ({ ...note, author: this.author })));
  }

  nameOf(id: string): string {
    try {
      this.names.set(id, this.world.describeEntity(id, this.language).name);
    } catch (error) {
      if (!(error instanceof BefallError)) throw error;
    }
    const name = this.names.get(id) ?? id;
    return name === id ? fromId(id) : name;
  }

  #begin(seed: bigint): void {
    this.#take(this.pack.start({ seed, scenario: this.game.scenario }));
  }

  #replay(recording: string): boolean {
    try {
      const { world, skipped, differences } = this.pack.replay(recording);
      this.hasLostAnswers ||= skipped.length + differences.length > 0;
      this.#take(world);
      return true;
    } catch (error) {
      if (!(error instanceof BefallError)) throw error;
      return false;
    }
  }

  #take(world: World): void {
    (this.world as World | undefined)?.dispose();
    this.world = world;
    this.log = [];
    this.faults = [];
    this.#takeNews();
  }

  #takeNews(): Entry[] {
    for (const entry of this.world.peek().log) for (const id of entry.removed ?? []) this.nameOf(id);
    const news = this.world.drain(this.language);
    this.log = this.log.concat(news.log);
    this.faults = this.faults.concat(news.faults);
    this.#keep();
    return news.log;
  }

  #recall(): Kept | undefined {
    try {
      return (JSON.parse(localStorage.getItem(this.#key) ?? "null") as Kept | null) ?? undefined;
    } catch {
      return undefined; // a frame of another site may have no store
    }
  }

  #keep(): void {
    const { notes, language, author } = this;
    try {
      localStorage.setItem(this.#key, JSON.stringify({ recording: this.world.recording(), notes, language, author }));
    } catch {
      this.isKept = false;
    }
  }
}

function newSeed(): bigint {
  return BigInt(1 + Math.floor(Math.random() * 999_999));
}
