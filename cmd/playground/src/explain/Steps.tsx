// An operator, applied one step at a time.
import { ChevronFirst, ChevronLast, ChevronLeft, ChevronRight } from "lucide-preact";
import { useMemo } from "preact/hooks";
import type { Explanation, Value } from "../engine/protocol.ts";
import { count, IconButton } from "../ui/controls.tsx";
import { setting } from "../work/store.ts";
import { linesOf, marksOf, runsOf, type Line } from "./lines.ts";
import { Outline } from "./Outline.tsx";

/** So many atoms of one value are drawn. */
const MAX_ATOMS = 24;

const step = setting("step");

/** Returns what comes before the steps, and then the lines of each. The last step has the result. */
const partsOf = (lines: readonly Line[]) => runsOf(lines, ({ kind }) => kind === "step");

/** Returns how many steps are taken. Of a long run, those between the first and the last are left out. */
function takenOf(known: number, last: number): number {
  const wished = Math.max(parseInt(step.value ?? "") || 0, 0);
  return wished >= known ? last : wished;
}

/** Returns the lines of the step with a number. */
const stepAt = (steps: readonly Line[][], number: number) => steps[Math.min(number, steps.length) - 1];

/** The rules of the latest step. */
export function stepLight(explanation: Explanation) {
  const [, ...steps] = partsOf(linesOf(explanation));
  return marksOf(stepAt(steps, takenOf(steps.length, explanation.lastStep)) ?? []);
}

/** A view, whose steps, if it has any, are shown one at a time. With onlyTrue, an atom has no other value. */
export function Steps({ explanation, onlyTrue }: { explanation: Explanation; onlyTrue: boolean }) {
  const { values, lastStep } = explanation;
  const lines = linesOf(explanation);
  const [opening = [], ...steps] = useMemo(() => partsOf(lines), [lines]);
  const taken = takenOf(steps.length, lastStep);
  const latest = stepAt(steps, taken);
  const isLast = taken === lastStep;
  const go = (to: number) => () => (step.value = to > 0 ? String(to) : undefined);
  if (steps.length === 0) return <Outline lines={lines} />;
  return (
    <div class="stepped">
      <Outline lines={opening} />
      <section class="card stack" aria-label="Steps">
        <div class="stepper" role="group" aria-label="Step through the operator">
          <IconButton icon={ChevronFirst} label="Back to the start" disabled={taken === 0} onClick={go(0)} />
          <IconButton
            icon={ChevronLeft}
            label="Previous step"
            disabled={taken === 0}
            onClick={go(Math.min(taken, steps.length) - 1)}
          />
          <span role="status">{taken === 0 ? "Start" : `${taken} of ${lastStep}`}</span>
          <IconButton icon={ChevronRight} label="Next step" disabled={isLast} onClick={go(taken + 1)} />
          <IconButton icon={ChevronLast} label="On to the result" disabled={isLast} onClick={go(lastStep)} />
        </div>
        {values.length > 0 && <Values values={values} taken={taken} onlyTrue={onlyTrue} />}
        <div aria-live="polite">
          {latest ? <Outline lines={latest} /> : <p class="muted">Nothing is known yet. Take the first step.</p>}
        </div>
      </section>
    </div>
  );
}

function Values({ values, taken, onlyTrue }: { values: readonly Value[]; taken: number; onlyTrue: boolean }) {
  const isDecided = ({ step = Infinity }: Value) => step <= taken;
  const decided = (holds: boolean) => values.filter((value) => isDecided(value) && value.holds === holds);
  // In the order of the steps, they would give away what comes next.
  const open = values
    .filter((value) => !isDecided(value))
    .sort((a, b) => a.atom.localeCompare(b.atom, "en", { numeric: true }));
  return (
    <dl class="values-so-far">
      <Group name={onlyTrue ? "Derived" : "True"} tone="good" values={decided(true)} taken={taken} />
      {!onlyTrue && <Group name="False" tone="error" values={decided(false)} taken={taken} />}
      {!onlyTrue && <Group name="Undefined" values={open} taken={taken} />}
    </dl>
  );
}

function Group({ name, tone, values, taken }: { name: string; tone?: string; values: Value[]; taken: number }) {
  // Of too many, the latest are drawn.
  const shown = tone ? values.slice(-MAX_ATOMS) : values.slice(0, MAX_ATOMS);
  return (
    <div class={tone}>
      <dt>{name}</dt>
      <dd aria-label={name}>
        {values.length === 0 && <span class="muted">none</span>}
        {shown.map(({ atom, step }) => (
          <code key={atom} class={step === taken ? "new" : undefined}>
            {atom}{" "}
          </code>
        ))}
        {values.length > shown.length && <span class="muted">and {count(values.length - shown.length, "other")}</span>}
      </dd>
    </div>
  );
}
