import type { Answer } from "../engine/protocol.ts";
import { amountsOf, compareCosts } from "./costs.ts";
import { areConsequences, bestAnswer, priorities, solved } from "./solving.ts";

export function Badges({ answer }: { answer: Answer }) {
  const { cost = [], optimal, provisional, horizon } = answer;
  const isBest = !optimal && !provisional && bestAnswer.value && compareCosts(answer, bestAnswer.value) === 0;
  return (
    <>
      {amountsOf(cost, priorities.value).map((amount) => (
        <span key={amount} class="badge">
          {amount}
        </span>
      ))}
      {optimal && <span class="badge good">optimal</span>}
      {isBest && <span class="badge good">{solved.value?.exhausted ? "best" : "best of those found"}</span>}
      {provisional && <span class="badge warning">{areConsequences.value ? "estimate" : "best so far"}</span>}
      {horizon !== undefined && <span class="badge">horizon {horizon}</span>}
    </>
  );
}
