import { analyse } from "../shell/analysis.ts";
import { program } from "../work/program.ts";

/** The syntax errors and likely mistakes of the program. */
export const checked = analyse("check", () => program.value);
