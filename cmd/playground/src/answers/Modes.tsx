import type { CostMode } from "../engine/protocol.ts";
import { Select } from "../ui/controls.tsx";
import { nounOf, withValuesNegated } from "./costs.ts";
import { bound, boundCosts, costMode, mode, priorities } from "./solving.ts";

/** Each has its value, its name, and its line in the help. */
export const MODES: [typeof mode.value, string, string][] = [
  ["answers", "answer sets", "All answers, ten at a time."],
  ["project", "projected answers", "Answers that show the same atoms, or agree on those of #project, count as one."],
  ["brave", "brave consequences", "The atoms that hold in some answer."],
  ["cautious", "cautious consequences", "The atoms that hold in every answer."],
];

export const COST_MODES: [CostMode, string, string][] = [
  ["opt", "one optimum", "One answer with the lowest cost, or the highest value."],
  ["optN", "all optima", "Each answer that is as good as that."],
  ["enum", "any cost", "All answers, each with its cost. The best is marked."],
  ["ignore", "ignored", "All answers, as if the program had no costs."],
];

/** What to solve for. The controls for costs appear once the program has some. */
export function Modes() {
  const hasCosts = priorities.value.length > 0 || costMode.value !== "opt" || bound.value !== undefined;
  return (
    <>
      <Select label="Find" value={mode.value} onChange={(value) => (mode.value = value)} options={MODES} />
      {hasCosts && (
        <Select
          label="Costs"
          value={costMode.value}
          onChange={(value) => (costMode.value = value)}
          options={COST_MODES}
        />
      )}
      {hasCosts && costMode.value !== "ignore" && <Bound />}
    </>
  );
}

function Bound() {
  const levels = priorities.value;
  const isBad = Boolean(bound.value?.trim()) && !boundCosts.value;
  const single = levels[0]?.maximizes ? "Value at least" : "Cost at most";
  const names = levels.length > 1 ? levels.map((priority) => `${nounOf(priority)}@${priority.level}`).join(", ") : "";
  return (
    <>
      <label class="muted bound">
        {names ? `No worse than ${names}` : single}
        <input
          class="code"
          size={4 * Math.min(Math.max(levels.length, 1), 3)}
          value={withValuesNegated(bound.value ?? "", levels)}
          aria-invalid={isBad}
          onInput={(event) => (bound.value = withValuesNegated(event.currentTarget.value, levels))}
        />
      </label>
      {isBad && (
        <span class="badge error" role="alert">
          Not used: write {names ? "integers, such as 3,40" : "an integer, such as 12"}
        </span>
      )}
    </>
  );
}
