import { BefallError, bytesOf, jsonOf, Owner } from "./native.js";
import type { Changes, Choice, Entity, News, Note, Offer, Player, Preview, State, Value, Values } from "./types.js";

type OfferOrId = Offer | number;
type ChoiceOrId = Choice | string;

function idsOf(offer: OfferOrId, choice: ChoiceOrId): [bigint, string] {
  return [BigInt(typeof offer === "number" ? offer : offer.id), typeof choice === "string" ? choice : choice.id];
}

/** One playthrough. A `language` that the pack lacks gives the nearest that it has. */
export class World extends Owner {
  readonly #step = this.native.raw("step");

  get hasEnded(): boolean {
    return this.native.raw("has_ended")(this.handle) !== 0;
  }

  get turn(): number {
    return this.number("turn");
  }

  /** Equal on all machines that had the same pack, seed and calls. */
  get hash(): bigint {
    this.native.call("hash", this.handle, this.native.result);
    return this.native.view.getBigUint64(this.native.result, true);
  }

  /** For `Pack.resume`. It does not hold the log. */
  save(): string {
    return this.native.takeJson(this.native.handle("save", this.handle));
  }

  /** For a world of `Pack.withRecorder`: the text of a file that the editor replays. */
  recording(notes: readonly Note[] = []): string {
    return this.native.takeJson(this.native.handle("recording", this.handle, jsonOf(notes)));
  }

  copy(): World {
    return new World(this.native, this.native.handle("copy", this.handle));
  }

  /** Plays one turn. Throws "held-up" while a required offer waits. */
  step(): void {
    this.native.check(this.#step(this.handle));
  }

  /** Runs one pool now, with new rolls, and lets no time pass. Its events get the roles and parameters in `given`. */
  runPool(pool: string, given: Values = {}, entity?: string): void {
    this.native.call("run_pool_with", this.handle, pool, entity, jsonOf(given));
  }

  /** Tries an event now, and tells whether it got past its gates. */
  fire(event: string, given: Values = {}): boolean {
    this.native.call("fire_with", this.handle, event, jsonOf(given), this.native.result);
    return this.native.view.getUint8(this.native.result) !== 0;
  }

  /** Lets the reactions that read an external formula look again now. */
  refresh(): void {
    this.native.call("refresh", this.handle);
  }

  /** Oldest first. */
  offers(language?: string): Offer[] {
    return this.native.data("offers", this.handle, language);
  }

  /** Who can take the choice's next role, after those already `picked`. */
  targets(offer: OfferOrId, choice: ChoiceOrId, picked: readonly string[] = []): string[] {
    return this.native.data("targets", this.handle, ...idsOf(offer, choice), picked);
  }

  /** What the choice would do now. It changes nothing, and gives no roll away. */
  preview(offer: OfferOrId, choice: ChoiceOrId, targets: readonly (string | null)[] = []): Preview {
    return this.native.data("preview", this.handle, ...idsOf(offer, choice), targets);
  }

  /** Throws "stale-offer" if it has closed, and "unavailable" if the choice cannot be taken. */
  answer(offer: OfferOrId, choice: ChoiceOrId, targets: readonly (string | null)[] = []): void {
    this.native.call("answer", this.handle, ...idsOf(offer, choice), targets);
  }

  autoAnswer(player: Player = "random", onlyRequired = false): void {
    this.native.call("auto_answer", this.handle, player, onlyRequired);
  }

  /** What has happened since the last drain. The log grows until it is drained. */
  drain(language?: string): News {
    return this.native.data("drain", this.handle, language);
  }

  /** As `drain`, but it is all kept. */
  peek(language?: string): News {
    return this.native.data("peek", this.handle, language);
  }

  /** A variable, or an entity's field. A value by key is named as in "trust[tom]". */
  get(variable: string, entity?: string): Value {
    return this.native.data("get", this.handle, entity, variable);
  }

  /** Of a number, or of a flag as 0 or 1. */
  number(variable: string, entity?: string): number {
    this.native.call("get_number", this.handle, entity, variable, this.native.result);
    return this.native.view.getFloat64(this.native.result, true);
  }

  set(variable: string, value: Value, entity?: string): void {
    // JSON would leave it out, and nothing would be written.
    if ((value as unknown) === undefined) throw new BefallError("bad-value", `"${variable}": the value is undefined.`);
    const values = { [variable]: value };
    this.write(entity === undefined ? { values } : { entities: [{ id: entity, values }] });
  }

  /** Makes all these changes or none, and only then lets reactions look. */
  write(changes: Changes): void {
    this.native.call("write", this.handle, bytesOf(jsonOf(changes)));
  }

  /** Any formula, or the id of one with its arguments. */
  evaluate(formula: string, args: Values = {}): Value {
    return this.native.data("evaluate", this.handle, formula, jsonOf(args));
  }

  read(): State {
    return this.native.data("read", this.handle);
  }

  entity(id: string): Entity {
    return this.native.data("read_entity", this.handle, id);
  }

  /** It also knows one that is gone, until the log that tells of it is drained. */
  describeEntity(id: string, language?: string): { name: string; image?: string } {
    return this.native.data("describe_entity", this.handle, id, language);
  }
}
