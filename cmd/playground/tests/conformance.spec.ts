// The built file must give what the command line gives on its conformance cases, whose README has their form.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import type { Answer, Consequences, CostMode, File, Solved, SolveRequest } from "../src/engine/protocol.ts";
import { expect } from "./playground.ts";
import { test } from "./worker.ts";

const CASES = join(import.meta.dirname, "../../gringo-lite/testdata/conformance");

const FLAGS = {
  models: { type: "string", short: "n" },
  const: { type: "string", short: "c", multiple: true },
  warn: { type: "string", short: "W" },
  "enum-mode": { type: "string", short: "e" },
  "opt-mode": { type: "string" },
  project: { type: "boolean" },
} as const;

const VERDICTS = {
  satisfiable: "SATISFIABLE",
  unsatisfiable: "UNSATISFIABLE",
  optimum: "OPTIMUM FOUND",
  unknown: "UNKNOWN",
};

/** Returns the request that stands for the arguments of a case, and whether these turn warnings off. */
function requestOf(file: File, included: File[]): [SolveRequest, boolean] {
  const line = /^% args:(.*)/.exec(file.text)?.[1] ?? "0";
  const args = (line.match(/'[^']*'|\S+/g) ?? []).map((arg) => arg.replaceAll("'", ""));
  const { values, positionals } = parseArgs({ args, options: FLAGS, allowPositionals: true });
  const constants = (values.const ?? []).map((definition) => {
    const at = definition.indexOf("=");
    return { name: definition.slice(0, at), value: definition.slice(at + 1) };
  });
  const [costs, ...bound] = values["opt-mode"]?.split(",") ?? [];
  const options = {
    costs: costs as CostMode | undefined,
    bound: bound.map(Number),
    consequences: values["enum-mode"] as Consequences | undefined,
    project: values.project ? ("auto" as const) : undefined,
  };
  const count = Number(values.models ?? positionals[0] ?? 1) || Number.MAX_SAFE_INTEGER;
  return [
    { program: { files: [file, ...included], roots: [file.name], constants }, options, count },
    values.warn === "none",
  ];
}

function rowOf({ atoms, cost }: Answer, { options }: SolveRequest): string {
  const set = `{${[...new Set(atoms)].sort().join(" ")}}`;
  if (options.consequences) return `consequences ${set}`;
  if (!cost?.length) return set;
  return `${(options.costs ?? "opt") === "opt" ? "optimum " : ""}${set} cost ${cost.join(" ")}`;
}

/** Returns the lines that a file of results would have, but for the exit code. */
function rowsOf({ status, answers, messages }: Solved, request: SolveRequest, isQuiet: boolean): string[] {
  const lastCall = answers.filter(({ horizon }) => horizon === answers.at(-1)?.horizon);
  const warned = messages.filter(({ severity }) => severity === "warning");
  const warnings = new Set(warned.map(({ range }) => `warns on line ${String(range?.line)}`));
  return [VERDICTS[status], ...lastCall.map((answer) => rowOf(answer, request)), ...(isQuiet ? [] : warnings)];
}

function expectError({ failed, messages }: Solved, recorded: string, name: string) {
  const line = Number(recorded.split(" ").at(-1));
  const ours = expect.soft(failed && messages[0]?.range?.line, name);
  if (recorded.startsWith("syntax")) ours.toBeLessThanOrEqual(line);
  else ours.toBe(line);
}

test("gives the command line's results on the conformance cases", async ({ call }) => {
  const paths = readdirSync(CASES, { recursive: true, encoding: "utf8" });
  const read = (name: string) => ({ name, text: readFileSync(join(CASES, name), "utf8") });
  const included = paths.filter((path) => path.endsWith(".inc")).map(read);
  const cases = paths.filter((path) => path.endsWith(".lp")).map(read);
  expect(cases).not.toHaveLength(0);
  for (const file of cases) {
    const [exit, ...recorded] = read(file.name.replace(/lp$/, "out")).text.trim().split("\n");
    const [request, isQuiet] = requestOf(file, included);
    const solved = await call("solve", request);
    if (exit === "exit 65") {
      expectError(solved, recorded[0] ?? "", file.name);
      continue;
    }
    const rows = rowsOf(solved, request, isQuiet);
    // Any one of the optimal answers will do.
    const hasOptimum = rows.some((row) => row.startsWith("optimum"));
    const wanted = recorded.filter((row) => !row.startsWith("optimum") || !hasOptimum || rows.includes(row));
    expect.soft(rows.sort(), file.name).toEqual(wanted.sort());
    expect.soft(solved.exhausted, `${file.name} is exhausted`).toBe(exit !== "exit 10");
  }
});
