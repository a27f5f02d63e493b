// The views of explain: the whole program, as one lecture shows it.
import type { Set as GivenSet, View } from "../engine/protocol.ts";
import { Checkbox, Verdict } from "../ui/controls.tsx";
import { rove } from "../ui/roving.ts";
import { choice, setting, setView } from "../work/store.ts";
import { Outline } from "./Outline.tsx";
import { conflictLight, Question } from "./Question.tsx";
import { stepLight, Steps } from "./Steps.tsx";
import { TickedSet } from "./TickedSet.tsx";

/** In the order of a course. Each has its title, and its line in the help. */
export const VIEWS: Record<View, [string, string]> = {
  grounding: ["Grounding", "How the rules with variables become ground rules."],
  least: ["Least model", "What follows step by step from rules without “not”, or from a reduct."],
  fitting: ["Fitting", "What becomes true or false, step by step, without any guess."],
  wellfounded: ["Well-founded", "The same, but atoms that only support each other become false too."],
  completion: ["Completion", "The program as formulas, with one for each loop."],
  models: ["Models", "Which classical models are supported, and which of these are stable."],
  ht: ["Here-and-there", "The pairs of sets that decide strong equivalence."],
};
const NAMES = Object.keys(VIEWS) as View[];

const titleOf = (view: View | undefined) => (view ? VIEWS[view][0] : "Overview");

const viewName = setting("view");
const ofReduct = choice("reduct", ["no", "yes"]);

export function ExplainPanel() {
  const view = NAMES.find((other) => other === viewName.value);
  return (
    <div class="stack explained">
      <h2 class="visually-hidden">{titleOf(view)}</h2>
      <div class="row views" role="toolbar" aria-label="View" onKeyDown={(event) => rove(event)?.click()}>
        {[undefined, ...NAMES].map((other) => (
          <button
            key={other ?? ""}
            tabIndex={other === view ? 0 : -1}
            aria-pressed={other === view}
            onClick={() => setView({ view: other, step: undefined })}
          >
            {titleOf(other)}
          </button>
        ))}
      </div>
      {view === "least" && (
        <Checkbox checked={ofReduct.value === "yes"} onChange={(on) => (ofReduct.value = on ? "yes" : "no")}>
          Of the reduct by a set: tick this if the program has “not” or choices
        </Checkbox>
      )}
      {!view && <Overview />}
      {view === "least" && ofReduct.value === "yes" ? (
        <TickedSet>{(set) => <Lecture asks={set && { view, set }} onlyTrue />}</TickedSet>
      ) : (
        view && <Lecture key={view} asks={{ view }} onlyTrue={view === "least"} />
      )}
    </div>
  );
}

function Overview() {
  return (
    <Question asks={{}} light={conflictLight}>
      {({ noAnswer }, lines) => (
        <>
          {noAnswer && <Verdict tone="error">No answer</Verdict>}
          <Outline lines={lines} />
        </>
      )}
    </Question>
  );
}

function Lecture({ asks, onlyTrue }: { asks: { view: View; set?: GivenSet } | undefined; onlyTrue: boolean }) {
  return (
    <Question asks={asks} light={stepLight}>
      {(explanation) => <Steps explanation={explanation} onlyTrue={onlyTrue} />}
    </Question>
  );
}
