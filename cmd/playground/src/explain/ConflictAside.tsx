// Why there is no answer.
import { computed } from "@preact/signals";
import { puzzling } from "../answers/clues.ts";
import { isCurrent, solved } from "../answers/solving.ts";
import { Outline } from "./Outline.tsx";
import { conflictLight, Question } from "./Question.tsx";
import { drawn } from "./subject.ts";

/** So many lines of a tree fit beside a grid. */
const ROOM = 12;

/** Stray clues come first, since a conflict might blame a sound clue for clashing with one that is not on the grid. */
export const hasConflict = computed(
  () => solved.value?.status === "unsatisfiable" && !puzzling.result.value?.puzzle?.clues.some((clue) => clue.stray),
);

/** Of an incremental program it is about the last call, whichever earlier answer is shown. */
export function ConflictAside() {
  if (!hasConflict.value) return null;
  return (
    <section class="card stack why" aria-label="Conflict">
      <h3>Why there is no answer</h3>
      <Question asks={isCurrent.value ? { drawn: drawn.value, horizon: undefined } : undefined} light={conflictLight}>
        {({ noAnswer }, lines) =>
          noAnswer ? (
            <Outline lines={lines} room={ROOM} />
          ) : (
            <p>The program has answer sets, but none is within the bound.</p>
          )
        }
      </Question>
    </section>
  );
}
