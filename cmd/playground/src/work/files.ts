// What can be done to the files of the open work.
import { batch, computed } from "@preact/signals";
import * as v from "valibot";
import { endNotices, notify } from "../ui/notices.ts";
import { FileName, MAX_ITEMS, type File } from "./format.ts";
import { follow } from "./history.ts";
import { edit, files, history, setting, setView, work } from "./store.ts";

export const openName = setting("file");

/** The file in the editor. */
export const openFile = computed<File>(
  () => files.value.find((file) => file.name === openName.value) ?? files.value[0] ?? { name: "", text: "" },
);

const isTaken = (name: string) => files.peek().some((file) => file.name === name);

/** Says what is wrong with the name for a further file, if anything is. */
export function faultOfName(name: string): string | undefined {
  if (!v.is(FileName, name)) return "A name has 1 to 200 characters, on one line.";
  if (isTaken(name)) return `There is already a file ${name}.`;
  return undefined;
}

/** Returns name or, if a file has that, one like "name-2.lp". */
export function freeName(name: string): string {
  const extension = /\.\w{1,10}$/.exec(name)?.[0] ?? "";
  const stem = name.slice(0, Math.min(name.length - extension.length, 180)).replace(/\p{Cc}/gu, "");
  let free = name;
  for (let number = 2; faultOfName(free); number++) free = `${stem}-${number}${extension}`;
  return free;
}

/** Adds a file under a name that is free, and opens it. */
export function addFile(file: File): void {
  if (files.peek().length >= MAX_ITEMS) {
    notify({ topic: "files", tone: "error", text: `${file.name} is left out: a work has at most ${MAX_ITEMS} files.` });
    return;
  }
  const name = freeName(file.name);
  batch(() => {
    edit({ files: [...files.peek(), { ...file, name }] });
    openName.value = name;
  });
}

export function changeFile(name: string, change: Partial<Omit<File, "text">>): void {
  edit({ files: files.peek().map((file) => (file.name === name ? { ...file, ...change } : file)) });
}

/** Renames a file, also where the view names it. */
export function renameFile(name: string, next: string): void {
  const keys = Object.entries(work.peek().view).filter(([, value]) => value === name);
  batch(() => {
    history.value = follow(history.peek(), name, next);
    changeFile(name, { name: next });
    setView(Object.fromEntries(keys.map(([key]) => [key, next])));
  });
}

/** Deletes a file with its history, and asks first unless that loses nothing. An empty one takes the place of the last. */
export function deleteFile({ name, text }: File): void {
  const { undo, redo } = history.peek();
  const isBlank = text.trim() === "" && ![...undo, ...redo].some(({ file }) => file === name);
  if (!isBlank && !confirm(`Delete ${name} from this work for good? To leave it out of the program, untick it.`))
    return;
  removeFile(name);
}

export function removeFile(name: string): void {
  const rest = files.peek().filter((file) => file.name !== name);
  batch(() => {
    endNotices("text");
    history.value = follow(history.peek(), name);
    edit({ files: rest.length > 0 ? rest : [{ name: freeName("program.lp"), text: "" }] });
  });
}
