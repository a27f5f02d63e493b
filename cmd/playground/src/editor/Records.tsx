// Turns the rows of a table into a file of facts.
import { useSignal } from "@preact/signals";
import type { Records as Result } from "../engine/protocol.ts";
import { useAnalysis } from "../shell/analysis.ts";
import { Outcome } from "../shell/Outcome.tsx";
import { Checkbox, count, Dialog } from "../ui/controls.tsx";
import { Messages } from "../ui/Messages.tsx";
import type { File } from "../work/format.ts";
import { openProgram, waitingTables } from "./disk.ts";

/** So many lines show how the table is read. */
const PREVIEW = 6;

const stemOf = (name: string) => name.replace(/\.\w+$/, "");

/** Returns the first word of a file's name, as "staff" for "Staff (1).csv". */
const suggestionFor = (name: string) => /^[a-z]\w*/.exec(stemOf(name).toLowerCase())?.[0] ?? "row";

function linesOf({ predicate, headings, facts }: Result): string[] {
  const legend = `% ${predicate}: ${headings.join(", ").replace(/\s+/g, " ")}`;
  return [...(headings.length > 0 ? [legend] : []), ...facts.map((fact) => `${fact}.`)];
}

export function Records() {
  const [table, ...rest] = waitingTables.value;
  return table ? <Reading key={table} table={table} onClose={() => (waitingTables.value = rest)} /> : null;
}

function Reading({ table, onClose }: { table: File; onClose: () => void }) {
  const name = useSignal(suggestionFor(table.name));
  const hasHeader = useSignal<boolean>();
  const reading = useAnalysis("readRecords", { text: table.text, name: name.value.trim(), hasHeader: hasHeader.value });
  const records = reading.fresh.value?.failed ? undefined : reading.fresh.value;
  function submit(event: Event) {
    event.preventDefault();
    if (!records) return;
    openProgram({ name: `${stemOf(table.name)}.lp`, text: `${linesOf(records).join("\n")}\n` });
    onClose();
  }
  return (
    <Dialog title={`Read ${table.name}`} onClose={onClose}>
      <p class="muted">Each row becomes a fact, in a new file.</p>
      <form class="stack" onSubmit={submit}>
        <div class="row wide">
          <label>
            Predicate
            <input
              class="code"
              size={12}
              autofocus
              autocapitalize="off"
              spellcheck={false}
              value={name}
              onInput={(event) => (name.value = event.currentTarget.value)}
            />
          </label>
          <Checkbox
            checked={hasHeader.value ?? Boolean(reading.result.value?.headings.length)}
            onChange={(on) => (hasHeader.value = on)}
          >
            The first row has headings
          </Checkbox>
        </div>
        <Outcome of={reading}>
          {(result) => (
            <>
              <pre class="card">{linesOf(result).slice(0, PREVIEW).join("\n")}</pre>
              <Messages messages={result.messages} />
            </>
          )}
        </Outcome>
        <div class="row">
          <button class="primary" aria-disabled={!records}>
            Add {records ? count(records.facts.length, "fact") : "the facts"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}
