// Going to where a predicate is derived: from a list of all, or from its name in the editor.
import { useSignal } from "@preact/signals";
import type { Range } from "../engine/protocol.ts";
import { ask, useAnalysis } from "../shell/analysis.ts";
import { Outcome } from "../shell/Outcome.tsx";
import { reveal } from "../shell/spotlight.ts";
import { Dialog } from "../ui/controls.tsx";
import { Places } from "../ui/Messages.tsx";
import { notify } from "../ui/notices.ts";
import { workspace } from "../work/program.ts";

/** So many are listed. The filter finds the others. */
const MAX_LISTED = 100;

/** The open file counts even if it is not ticked. */
function programWith(file: string) {
  const program = workspace.peek();
  return { ...program, roots: [...new Set([...program.roots, file])] };
}

/** Goes to where the name at an offset is defined. From there it goes to the next such place. */
export async function goToDefinition(file: string, offset: number): Promise<void> {
  const asked = workspace.peek();
  const tell = (text: string) => notify({ topic: "go", tone: "info", text, of: "text" });
  try {
    const [target] = (await ask("targets", { program: programWith(file), at: { file, offset } })).targets;
    if (workspace.peek() !== asked) return;
    const ranges = target?.ranges ?? [];
    const isHere = (range: Range) => range.file === file && range.from <= offset && offset <= range.to;
    const next = ranges[ranges.findIndex(isHere) + 1] ?? ranges[0];
    if (next) reveal(next, true);
    else
      tell(
        target
          ? `No rule or fact of the ticked files derives ${target.name}.`
          : "No predicate or constant is named there.",
      );
  } catch (error) {
    tell((error as Error).message);
  }
}

export function GoTo({ file, onClose }: { file: string; onClose: () => void }) {
  const filter = useSignal("");
  const listing = useAnalysis("targets", { program: programWith(file) });
  const typed = filter.value.trim();
  // Enter takes the first, so "at" must list at/2 before cat/1.
  const found = (listing.result.value?.targets ?? [])
    .filter(({ name }) => name.includes(typed))
    .sort((a, b) => Number(b.name.startsWith(typed)) - Number(a.name.startsWith(typed)));
  function submit(event: Event) {
    event.preventDefault();
    const range = found[0]?.ranges[0];
    if (!range) return;
    reveal(range, true);
    onClose();
  }
  return (
    <Dialog title="Go to a predicate" onClose={onClose}>
      <form class="stack" onSubmit={submit}>
        <input
          type="search"
          class="code"
          aria-label="Name"
          placeholder="Name"
          autofocus
          autocapitalize="off"
          onInput={(event) => (filter.value = event.currentTarget.value)}
        />
      </form>
      <Outcome of={listing}>
        {() => (
          <ul class="plain stack" aria-label="Predicates and constants">
            {found.slice(0, MAX_LISTED).map(({ name, ranges }) => (
              <li key={name} class="row">
                <code>{name}</code> <Places ranges={ranges} onGo={onClose} />
              </li>
            ))}
            {found.length === 0 && <li class="muted">Nothing of that name is defined.</li>}
          </ul>
        )}
      </Outcome>
    </Dialog>
  );
}
