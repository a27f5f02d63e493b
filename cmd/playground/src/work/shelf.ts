// The shelf keeps a student's works in localStorage, each under a key of its own. It never writes
// over a text that this tab has not seen, and what the browser refuses to store stays in memory.
import { signal } from "@preact/signals";
import { deserialize, FormatError, serialize, type Work } from "./format.ts";

/** Pages that are opened from disk share one storage. The rest of a key starts with the time of its making. */
const PREFIX = "gringo-lite/work/";

/** A work on the shelf. One that cannot be opened has its text and the cause. */
export type Entry = { id: string; made: Date; text: string } & ({ work: Work } | { fault: string });

/** The texts that the browser has refused, by id. They last as long as the page. */
export const refused = signal<ReadonlyMap<string, string>>(new Map());

export function newId(): string {
  const [random = 0] = crypto.getRandomValues(new Uint32Array(1));
  return `${Date.now()}-${random.toString(36)}`;
}

/** Uses a storage, and returns undefined if the browser forbids that or has no room. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch (error) {
    if (error instanceof DOMException) return undefined;
    throw error;
  }
}

/** Returns the text under id, or null if there is none. */
export function read(id: string): string | null {
  return refused.peek().get(id) ?? attempt(() => localStorage.getItem(PREFIX + id)) ?? null;
}

/** Puts work under id, and returns its text. */
export function write(id: string, work: Work): string {
  const text = serialize(work);
  const isStored = attempt(() => {
    localStorage.setItem(PREFIX + id, text);
    return true;
  });
  const texts = new Map(refused.peek());
  if (isStored) texts.delete(id);
  else texts.set(id, text);
  refused.value = texts;
  return text;
}

/** Deletes a work, and gives the room to those that were refused. */
export function remove(id: string): void {
  attempt(() => localStorage.removeItem(PREFIX + id));
  refused.value = new Map([...refused.peek()].filter(([other]) => other !== id));
  for (const [other, text] of refused.peek()) write(other, deserialize(text));
}

/** Returns all works, the newest first. */
export function entries(): Entry[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  const ids = new Set([...stored, ...refused.peek().keys()]);
  return [...ids].sort().reverse().map(entry);
}

export function entry(id: string): Entry {
  const common = { id, made: new Date(parseInt(id)), text: read(id) ?? "" };
  try {
    return { ...common, work: deserialize(common.text) };
  } catch (error) {
    if (error instanceof FormatError) return { ...common, fault: error.message };
    throw error;
  }
}
