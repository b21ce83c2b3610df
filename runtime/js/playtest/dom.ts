export type Child = Node | string | false | null | undefined | Child[];
export type Attributes = Record<string, string | boolean | undefined | ((event: Event) => void)>;

/** In a page for translators, these stand around each text of the game. See `keyed_texts.h`. */
export const marks = /(\uFDD0[\uFDE0-\uFDEF]*|\uFDD1)/g;

function nodesOf(child: Child): (Node | string)[] {
  return Array.isArray(child) ? child.flatMap(nodesOf) : child ? [child] : [];
}

/** Strings become text, never markup. A function is a listener for the event that its key names. */
export function element<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const made = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") made.addEventListener(name, value);
    else if (value !== undefined && value !== false) made.setAttribute(name, value === true ? "" : value);
  }
  for (const node of nodesOf(children)) made.append(node);
  return made;
}

/** Only whole pairs of `<b>` and `<i>` are markup. */
export function prose(text = ""): Child[] {
  const parts: Child[] = [];
  let from = 0;
  for (const pair of text.matchAll(/<([bi])>(.*?)<\/\1>/gs)) {
    parts.push(text.slice(from, pair.index), element(pair[1] === "b" ? "b" : "i", {}, prose(pair[2])));
    from = pair.index + pair[0].length;
  }
  return [...parts, text.slice(from)];
}

export function plain(text = ""): string {
  return element("span", {}, prose(text.replace(marks, ""))).textContent;
}

/** A button with a value closes it. It is no form, since a sandboxed frame may not submit one. */
export function showDialog(title: string, ...children: Child[]): HTMLDialogElement {
  const click = ({ target }: Event): void => {
    if (target instanceof HTMLButtonElement && target.value) dialog.close(target.value);
  };
  const dialog = element(
    "dialog",
    { "aria-labelledby": "dialog-title", close: () => dialog.remove() },
    element("div", { click }, element("h2", { id: "dialog-title", dir: "auto" }, title), children),
  );
  document.body.append(dialog);
  dialog.showModal();
  return dialog;
}
