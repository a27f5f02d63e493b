// What a search has found, in words that say which answers it speaks of.
import type { Solved, SolveOptions } from "../engine/protocol.ts";
import { count, type Tone } from "../ui/controls.tsx";

/** The options are those that were sent for this result. It is undefined if the search has found nothing to say. */
export function headlineOf(result: Solved, options: SolveOptions): [Tone, string] | undefined {
  const { status, answers, exhausted, more, priorities, projects } = result;
  const within = options.bound && priorities.length > 0 && options.costs !== "ignore" ? " within the bound" : "";
  if (status === "unsatisfiable")
    return ["error", answers.length > 0 ? "No answer at the last horizon" : `No answer${within}`];
  if (answers.length === 0) return result.failed ? ["error", "No result"] : undefined;

  const isOptimal = answers.every((answer) => answer.optimal);
  const isProvisional = answers.some((answer) => answer.provisional);
  if (options.consequences) {
    const which = options.consequences === "brave" ? "some" : "every";
    const among = projects ? ", among the facts and the atoms of #project" : "";
    const words = `True in ${which} ${isOptimal ? "optimal answer" : `answer${within}`}${among}`;
    return isProvisional ? ["warning", `${words}: an estimate`] : ["good", words];
  }
  if (isProvisional) return ["warning", "An answer, not proved optimal"];
  if (isOptimal && !more && options.costs === "opt") return ["good", "An optimal answer"];
  const noun = `${isOptimal ? "optimal " : ""}${options.project ? "projected " : ""}answer`;
  const number = count(answers.length, noun) + (isOptimal ? "" : within);
  if (!exhausted) return ["good", `At least ${number}`];
  return ["good", answers.length === 1 ? `Exactly ${number}` : number];
}
