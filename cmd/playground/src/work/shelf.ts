// The shelf keeps a student's works in localStorage, each under a key of its own. It never writes
// over a text that this tab has not seen, and what the browser refuses to store stays in memory.
import { signal } from "@preact/signals";
import { deserialize, FormatError, type Work } from "./format.ts";

/** Pages that are opened from disk share one storage. The rest of a key starts with the time of its making. */
const PREFIX = "gringo-lite/work/";

/** The text of a work, with the work or else with the cause for which it cannot be opened. */
export type Reading = { text: string } & ({ work: Work } | { fault: string });
export type Entry = { id: string; made: Date } & Reading;

/** The texts that the browser has refused, by id. They last as long as the page. */
export const refused = signal<ReadonlyMap<string, string>>(new Map());

export function newId(begun = Date.now()): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${begun}-${random.toString(36)}`;
}

/** Uses a storage, and returns undefined if the browser forbids that or has no room. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    // Most throw a DOMException, but a Firefox with storage turned off has null in its place.
    return undefined;
  }
}

/** Returns the text under id, or null if there is none. */
export function read(id: string): string | null {
  return refused.peek().get(id) ?? attempt(() => localStorage.getItem(PREFIX + id)) ?? null;
}

export function write(id: string, text: string): void {
  const isStored = attempt(() => {
    localStorage.setItem(PREFIX + id, text);
    return true;
  });
  const texts = new Map(refused.peek());
  if (isStored) texts.delete(id);
  else texts.set(id, text);
  refused.value = texts;
}

/** Puts a text under a new id, and returns that. */
export function add(text: string, begun?: number): string {
  const id = newId(begun);
  write(id, text);
  return id;
}

function forgetRefused(id: string): void {
  refused.value = new Map([...refused.peek()].filter(([other]) => other !== id));
}

/**
 * Calls moved or deleted when another tab has written or deleted a work. A refused text of that work moves to a
 * new id, or else it would write over the other tab's once there is room.
 */
export function watch(moved: (id: string, next: string) => void, deleted: () => void): void {
  addEventListener("storage", ({ key, newValue }) => {
    const id = key?.startsWith(PREFIX) ? key.slice(PREFIX.length) : "";
    const text = refused.peek().get(id);
    if (newValue === null) deleted();
    else if (text !== undefined) {
      moved(id, add(text));
      forgetRefused(id);
    }
  });
}

/** Deletes a work, and gives the room to those that were refused. */
export function remove(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
  forgetRefused(id);
  for (const [other, text] of refused.peek()) write(other, text);
}

/** Returns when a work was last edited, as far as that is known, or else 0. */
export const changedAt = (entry: Entry) =>
  ("work" in entry ? entry.work.changed : undefined) ?? (entry.made.getTime() || 0);

/** Returns all works, the one that was last edited first. */
export function entries(): Entry[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const ids = new Set([...stored, ...refused.peek().keys()]);
  return [...ids]
    .sort()
    .reverse()
    .map(entry)
    .sort((a, b) => changedAt(b) - changedAt(a));
}

export function entry(id: string): Entry {
  return { id, made: new Date(parseInt(id)), ...parse(read(id) ?? "") };
}

export function parse(text: string): Reading {
  try {
    return { text, work: deserialize(text) };
  } catch (error) {
    if (error instanceof FormatError) return { text, fault: error.message };
    throw error;
  }
}
