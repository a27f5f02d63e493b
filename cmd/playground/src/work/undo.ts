// Each change to a text of the open work passes through here, so that it can be undone.
import { ChangeSet, Text } from "@codemirror/state";
import { batch, computed } from "@preact/signals";
import type { Edit } from "../engine/protocol.ts";
import { endNotices } from "../ui/notices.ts";
import type { File } from "./format.ts";
import { difference, record, travel, type Change, type Direction, type History } from "./history.ts";
import { edit, files, history } from "./store.ts";

export const canUndo = computed(() => history.value.undo.length > 0);
export const canRedo = computed(() => history.value.redo.length > 0);

/** Keys that follow each other within this many milliseconds are one step. */
const BURST = 500;

/** The last key, and the history that it has left. */
let lastKey: { name: string; time: number; history: History } | undefined;

function commit(nextFiles: File[], nextHistory: History): void {
  batch(() => {
    endNotices("text");
    history.value = nextHistory;
    edit({ files: nextFiles });
  });
}

/** Gives the files other texts, as one step. */
export function rewrite(textOf: (file: File) => string, joinsLastStep = false): void {
  const pairs = files.peek().map((file) => ({ file, text: textOf(file) }));
  const changes = pairs
    .filter(({ file, text }) => text !== file.text)
    .map(({ file, text }) => ({ file: file.name, ...difference(file.text, text) }));
  if (changes.length === 0) return;
  const next = pairs.map(({ file, text }) => ({ ...file, text }));
  commit(next, record(history.peek(), changes, joinsLastStep));
}

/** Makes the engine's edits, as one step. They must be of the texts as they are now. */
export function applyEdits(edits: readonly Edit[]): void {
  rewrite((file) => {
    const own = edits.filter((change) => change.file === file.name);
    if (own.length === 0) return file.text;
    const text = Text.of(file.text.split(/\r\n?|\n/));
    return ChangeSet.of(own, text.length).apply(text).toString();
  });
}

/** Takes the text of a file from the editor. A key joins those just before it; a paste, say, is a step by itself. */
export function takeText(name: string, text: string, isKey: boolean): void {
  const time = Date.now();
  const joins = isKey && lastKey?.history === history.peek() && lastKey.name === name && time - lastKey.time < BURST;
  rewrite((file) => (file.name === name ? text : file.text), joins);
  lastKey = isKey ? { name, time, history: history.peek() } : undefined;
}

/** Undoes or redoes the last step, or with a name the last in that file. Returns the last change that this makes. */
export function retrace(direction: Direction, name?: string): Change | undefined {
  const next = travel(history.peek(), files.peek(), direction, name);
  if (next.made.length > 0) commit(next.files, next.history);
  return next.made.at(-1);
}

/** Ctrl+Z undoes, and with Shift redoes, as Ctrl+Y does. */
export function directionOf({ ctrlKey, metaKey, altKey, shiftKey, key, code }: KeyboardEvent): Direction | undefined {
  if (!(ctrlKey || metaKey) || altKey) return undefined;
  // On a keyboard without Latin letters, the place of the key counts.
  const name = /^\p{ASCII}/u.test(key) ? `Key${key.toUpperCase()}` : code;
  if (name === "KeyZ") return shiftKey ? "redo" : "undo";
  return name === "KeyY" ? "redo" : undefined;
}
