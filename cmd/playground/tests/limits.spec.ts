// The limits that only WebAssembly puts to the test: nothing preempts a loop there, and the stack is small.
import type { Program, Report, View } from "../src/engine/protocol.ts";
import { expect } from "./playground.ts";
import { test, type Call } from "./worker.ts";

const programOf = (...texts: string[]): Program => ({
  files: texts.map((text, index) => ({ name: `${String(index)}.lp`, text })),
  roots: ["0.lp"],
});

const errorOf = ({ messages }: Report) => messages.find(({ severity }) => severity === "error");

/** A join of a trillion steps, which finds nothing and so fills no memory. */
const JOIN = "n(1..1000). a :- n(A), n(B), n(C), n(D), A*B \\ (C*D) < 0.";
/** Twenty pigeons in nineteen holes, in clauses that hide the groups. No search lives to see that they do not fit. */
const PIGEONS = `
  { in(1..20,1..19) }.
  placed(P) :- in(P,H).
  bad :- P = 1..20, not placed(P).
  { excused(1..2) }.
  bad :- in(P,H), in(Q,H), P < Q, excused(1).
  bad :- in(P,H), in(Q,H), P < Q, not excused(1).`;

test("a deadline ends each kind of work", async ({ call }) => {
  const ms = 300;
  const solve = (text: string, count = 1) => call("solve", { program: programOf(text), options: {}, count }, ms);
  const compare = (first: string, second: string, strong: boolean) =>
    call("compare", { program: programOf(first, second), first: "0.lp", second: "1.lp", strong }, ms);
  const endless: Record<string, () => Promise<Report>> = {
    grounding: () => solve(JOIN),
    search: () => solve(`${PIGEONS} :- bad.`),
    enumeration: () => solve("{ p(1..60) }. #show.", Number.MAX_SAFE_INTEGER),
    optimisation: () => solve(`${PIGEONS} :~ bad. [1]`),
    horizons: () => solve("#include <incmode>. #program check(t). :- query(t)."),
    explanation: () => call("explain", { program: programOf(`${PIGEONS} :- bad.`) }, ms),
    view: () => call("explain", { program: programOf(JOIN), view: "wellfounded" }, ms),
    comparison: () => compare(`${PIGEONS} :- bad.`, "bad. :- bad.", false),
    "strong comparison": () => compare(`${PIGEONS} :- bad.`, ":- 0 < 1.", true),
  };
  for (const [name, work] of Object.entries(endless)) {
    expect.soft(errorOf(await work())?.id, name).toBe("time-limit");
  }
  // A check is also bounded by counts, so only a deadline that passes at once comes first.
  const { messages } = await call("check", programOf("p(1..30000). { q(X) } :- p(X)."), 1);
  expect(messages.map(({ id }) => id)).toContain("partial-check");
});

const series = (length: number, item: (index: string, next: string) => string, separator = " ") =>
  Array.from({ length }, (_, index) => item(String(index), String(index + 1))).join(separator);

const nested = (depth: number, inner: string) => "f(".repeat(depth) + inner + ")".repeat(depth);

/** Puts a program with the atom a through each stage and analysis, and returns the texts of their errors. */
async function errorsOn(call: Call, program: Program): Promise<Set<string | undefined>> {
  const views: View[] = ["grounding", "wellfounded"];
  const other = { name: "other.lp", text: `${program.files[0]?.text ?? ""} :- a.` };
  const reports: Report[] = [
    await call("check", program),
    await call("solve", { program, options: {}, count: 1 }),
    await call("explain", { program, why: "a" }),
    await call("compare", {
      program: { files: [...program.files, other], roots: [] },
      first: "0.lp",
      second: other.name,
    }),
  ];
  for (const view of views) reports.push(await call("explain", { program, view }));
  return new Set(reports.map((report) => errorOf(report)?.text));
}

const deep: Record<string, Program> = {
  "a term at the limit": programOf(`a. d(1). p(${nested(195, "X")}) :- d(X). q(X) :- p(${nested(195, "X")}).`),
  "a computed term": programOf(`n(0,z). n(I+1,${nested(100, "X")}) :- n(I,X), I < 20. { m(X) } :- n(20,X). a :- m(X).`),
  "a chain of includes": programOf(
    '#include "1.lp".',
    ...series(98, (i) => `#include "${String(Number(i) + 2)}.lp".`, "\n").split("\n"),
    "a.",
  ),
  "a chain of constants": programOf(`${series(3000, (i, next) => `#const c${i} = c${next}.`)} a. p(c0).`),
  "a chain of rules": programOf(`p0. ${series(2000, (i, next) => `p${next} :- p${i}.`)} a :- p2000.`),
  "a long body": programOf(`p(1). a :- ${series(1000, (i) => `p(X${i})`, ", ")}.`),
};
for (const [name, program] of Object.entries(deep)) {
  test(`${name} fits on the stack`, async ({ call }) => {
    expect(await errorsOn(call, program)).toEqual(new Set([undefined]));
  });
}

test("a term that is too deep gets a message", async ({ call }) => {
  const message = new Set(["this term is nested more than 200 deep"]);
  expect(await errorsOn(call, programOf(`a. p(${nested(5000, "1")}).`))).toEqual(message);
  expect(await errorsOn(call, programOf(`a. p(${series(5000, (i) => i, "+")}).`))).toEqual(message);
  const constants = series(60, (i, next) => `#const c${i} = ${nested(100, `c${next}`)}.`);
  expect(await errorsOn(call, programOf(`${constants} a. p(c0).`))).toContain(
    "the value of constant c58 is nested more than 200 deep",
  );
});

test("a run that would take all memory is ended, and the next one works", async ({ playground }) => {
  // The support of each atom of a disjunction names all others, and no limit counts that.
  await playground.open("p(X) : X = 1..20000.", { view: { panel: "explain", view: "models" } });
  await expect(playground.panel).toContainText("used up the memory", { timeout: 120_000 });
  await playground.write("small.");
  await expect(playground.panel).toContainText("1 classical, 1 supported, 1 stable");
});

test("a run that overruns its deadline is ended, and the next one works", async ({ playground, page }) => {
  // Only the page's clock jumps, so the engine seems to ignore its own.
  await page.clock.install();
  await playground.open(`${PIGEONS} :- bad.`);
  await expect(page.getByRole("status").filter({ hasText: /^solving$/ })).toBeVisible();
  await page.clock.fastForward("02:00");
  await expect(playground.panel).toContainText("The run was ended at its time limit.");
  await playground.write("quick.");
  await expect(playground.atoms).toHaveText(["quick"]);
});

test("a conflict at the end of a long chain fits on the stack", async ({ playground, page }) => {
  await playground.open("{p(1..20000)}.\n:- p(I), not p(I+1), I<20000.\n:- not p(1).\n:- p(20000).");
  await expect(playground.verdict).toHaveText("No answer");
  await expect(page.getByRole("region", { name: "Conflict" })).toContainText(":- p(20000).", { timeout: 120_000 });
  await expect(playground.lit("conflict")).toContainText([
    ":- p(I), not p(I+1), I<20000.",
    ":- not p(1).",
    ":- p(20000).",
  ]);
});
