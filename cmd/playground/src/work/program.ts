import { computed } from "@preact/signals";
import type { Program } from "../engine/protocol.ts";
import { constants, files } from "./store.ts";

/** The open work as the engine takes it. It has no roots if no file is ticked. */
export const workspace = computed(() => ({
  files: files.value.map(({ name, text }) => ({ name, text })),
  roots: files.value.filter((file) => !file.off).map((file) => file.name),
  constants: constants.value,
}));

/** The program of the ticked files, if there are any. It changes with the files and the constants alone. */
export const program = computed<Program | undefined>(() =>
  workspace.value.roots.length > 0 ? workspace.value : undefined,
);
