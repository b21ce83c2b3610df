// The results, in the shapes that befall.h describes. What would be empty or false may be left out.

/** A number, a flag, a text, the id of an enum's value or of an entity, a set, values by key, or null for `none`. */
export type Value = number | boolean | string | null | readonly string[] | { readonly [key: string]: Value };
export type Values = Record<string, Value>;

/** Of a number that a roll decides. */
export interface Range {
  min: number;
  max: number;
}

export type Player = "first" | "last" | "random" | "ignore";

/** A question that waits for the player. */
export interface Offer {
  id: number;
  path: string;
  /** Entities' ids by role. */
  roles: Record<string, string | null>;
  role_images?: Record<string, string>;
  title?: string;
  text?: string;
  image?: string;
  /** The turn cannot end before it is answered. */
  required?: true;
  /** The last in which it can be answered. */
  last_turn?: number;
  data?: unknown;
  choices: Choice[];
}

export interface Choice {
  id: string;
  label: string;
  available: boolean;
  hint?: string;
  /** Why it is not available. */
  reason?: string;
  /** Those that the player fills. */
  roles?: string[];
  /** Who can take the first role. For the next, ask `World.targets`. */
  targets?: string[];
  data?: unknown;
}

/** What a choice would do. */
export interface Preview {
  cost?: Record<string, number | Range>;
  changes?: Record<string, Value | Range>;
  outcomes?: Outcome[];
  /** Something follows that is not listed. */
  more?: true;
}

export interface Outcome extends Preview {
  id: string;
  percent: number;
  /** In turns. */
  delay?: number | Range;
}

export interface GameDate {
  turn: number;
  year?: number;
  season?: string;
}

/** An event, a choice or an outcome that happened. */
export interface Entry extends GameDate {
  path: string;
  roles?: Record<string, string | null>;
  label?: string;
  title?: string;
  text?: string;
  image?: string;
  tone?: "good" | "bad";
  /** The player should not see it. */
  hidden?: true;
  /** A number's net difference, else the new value. An entity's field is keyed like `ines.hp`. */
  changes: Values;
  signals?: { id: string; values: Value[] }[];
  spawned?: string[];
  removed?: string[];
  data?: unknown;
}

/** A mistake in the events that came up in play. */
export interface Fault {
  turn: number;
  path: string;
  expression: string;
  message: string;
}

export interface News {
  log: Entry[];
  signals: { id: string; values: Value[]; path: string }[];
  /** Each `fire` that did not get past a gate. */
  stopped: { path: string; gate: string }[];
  faults: Fault[];
}

export interface Entity {
  id: string;
  kind: string;
  values: Values;
}

export interface State extends GameDate {
  ended: boolean;
  values: Values;
  entities: Entity[];
}

export interface Changes {
  values?: Values;
  /** One that does not exist is added, and needs its kind. */
  entities?: { id: string; kind?: string; values?: Values }[];
  remove?: string[];
}

export interface Named {
  id: string;
  label: string;
  image?: string;
  data?: unknown;
}

export interface Variable extends Named {
  type: string;
  min?: number;
  max?: number;
  keys?: string;
  icon?: string;
}

export interface Description {
  name: string;
  /** The source language first. */
  languages: string[];
  stand_ins: string[];
  scenarios: Named[];
  variables: Variable[];
  kinds: (Named & { variables: Variable[] })[];
  enums: (Named & { values: Named[] })[];
  pools: (Named & { manual: boolean })[];
  events: (Named & { roles: string[]; params: Variable[]; off?: true })[];
  formulas: (Named & { external: boolean; params: Variable[] })[];
  signals: (Named & { params: Variable[] })[];
}

/** Something in a save or a recording that the pack no longer has a place for. */
export interface Dropped {
  what: string;
  id: string;
  message: string;
}

/** What a player wrote about the card at `path`. */
export interface Note {
  text: string;
  path?: string;
  turn?: number;
  author?: string;
}

export interface ReplayReport {
  /** The inputs that no longer apply. */
  skipped: { turn: number; do: string; path?: string }[];
  dropped: Dropped[];
  /** The variables that end otherwise than they did. */
  differences: { id: string; recorded: Value; now: Value }[];
}

/** Answers an external formula. `undefined` lets its own value stand in. It may read a world, but not change it. */
export type Callback = (formula: string, args: Values) => Value | undefined;
