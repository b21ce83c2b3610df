import type { Entity, Entry, State, Value, Values, Variable } from "../src/index.js";
import { type Child, element } from "./dom.js";
import type { Labels } from "./labels.js";

const mostEntities = 200;

function valueRow(labels: Labels, label: string, variable: Variable, value: Value, change = 0): HTMLElement {
  return element(
    "div",
    { class: "value" },
    element("dt", {}, labels.picture(variable.icon, "icon"), label),
    element(
      "dd",
      {},
      element("bdi", {}, labels.value(variable.type, value)),
      change !== 0 && element("bdi", { class: change > 0 ? "gain" : "loss", dir: "ltr" }, labels.signed(change)),
    ),
  );
}

function valueList(labels: Labels, variables: Variable[], values: Values, changes: Map<string, number>): HTMLElement {
  const rows = variables.map((variable) => {
    const value = values[variable.id] ?? null;
    if (!variable.keys) return valueRow(labels, labels.of(variable), variable, value, changes.get(variable.id));
    return Object.entries(value as Values).map(([key, own]) =>
      valueRow(labels, `${labels.of(variable)} · ${labels.value(variable.keys ?? "", key)}`, variable, own),
    );
  });
  return element("dl", {}, rows);
}

/** Those that the player has opened, by key. */
const unfolded = new Set<string>();

/** Its content is made only when it is open, since a world may hold thousands of entities. */
function fold(key: string, summary: string, content: () => Child): HTMLElement {
  const body = element("div", {}, unfolded.has(key) && content());
  const toggle = (): void => {
    if (details.open) unfolded.add(key);
    else unfolded.delete(key);
    if (details.open && !body.hasChildNodes()) body.append(element("div", {}, content()));
  };
  const details = element(
    "details",
    { open: unfolded.has(key), toggle },
    element("summary", { dir: "auto" }, summary),
    body,
  );
  return details;
}

/** `entries` are those of this turn. */
export function valuesPanel(labels: Labels, state: State, entries: Entry[]): HTMLElement {
  const changes = new Map<string, number>();
  for (const [key, change] of entries.flatMap((entry) => Object.entries(entry.changes)))
    if (typeof change === "number") changes.set(key, (changes.get(key) ?? 0) + change);
  const mostMain = innerWidth < 960 ? 8 : 18;
  const { variables, kinds } = labels.description;
  const numbers = variables.filter((one) => typeof state.values[one.id] === "number");
  const main = [...numbers.filter((one) => one.icon), ...numbers.filter((one) => !one.icon)].slice(0, mostMain);
  const rest = variables.filter((one) => !main.includes(one));
  const entityFold = (entity: Entity, fields: Variable[]): Child =>
    fold(`entity ${entity.id}`, labels.play.nameOf(entity.id), () =>
      valueList(labels, fields, entity.values, new Map()),
    );
  const kindFolds = (): Child =>
    kinds.map((kind) => {
      const own = state.entities.filter((entity) => entity.kind === kind.id);
      const content = (): Child => [
        own.slice(0, mostEntities).map((entity) => entityFold(entity, kind.variables)),
        own.length > mostEntities && element("p", { class: "aside" }, labels.say("others", own.length - mostEntities)),
      ];
      return own.length > 0 && fold(`kind ${kind.id}`, `${labels.of(kind)} · ${labels.number(own.length)}`, content);
    });
  return element(
    "aside",
    { class: "values", "aria-label": labels.say("values") },
    element("div", { class: "main" }, valueList(labels, main, state.values, changes)),
    rest.length + state.entities.length > 0 &&
      fold("rest", labels.say("moreValues"), () => [valueList(labels, rest, state.values, changes), kindFolds()]),
  );
}
