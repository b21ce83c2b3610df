import type { Choice, Entry, Offer, Preview } from "../src/index.js";
import { type Child, element, plain, prose } from "./dom.js";
import type { Labels } from "./labels.js";

const mostChips = 8;

/** A choice whose roles the player is filling. */
export interface Picking {
  offer: number;
  choice: string;
  picked: string[];
}

export interface CardActions {
  /** With the targets that are picked so far. */
  choose(offer: Offer, choice: Choice, picked: string[]): void;
  stopPicking(): void;
  editNote(path: string, turn: number, title: string): void;
}

/** What one entry of the log, or one offer, looks like. */
export class Cards {
  constructor(
    private readonly labels: Labels,
    private readonly actions: CardActions,
  ) {}

  entry(entry: Entry): HTMLElement {
    const { labels } = this;
    const chips = [
      labels.changeChips(entry.changes).filter(Boolean),
      (entry.spawned ?? []).map((id) => labels.chip("", labels.say("arrives", labels.play.nameOf(id)))),
      (entry.removed ?? []).map((id) => labels.chip("", labels.say("leaves", labels.play.nameOf(id)))),
    ].flat();
    if (chips.length > mostChips + 1)
      chips.splice(mostChips, Infinity, labels.chip("faint", labels.say("others", chips.length - mostChips)));
    return element(
      "article",
      { class: `card entry ${entry.tone ?? ""}`, "data-path": entry.path },
      labels.picture(entry.image, "picture"),
      element(
        "div",
        { class: "words" },
        entry.label && element("p", { class: "taken" }, prose(entry.label)),
        entry.title && element("h3", {}, prose(entry.title)),
        entry.text && element("p", {}, prose(entry.text)),
        element("div", { class: "chips" }, chips),
        this.#notes(entry.path, entry.turn),
      ),
      this.#noteButton(entry.path, entry.turn, entry.title ?? entry.label ?? entry.text),
    );
  }

  /** `opening` is the entry with which it opened, if that is shown nowhere else. */
  offer(offer: Offer, turn: number, opening: Entry | undefined, picking: Picking | undefined): HTMLElement {
    const { labels } = this;
    const left = offer.last_turn === undefined ? undefined : offer.last_turn - turn;
    const deadline = offer.required ? labels.say("required") : left ? labels.say("turnsLeft", left + 1) : "";
    const cast = Object.entries(offer.roles).map(
      ([role, id]) =>
        id &&
        element(
          "span",
          { class: "chip person" },
          labels.picture(offer.role_images?.[role], "face"),
          labels.play.nameOf(id),
          " ",
        ),
    );
    const picked = picking?.offer === offer.id ? offer.choices.find((one) => one.id === picking.choice) : undefined;
    return element(
      "article",
      {
        class: "card offer",
        id: `offer-${offer.id}`,
        tabindex: "-1",
        "data-path": offer.path,
        "aria-labelledby": `words-${offer.id}`,
      },
      labels.picture(offer.image, "picture"),
      element(
        "div",
        { class: "words", id: `words-${offer.id}` },
        deadline && element("p", { class: "aside" }, element("bdi", {}, deadline)),
        offer.title && element("h3", {}, prose(offer.title)),
        offer.text && element("p", {}, prose(offer.text)),
        element("div", { class: "chips" }, cast, labels.changeChips(opening?.changes)),
        this.#notes(offer.path, turn),
      ),
      element(
        "div",
        { class: "choices" },
        picked && picking
          ? this.#targets(offer, picked, picking.picked)
          : offer.choices.map((one) => this.#choice(offer, one)),
      ),
      this.#noteButton(offer.path, turn, offer.title ?? offer.text),
    );
  }

  #choice(offer: Offer, choice: Choice): HTMLElement {
    const { labels } = this;
    const preview = labels.play.world.preview(offer, choice);
    const aside = choice.available ? choice.hint : (choice.reason ?? labels.say("locked"));
    // One that is disabled could not be reached to hear its reason.
    return element(
      "button",
      {
        class: "choice",
        "data-choice": choice.id,
        "aria-disabled": !choice.available && "true",
        click: () => choice.available && this.actions.choose(offer, choice, []),
      },
      element("span", { class: "label" }, prose(choice.label), " "),
      aside && element("span", { class: "aside" }, prose(aside), " "),
      this.#preview(choice.available ? preview : { cost: preview.cost }),
    );
  }

  #targets(offer: Offer, choice: Choice, picked: string[]): Child {
    const { labels } = this;
    const { world, language } = labels.play;
    const role = choice.roles?.[picked.length] ?? "";
    const buttons = world.targets(offer, choice, picked).map((id) => {
      const { name, image } = world.describeEntity(id, language);
      return element(
        "button",
        { class: "choice", "data-target": id, click: () => this.actions.choose(offer, choice, [...picked, id]) },
        element("span", { class: "label" }, labels.picture(image, "face"), labels.play.nameOf(id), " "),
        name === id && element("span", { class: "aside" }, labels.sketchOf(world.entity(id)), " "),
        this.#preview(world.preview(offer, choice, [...picked, id])),
      );
    });
    const what = (choice.roles?.length ?? 0) > 1 ? ` · ${labels.of({ id: role, label: role })}` : "";
    return [
      element("p", { class: "prompt", tabindex: "-1" }, labels.say("pick", plain(choice.label) + what)),
      element("div", { class: "targets" }, buttons),
      element("button", { click: () => this.actions.stopPicking() }, labels.say("back")),
    ];
  }

  #preview(preview: Preview, lead?: Child): Child {
    const { labels } = this;
    const outcomes = (preview.outcomes ?? []).map((outcome) =>
      element(
        "span",
        { class: "outcome" },
        this.#preview(outcome, [
          element("bdi", { class: "odds" }, `${labels.number(Math.round(outcome.percent * 10) / 10)}% `),
          outcome.delay !== undefined && labels.chip("faint", labels.say("later")),
        ]),
      ),
    );
    const chips = [labels.costChips(preview.cost), labels.changeChips(preview.changes)];
    const more = preview.more && chips.flat().length > 0 && labels.chip("faint", labels.say("more"));
    return [element("span", { class: "chips" }, lead, chips, more), outcomes];
  }

  #notes(path: string, turn: number): Child {
    const own = this.labels.play.notes.filter((note) => note.path === path && note.turn === turn);
    return own.map((note) => element("p", { class: "note", dir: "auto" }, note.text));
  }

  #noteButton(path: string, turn: number, words: string | undefined): HTMLElement {
    const whole = [...plain(words)];
    const title = whole.length > 50 ? `${whole.slice(0, 50).join("")}…` : whole.join("") || path;
    return element(
      "button",
      {
        class: "add-note",
        "data-note": `${turn} ${path}`,
        "aria-label": this.labels.say("noteOn", title),
        click: () => this.actions.editNote(path, turn, title),
      },
      this.labels.say("note"),
    );
  }
}
