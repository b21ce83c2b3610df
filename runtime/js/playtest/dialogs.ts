import { element, showDialog } from "./dom.js";
import type { Labels } from "./labels.js";

export function saveRecording(labels: Labels): void {
  const { play } = labels;
  const href = URL.createObjectURL(new Blob([play.recording()], { type: "application/json" }));
  const name = labels.description.name.replace(/[^\p{L}\p{N}]+/gu, "-");
  element("a", { href, download: `${name}-turn-${play.world.turn}.recording.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

export function askForNote(labels: Labels, path: string, turn: number, title: string, done: () => void): void {
  const { play } = labels;
  const text = element("textarea", { rows: "4", dir: "auto" });
  const author = element("input", { value: play.author, dir: "auto", autocomplete: "nickname" });
  text.value = play.notes.find((note) => note.path === path && note.turn === turn)?.text ?? "";
  const dialog = showDialog(
    labels.say("noteOn", title),
    element("label", {}, labels.say("yourNote"), text),
    element("label", {}, labels.say("yourName"), author),
    element(
      "div",
      { class: "buttons" },
      element("button", { value: "cancel" }, labels.say("cancel")),
      element("button", { value: "save", class: "primary" }, labels.say("save")),
    ),
  );
  // Escape keeps what was typed too. Only Cancel throws it away.
  dialog.addEventListener("close", () => {
    if (dialog.returnValue === "cancel") return;
    play.author = author.value.trim();
    play.setNote(path, turn, text.value);
    done();
  });
}

export function askToRestart(labels: Labels, done: () => void): void {
  const { play } = labels;
  const dialog = showDialog(
    labels.say("restartTitle"),
    element("p", { dir: "auto" }, labels.say("restartWarning")),
    element(
      "div",
      { class: "buttons" },
      element("button", { value: "cancel" }, labels.say("cancel")),
      element("button", { click: () => saveRecording(labels) }, labels.say("saveRecording")),
      element("button", { value: "same" }, labels.say("sameLuck")),
      element("button", { value: "new", class: "primary" }, labels.say("newLuck")),
    ),
  );
  dialog.addEventListener("close", () => {
    if (!["same", "new"].includes(dialog.returnValue)) return;
    play.restart(dialog.returnValue === "same" ? play.seed : undefined);
    done();
  });
}
