// A panel lights up pieces of the files and cells of the grid. The editor and the grid draw what is lit here.
import { computed, signal } from "@preact/signals";
import { useEffect } from "preact/hooks";
import type { Position, Range } from "../engine/protocol.ts";
import { openFile, openName } from "../work/files.ts";

export interface Light {
  /** A reason is what an explanation rests on, and a conflict what cannot hold together. */
  tone: "reason" | "conflict";
  ranges?: readonly Range[];
  cells?: readonly Position[];
}

const byOwner = signal<ReadonlyMap<symbol, Light>>(new Map());

export const lights = computed(() => [...byOwner.value.values()]);

/** Keeps light on while the component is shown. Pass none while a result is stale, since its offsets are. */
export function useSpotlight(light: Light | undefined): void {
  useEffect(() => {
    if (!light) return undefined;
    const owner = Symbol();
    byOwner.value = new Map(byOwner.peek()).set(owner, light);
    return () => {
      byOwner.value = new Map([...byOwner.peek()].filter(([other]) => other !== owner));
    };
  }, [JSON.stringify(light)]);
}

/** What the editor is to scroll to. */
export const revealed = signal<{ range: Range; focus: boolean }>();

/** Opens the file of range and scrolls to it. With focus, the cursor goes there too, and a phone shows the editor. */
export function reveal(range: Range, focus = false): void {
  openName.value = range.file;
  revealed.value = { range, focus };
}

/** Puts the cursor at the start of the open file. */
export function focusEditor(): void {
  revealed.value = { range: { file: openFile.peek().name, from: 0, to: 0, line: 1 }, focus: true };
}
