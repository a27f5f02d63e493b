import type { Fix } from "../engine/protocol.ts";
import { analyse } from "../shell/analysis.ts";
import { reveal } from "../shell/spotlight.ts";
import { program } from "../work/program.ts";
import { applyEdits } from "../work/undo.ts";

/** The syntax errors and likely mistakes of the program. */
export const checked = analyse("check", () => program.value);

/** Makes a fix of the findings, and puts the cursor after it. One of an earlier text is left, since its offsets are stale. */
export function applyFix(fix: Fix): void {
  if (!checked.fresh.peek()?.messages.some((message) => message.fix === fix)) return;
  applyEdits([fix]);
  reveal({ ...fix, from: fix.from + fix.insert.length }, true);
}
