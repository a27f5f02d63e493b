// What each question says besides what it asks.
import { computed } from "@preact/signals";
import { puzzling } from "../answers/clues.ts";
import { answerSet, shownAnswer } from "../answers/solving.ts";
import type { Subject } from "../engine/protocol.ts";
import { program } from "../work/program.ts";

/** The program, at the horizon of the shown answer if that has one. */
export const subject = computed<Subject | undefined>(
  () => program.value && { program: program.value, horizon: answerSet.value?.horizon },
);

/** The predicates whose atoms stand for the cells of the grid in view. */
export const drawn = computed<string[]>(() => {
  const puzzle = puzzling.result.value?.puzzle;
  const predicate = shownAnswer.value?.grid?.predicate ?? puzzle?.predicate;
  if (!predicate) return [];
  return predicate === puzzle?.predicate ? [predicate, puzzle.given] : [predicate];
});
