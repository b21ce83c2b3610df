import type { Description, Entity, GameDate, Named, Range, Value, Variable } from "../src/index.js";
import { type Child, element } from "./dom.js";
import type { Playthrough } from "./playthrough.js";
import { fromId, type Word, wordIn } from "./words.js";

function isRange(value: unknown): value is Range {
  return typeof value === "object" && value !== null && "min" in value;
}

/** Puts ids and values into the player's words. */
export class Labels {
  readonly description: Description;
  readonly #numbers: Intl.NumberFormat;
  readonly #variables: Map<string, Variable>;

  constructor(readonly play: Playthrough) {
    this.description = play.pack.describe(play.language);
    this.#numbers = new Intl.NumberFormat(play.language, { maximumFractionDigits: 2 });
    this.#variables = new Map(this.description.variables.map((one) => [one.id, one]));
  }

  say(word: Word, argument?: string | number): string {
    return wordIn(this.play.language, word, typeof argument === "number" ? this.number(argument) : argument);
  }

  of(named: Pick<Named, "id" | "label">): string {
    return named.label === named.id ? fromId(named.id) : named.label;
  }

  number(value: number): string {
    return this.#numbers.format(value).replace("-", "−");
  }

  signed(value: number): string {
    return (value > 0 ? "+" : "") + this.number(value);
  }

  date({ turn, year, season }: GameDate): string {
    return season === undefined ? this.say("turn", turn) : `${this.value("season", season)} ${year ?? ""}`;
  }

  value(type: string, value: Value): string {
    if (typeof value === "number") return this.number(value);
    if (typeof value === "boolean") return this.say(value ? "yes" : "no");
    if (value === null) return this.say("none");
    if (typeof value !== "string") {
      const parts = Array.isArray(value) ? value.map((one: string) => this.value(type, one)) : [];
      return parts.join(", ") || this.say("none");
    }
    if (type === "text") return value;
    const values = this.description.enums.find((one) => one.id === type.replace("set of ", ""))?.values;
    return values
      ? this.of(values.find((one) => one.id === value) ?? { id: value, label: value })
      : this.play.nameOf(value);
  }

  /** Tells apart those that have no name. */
  sketchOf({ kind, values }: Entity): string {
    const fields = this.description.kinds.find((one) => one.id === kind)?.variables ?? [];
    return fields
      .filter((field) => ["number", "string"].includes(typeof values[field.id]))
      .slice(0, 6)
      .map((field) => `${this.of(field)}: ${this.value(field.type, values[field.id] ?? null)}`)
      .join(" · ");
  }

  picture(path: string | undefined, className: string): Child {
    const { pictures } = this.play.game;
    return path && Object.hasOwn(pictures, path) && element("img", { class: className, src: pictures[path], alt: "" });
  }

  /** Of a key of `changes`, such as `gold`, `ines.hp` or `ines.trust[tom]`. */
  place(key: string): { label: string; variable?: Variable } {
    const [, name = key, index] = /^(.*?)(?:\[(.*)\])?$/s.exec(key) ?? [];
    let variable = this.#variables.get(name);
    let label = variable ? this.of(variable) : fromId(name);
    if (!variable) {
      variable = this.description.kinds
        .flatMap((kind) => kind.variables)
        .find((field) => name.endsWith(`.${field.id}`));
      if (variable) label = `${this.play.nameOf(name.slice(0, -variable.id.length - 1))} · ${this.of(variable)}`;
    }
    return { label: index ? `${label} · ${this.value(variable?.keys ?? "", index)}` : label, variable };
  }

  changeChips(changes: Record<string, Value | Range> = {}): Child[] {
    return Object.entries(changes).map(([key, value]) => {
      const { label, variable } = this.place(key);
      if (typeof value !== "number" && !isRange(value))
        return this.chip("", value === true ? label : `${label}: ${this.value(variable?.type ?? "", value)}`, variable);
      const { min, max } = isRange(value) ? value : { min: value, max: value };
      const amount = min === max ? this.signed(min) : `${this.signed(min)}…${this.signed(max)}`;
      const tone = min >= 0 ? "gain" : max <= 0 ? "loss" : "";
      return (
        (min !== 0 || max !== 0) && this.chip(tone, [element("bdi", { dir: "ltr" }, amount), " ", label], variable)
      );
    });
  }

  costChips(cost: Record<string, number | Range> = {}): Child[] {
    return Object.entries(cost).map(([key, value]) => {
      const { label, variable } = this.place(key);
      const amount = isRange(value) ? `${this.number(value.min)}…${this.number(value.max)}` : this.number(value);
      return this.chip("price", element("bdi", {}, this.say("costs", `${amount} ${label}`)), variable);
    });
  }

  chip(tone: string, words: Child, variable?: Variable): HTMLElement {
    return element(
      "span",
      { class: `chip ${tone}` },
      this.picture(variable?.icon, "icon"),
      element("span", {}, words),
      " ",
    );
  }
}
