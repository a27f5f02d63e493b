import { ChevronsLeft, ChevronsRight } from "lucide-preact";
import type { Answer } from "../engine/protocol.ts";
import { count, IconButton } from "../ui/controls.tsx";
import { Atoms, Omitted } from "./Atoms.tsx";
import { Badges } from "./Badges.tsx";
import { answerIndex, areConsequences, BATCH, showAnswer } from "./solving.ts";

/** An answer of so many characters fits in its row. */
const SHORT = 40;
/** So many atoms that have come are named in a row, and as many that have gone. */
const MAX_CHANGES = 3;

/** The page of answers that holds the shown one, which is unfolded. */
export function AnswerList({ answers }: { answers: readonly Answer[] }) {
  const first = answerIndex.value - (answerIndex.value % BATCH);
  const page = answers.slice(first, first + BATCH);
  return (
    <div class="stack">
      <ol class="plain answer-list" aria-label="Answers">
        {page.map((answer, offset) => {
          const index = first + offset;
          const isShown = index === answerIndex.value;
          const name = areConsequences.value ? "Consequences" : `Answer ${index + 1}`;
          return (
            <li key={index} class={isShown ? "current" : undefined}>
              <button class="quiet" aria-expanded={isShown} onClick={() => showAnswer(index)}>
                <span>{name}</span>
                <Badges answer={answer} />
                {!isShown && <span class="code muted preview">{previewOf(answers, index)}</span>}
              </button>
              {isShown && (
                <div class="stack">
                  {answer.atoms.length > 0 ? (
                    <Atoms atoms={answer.atoms} label={`Atoms of ${name.toLowerCase()}`} />
                  ) : (
                    <p class="muted">No atom is shown.</p>
                  )}
                  <Omitted answer={answer} />
                </div>
              )}
            </li>
          );
        })}
      </ol>
      {answers.length > BATCH && (
        <div class="stepper" role="group" aria-label="Pages of answers">
          <IconButton
            icon={ChevronsLeft}
            label="Previous page"
            disabled={first === 0}
            onClick={() => showAnswer(first - BATCH)}
          />
          <span>
            {first + 1} to {first + page.length} of {count(answers.length, "answer")}
          </span>
          <IconButton
            icon={ChevronsRight}
            label="Next page"
            disabled={first + BATCH >= answers.length}
            onClick={() => showAnswer(first + BATCH)}
          />
        </div>
      )}
    </div>
  );
}

/** Long answers would look alike if they were cut, so each is told by how it differs from its neighbour. */
function previewOf(answers: readonly Answer[], index: number): string {
  const neighbour = index === 0 ? 1 : index - 1;
  const own = answers[index]?.atoms ?? [];
  const other = answers[neighbour]?.atoms ?? [];
  if (own.join(" ").length <= SHORT) return own.join(" ") || "∅";
  const changes = [...marked("+", own, other), ...marked("−", other, own)];
  return changes.length > 0 ? `against ${neighbour + 1}: ${changes.join(" ")}` : `looks like ${neighbour + 1}`;
}

function marked(sign: string, atoms: readonly string[], without: readonly string[]): string[] {
  const left = new Set(without);
  const changed = atoms.filter((atom) => !left.has(atom)).map((atom) => sign + atom);
  if (changed.length <= MAX_CHANGES + 1) return changed;
  return [...changed.slice(0, MAX_CHANGES), `${sign}${changed.length - MAX_CHANGES}\u00a0more`];
}
