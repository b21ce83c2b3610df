import type { Choice, Entry, Offer, State, World } from "../src/index.js";
import { type CardActions, Cards, type Picking } from "./cards.js";
import { askForNote, askToRestart, saveRecording } from "./dialogs.js";
import { type Child, element, plain } from "./dom.js";
import { Labels } from "./labels.js";
import type { Playthrough } from "./playthrough.js";
import { valuesPanel } from "./values.js";

const entriesAtOnce = 150;

function isShown(entry: Entry): boolean {
  return !entry.hidden && Boolean(entry.text ?? entry.title ?? entry.label ?? Object.keys(entry.changes).length);
}

function opens(entry: Entry, offer: Offer): boolean {
  return entry.path === offer.path && Object.entries(entry.roles ?? {}).every(([role, id]) => offer.roles[role] === id);
}

/** The whole page, drawn anew after each thing that the player does. */
export class Screen implements CardActions {
  #labels: Labels;
  #picking?: Picking;
  #entriesShown = entriesAtOnce;
  #message = "";

  constructor(
    private readonly play: Playthrough,
    private readonly root: HTMLElement,
    private readonly spoken: HTMLElement,
  ) {
    this.#labels = new Labels(play);
    this.#draw();
  }

  choose(offer: Offer, choice: Choice, picked: string[]): void {
    const needsMore =
      picked.length < (choice.roles?.length ?? 0) && this.play.world.targets(offer, choice, picked).length > 0;
    if (!needsMore) return this.#act((world) => world.answer(offer, choice, picked));
    this.#picking = { offer: offer.id, choice: choice.id, picked };
    this.#draw(".prompt");
  }

  stopPicking(): void {
    const offer = this.#picking?.offer;
    this.#picking = undefined;
    this.#draw(`#offer-${offer ?? 0}`);
  }

  editNote(path: string, turn: number, title: string): void {
    askForNote(this.#labels, path, turn, title, () => this.#draw(`[data-note="${turn} ${path}"]`));
  }

  #act(action: (world: World) => void): void {
    const turn = this.play.world.turn;
    const news = this.play.act(action).filter(isShown);
    const isNewTurn = this.play.world.turn !== turn;
    const offers = this.play.world.offers(this.play.language);
    this.#picking = undefined;
    this.#message = "";
    this.#draw(".offer, #next");
    const cards = [...this.root.querySelectorAll(".stage .entry")];
    const told = news.filter((entry) => !offers.some((offer) => opens(entry, offer)));
    if (isNewTurn) scrollTo(0, 0);
    else (cards.at(-Math.max(1, told.length)) ?? document.activeElement)?.scrollIntoView({ block: "nearest" });
    // The offer that takes the keyboard is read out for that.
    const words = told.map((entry) => [entry.title, entry.text].map(plain).join(" "));
    this.spoken.textContent = [
      isNewTurn ? this.#labels.date(this.play.world.read()) : "",
      ...words,
      this.play.world.hasEnded ? this.#labels.say("theEnd") : "",
    ].join("\n");
  }

  /** `focus` selects what takes the keyboard. */
  #draw(focus?: string): void {
    const { play } = this;
    const labels = this.#labels;
    const state = play.world.read();
    const offers = state.ended ? [] : play.world.offers(play.language);
    const cards = new Cards(labels, this);
    const current = play.log.filter((entry) => entry.turn === state.turn);
    document.title = labels.description.name;
    document.documentElement.lang = play.language;
    document.documentElement.dir = play.game.languages.find((one) => one.tag === play.language)?.rtl ? "rtl" : "ltr";
    const scrolled = this.root.querySelector(".chronicle")?.scrollTop ?? 0;
    this.root.replaceChildren(
      this.#header(),
      valuesPanel(labels, state, current),
      this.#stage(cards, state, current.filter(isShown), offers),
      this.#chronicle(cards, state.turn),
    );
    this.root.querySelector(".chronicle")?.scrollTo(0, focus === ".offer, #next" ? 0 : scrolled);
    if (focus) this.root.querySelector<HTMLElement>(focus)?.focus({ preventScroll: true });
    if (focus === ".prompt") document.activeElement?.scrollIntoView({ block: "nearest" });
  }

  #restart(): void {
    askToRestart(this.#labels, () => {
      this.#picking = undefined;
      this.#message = "";
      this.#draw(".offer, #next");
      scrollTo(0, 0);
    });
  }

  #save(): void {
    saveRecording(this.#labels);
    this.spoken.textContent = this.#message = this.#labels.say("saved");
    this.#draw("#record");
  }

  #header(): HTMLElement {
    const { play } = this;
    const labels = this.#labels;
    const change = (event: Event): void => {
      play.setLanguage((event.target as HTMLSelectElement).value);
      this.#labels = new Labels(play);
      this.#message = "";
      this.#draw("#language");
    };
    const options = play.game.languages.map(({ tag, name }) =>
      element("option", { value: tag, lang: tag, selected: tag === play.language }, name),
    );
    return element(
      "header",
      {},
      element("h1", { dir: "auto" }, labels.description.name),
      element(
        "div",
        { class: "buttons" },
        options.length > 1 &&
          element("select", { id: "language", "aria-label": labels.say("language"), change }, options),
        element("button", { id: "restart", click: () => this.#restart() }, labels.say("restart")),
        element(
          "button",
          { id: "record", click: () => this.#save() },
          labels.say("saveRecording"),
          play.notes.length > 0 && element("span", { class: "count" }, labels.number(play.notes.length)),
        ),
      ),
    );
  }

  #banners(): Child {
    const { play } = this;
    const labels = this.#labels;
    const lines = [this.#message, !play.isKept && labels.say("notKept"), play.hasLostAnswers && labels.say("changed")];
    const faults = play.faults.slice(-20).map((fault) => element("p", {}, `${fault.path}: ${fault.message}`));
    return [
      lines.map((line) => line && element("p", { class: "banner", dir: "auto" }, line)),
      faults.length > 0 &&
        element(
          "details",
          { class: "banner", dir: "auto" },
          element("summary", {}, labels.say("faults", play.faults.length)),
          faults,
        ),
    ];
  }

  #stage(cards: Cards, state: State, entries: Entry[], offers: Offer[]): HTMLElement {
    const labels = this.#labels;
    const told = new Set(entries);
    const offerCards = offers.map((offer) => {
      const opening = [...told].findLast((entry) => opens(entry, offer) && !entry.label);
      if (opening) told.delete(opening);
      return cards.offer(offer, state.turn, opening, this.#picking);
    });
    const isHeldUp = offers.some((offer) => offer.required && offer.choices.some((choice) => choice.available));
    const isQuiet = told.size + offers.length === 0 && !state.ended;
    const next = (): void => {
      if (state.ended) this.#restart();
      else if (!isHeldUp) this.#act((world) => world.step());
      else this.root.querySelector<HTMLElement>(`#offer-${offers.find((offer) => offer.required)?.id ?? 0}`)?.focus();
    };
    const word = state.ended
      ? "playAgain"
      : isHeldUp
        ? "mustAnswer"
        : isQuiet && state.turn === 0
          ? "begin"
          : "nextTurn";
    return element(
      "main",
      { class: "stage" },
      this.#banners(),
      element("h2", { dir: "auto" }, state.turn === 0 && isQuiet ? labels.description.name : labels.date(state)),
      state.turn === 0 && element("p", { class: "quiet", dir: "auto" }, labels.say("welcome")),
      state.turn > 0 && isQuiet && element("p", { class: "quiet", dir: "auto" }, labels.say("quiet")),
      [...told].slice(-entriesAtOnce).map((entry) => cards.entry(entry)),
      offerCards,
      element(
        "div",
        // While a question waits, the way on lies below it.
        { class: offers.length > 0 ? "turn-bar" : "turn-bar pinned" },
        state.ended && element("p", { class: "the-end" }, labels.say("theEnd")),
        state.ended && element("button", { class: "primary", click: () => this.#save() }, labels.say("saveRecording")),
        element(
          "button",
          {
            id: "next",
            class: offers.length > 0 || state.ended ? "" : "primary",
            "aria-disabled": isHeldUp && "true",
            click: next,
          },
          labels.say(word),
        ),
      ),
    );
  }

  #chronicle(cards: Cards, turn: number): HTMLElement {
    const labels = this.#labels;
    const past = this.play.log.filter((entry) => entry.turn < turn && isShown(entry));
    const turns = new Map<number, Child[]>();
    for (const entry of past.slice(-this.#entriesShown)) {
      if (!turns.has(entry.turn)) turns.set(entry.turn, [element("h3", { class: "date" }, labels.date(entry))]);
      turns.get(entry.turn)?.push(cards.entry(entry));
    }
    const showMore = (): void => {
      this.#entriesShown += entriesAtOnce;
      this.#draw(".chronicle");
    };
    return element(
      "section",
      { class: "chronicle", tabindex: "0", "aria-labelledby": "chronicle" },
      element("h2", { id: "chronicle" }, labels.say("chronicle")),
      past.length === 0 && element("p", { class: "aside", dir: "auto" }, labels.say("noChronicle")),
      [...turns.values()].reverse(),
      past.length > this.#entriesShown && element("button", { click: showMore }, labels.say("earlier")),
    );
  }
}
