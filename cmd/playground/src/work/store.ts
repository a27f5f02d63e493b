// The work that is open. An example or a link opens as a draft, which no shelf holds. The first edit
// gives it a place of its own there, so that opening something never writes over anything.
import { batch, computed, signal } from "@preact/signals";
import { endNotices, notify } from "../ui/notices.ts";
import { contentOf, serialize, type Work } from "./format.ts";
import * as histories from "./histories.ts";
import { emptyHistory } from "./history.ts";
import * as shelf from "./shelf.ts";

/** In localStorage, the id of the work that was last in use. In sessionStorage, that of this tab's. */
export const LAST_KEY = "gringo-lite/last";
/** In sessionStorage, this tab's work if localStorage does not hold it. */
export const DRAFT_KEY = "gringo-lite/draft";

export const blank: Work = { title: "Untitled", files: [{ name: "program.lp", text: "" }], constants: [], view: {} };

const current = signal(blank);
/** Where the work is on the shelf, and the text that this tab last saw there. A draft has no home. */
const home = signal<{ id: string; text: string }>();

export const work = computed(() => current.value);
export const files = computed(() => current.value.files);
export const constants = computed(() => current.value.constants);
export const workId = computed(() => home.value?.id);
/** Counts the works that were opened, so that what belongs to one, such as its results, can end with it. */
export const opening = signal(0);
/** The changes to the texts of the open work. */
export const history = signal(emptyHistory);

/** Opens a draft, or with its entry a work from the shelf. */
export function open(next: Work, entry?: { id: string; text: string }): void {
  keepHistory();
  batch(() => {
    current.value = next;
    home.value = entry;
    history.value = histories.recall(entry?.id, next.files);
    opening.value++;
    endNotices("work", "text");
  });
  remember();
}

export function keepHistory(): void {
  const id = workId.peek();
  if (id !== undefined) histories.keep(id, files.peek(), history.peek());
}

/** Changes the title, the files or the constants, and saves the work. A text is changed by way of undo.ts. */
export function edit(change: Partial<Work>): void {
  const next = { ...current.peek(), ...change, changed: Date.now() };
  if (change.title !== undefined) next.copy = undefined;
  if (isOvertaken()) saveAsCopy(shelf.newId(), next);
  else save(home.peek()?.id ?? shelf.newId(), next);
}

function save(id: string, next: Work): void {
  const text = serialize(next);
  batch(() => {
    shelf.write(id, text);
    current.value = next;
    home.value = { id, text };
  });
  remember();
}

function saveAsCopy(id: string, next: Work): void {
  save(id, { ...next, copy: true });
  const text = "Another tab has changed this work, so this tab goes on with a copy. Both are under My work.";
  notify({ topic: "work", tone: "warning", text });
}

/** Keeps the open work safe from what other tabs do to the shelf. */
export function watchShelf(): void {
  shelf.watch(
    (id, next) => {
      if (workId.peek() === id) saveAsCopy(next, current.peek());
    },
    () => {
      const id = workId.peek();
      if (id === undefined || shelf.read(id) !== null) return;
      makeDraft();
      const text = "This work was deleted outside this tab, and is no longer saved.";
      notify({
        topic: "work",
        tone: "warning",
        text,
        action: { label: "Save it again", run: () => edit({}) },
        of: "text",
      });
    },
  );
}

function makeDraft(): void {
  home.value = undefined;
  remember();
}

/** Changes what is shown of the work. That alone makes no work of a draft, and no copy. */
export function setView(change: Record<string, string | undefined>): void {
  const entries = Object.entries({ ...current.peek().view, ...change });
  const view = Object.fromEntries(entries.filter((entry): entry is [string, string] => entry[1] !== undefined));
  const id = workId.peek();
  if (id !== undefined && !isOvertaken()) {
    save(id, { ...current.peek(), view });
    return;
  }
  current.value = { ...current.peek(), view };
  remember();
}

/** A part of the view, which links and saved work hold. A link may give it any text. */
export interface Setting {
  value: string | undefined;
}

/** Returns the setting under key, which is read and written like a signal. Make it once, at the top of a module. */
export function setting(key: string): Setting {
  const value = computed(() => current.value.view[key]);
  return {
    get value() {
      return value.value;
    },
    set value(next) {
      setView({ [key]: next });
    },
  };
}

/** Returns a setting that is always one of options. The first is the default. */
export function choice<const T extends string>(key: string, options: readonly [T, ...T[]]): { value: T } {
  const text = setting(key);
  return {
    get value() {
      return options.find((option) => option === text.value) ?? options[0];
    },
    set value(next) {
      text.value = next === options[0] ? undefined : next;
    },
  };
}

/** Returns a setting that is on or, by default, off. */
export function flag(key: string): { value: boolean } {
  const text = setting(key);
  return {
    get value() {
      return text.value === "yes";
    },
    set value(next) {
      text.value = next ? "yes" : undefined;
    },
  };
}

/** Deletes a work from the shelf. If it is the open one, it stays open as a draft. */
export function discard(id: string): void {
  shelf.remove(id);
  if (id === workId.peek()) makeDraft();
}

/** Says whether another tab has changed more than the view since this one last read or wrote the work. */
function isOvertaken(): boolean {
  const seen = home.peek();
  const text = seen && shelf.read(seen.id);
  if (!seen || !text || text === seen.text) return false;
  const found = shelf.entry(seen.id);
  return !("work" in found) || contentOf(found.work) !== contentOf(current.peek());
}

/** Notes what a reload, or the next visit, should open. */
function remember(): void {
  const id = workId.peek();
  const isStored = id !== undefined && !shelf.refused.peek().has(id);
  shelf.attempt(() => {
    // If there is no room for the draft, an older one must not pass for it.
    sessionStorage.removeItem(DRAFT_KEY);
    sessionStorage.setItem(LAST_KEY, id ?? "");
    if (!isStored) sessionStorage.setItem(DRAFT_KEY, serialize(current.peek()));
  });
  if (isStored) shelf.attempt(() => localStorage.setItem(LAST_KEY, id));
}
