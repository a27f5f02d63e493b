// The answers of the program, and which of them is shown.
import { computed, effect, signal } from "@preact/signals";
import type { CostMode, Priority, SolveOptions } from "../engine/protocol.ts";
import { analyse } from "../shell/analysis.ts";
import { program } from "../work/program.ts";
import { choice, setting } from "../work/store.ts";
import { compareCosts } from "./costs.ts";

/** So many answers are asked for at a time, and listed on one page. */
export const BATCH = 10;
/** "All" asks for so many. The engine has a limit of its own on what it keeps. */
export const ALL = 100_000;

export const mode = choice("mode", ["answers", "project", "brave", "cautious"]);
export const costMode = choice<CostMode>("costs", ["opt", "optN", "enum", "ignore"]);
/** It holds costs, so that of a #maximize is negative. */
export const bound = setting("bound");
export const drawn = setting("grid");
const number = setting("answer");

/** The bound as numbers, or undefined if it is empty or not a list of these. */
export const boundCosts = computed(() => {
  const parts = (bound.value ?? "").trim().split(/[\s,]+/);
  return parts.every((part) => /^-?\d{1,15}$/.test(part)) ? parts.map(Number) : undefined;
});

const search = computed(() => {
  const options: SolveOptions = {
    costs: costMode.value,
    bound: boundCosts.value,
    consequences: mode.value === "brave" || mode.value === "cautious" ? mode.value : undefined,
    project: mode.value === "project" ? "auto" : undefined,
    grid: drawn.value,
  };
  return program.value && { program: program.value, options };
});

const wishedIndex = computed(() => Math.min(Math.max(parseInt(number.value ?? "") || 1, 1), ALL) - 1);

/** How far a search was extended. Another search begins with the batch that holds the answer to show. */
const extension = signal<{ search: unknown; count: number }>();

export const solving = analyse("solve", () => {
  const extended = extension.value?.search === search.value ? extension.value?.count : undefined;
  const count = extended ?? (Math.floor(wishedIndex.peek() / BATCH) + 1) * BATCH;
  return search.value && { ...search.value, count };
});

/** What is found so far for the program as it is now. It outlasts a stop. */
const current = computed(() => solving.fresh.value ?? solving.progress.value?.solved);

/** What is shown. That of an earlier program may stay only while its successor is on the way. */
export const solved = computed(() => current.value ?? solving.result.value);

export const isCurrent = computed(() => current.value !== undefined);

/** Says that what is shown is of an earlier program. */
export const isStale = computed(() => solved.value !== current.value);

/** The options that what is shown was found with. The controls may have others by now. */
export const solvedOptions = computed(() => (isStale.value ? solving.asked.value : search.value)?.options ?? {});

export const areConsequences = computed(() => solvedOptions.value.consequences !== undefined);

/** Those of the last program that was grounded, so that a bound keeps its wording while a rule is half typed. */
export const priorities = signal<readonly Priority[]>([]);
effect(() => {
  const result = solved.value;
  if (result && (!result.failed || result.priorities.length > 0)) priorities.value = result.priorities;
});

/** The first of the cheapest answers that are found, unless all cost the same. */
export const bestAnswer = computed(() => {
  const answers = solved.value?.answers ?? [];
  const [first] = answers;
  if (!first || answers.every((answer) => compareCosts(answer, first) === 0)) return undefined;
  return answers.reduce((best, answer) => (compareCosts(answer, best) < 0 ? answer : best));
});

export const answerIndex = computed(() =>
  Math.max(Math.min(wishedIndex.value, (solved.value?.answers.length ?? 0) - 1), 0),
);

/** The answer that is shown. It may be of an earlier program, or hold consequences. */
export const shownAnswer = computed(() => solved.value?.answers[answerIndex.value]);

/** The shown answer, if it is an answer set of the program as it is now. Explanations are about this one. */
export const answerSet = computed(() => (isCurrent.value && !areConsequences.value ? shownAnswer.value : undefined));

export function findAnswers(count: number): void {
  extension.value = { search: search.peek(), count: Math.min(count, ALL) };
}

/** Shows an answer, and searches on if it is not found yet. */
export function showAnswer(index: number): void {
  number.value = index > 0 ? String(index + 1) : undefined;
  const found = solved.peek()?.answers.length ?? 0;
  if (index >= found) findAnswers(found + BATCH);
}
