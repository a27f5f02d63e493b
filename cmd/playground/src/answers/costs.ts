// Costs in the program's own terms. The engine counts a #maximize as a negative cost, and a student as a value.
import type { Answer, Priority } from "../engine/protocol.ts";

export const nounOf = ({ maximizes }: Priority) => (maximizes ? "value" : "cost");

/** Returns, say, "value 120" for each entry of a cost, with its priority if there are several. */
export function amountsOf(cost: readonly number[], priorities: readonly Priority[]): string[] {
  return priorities.slice(0, cost.length).map((priority, index) => {
    const amount = `${nounOf(priority)} ${(priority.maximizes ? -1 : 1) * (cost[index] ?? 0)}`;
    return priorities.length > 1 ? `${amount} at priority ${priority.level}` : amount;
  });
}

/** Turns a list of costs, as it is typed, into the program's own terms, and back. */
export function withValuesNegated(text: string, priorities: readonly Priority[]): string {
  let index = 0;
  return text.replace(/(-?)(\d+)/g, (number, sign: string, digits: string) => {
    if (!priorities[index++]?.maximizes) return number;
    return sign ? digits : `-${digits}`;
  });
}

/** The highest priority at which they differ decides. */
export function compareCosts({ cost: a = [] }: Answer, { cost: b = [] }: Answer): number {
  return a.map((entry, index) => entry - (b[index] ?? 0)).find((difference) => difference !== 0) ?? 0;
}
