// Turns the rows of a table into a file of facts.
import { useSignal } from "@preact/signals";
import type { RecordsRequest, Sheet } from "../engine/protocol.ts";
import { useAnalysis } from "../shell/analysis.ts";
import { Outcome } from "../shell/Outcome.tsx";
import { focusEditor } from "../shell/spotlight.ts";
import { Checkbox, count, Dialog, Select } from "../ui/controls.tsx";
import { Messages } from "../ui/Messages.tsx";
import type { File } from "../work/format.ts";
import { openProgram, waitingTables } from "./disk.ts";

/** So many lines show how the table is read. */
const PREVIEW = 6;

/** Returns the first word of a file's name, as "staff" for "Staff (1).csv". */
const suggestionFor = (name: string) => /^[a-z]\w*/.exec(name.toLowerCase())?.[0] ?? "row";

function linesOf({ hasHeader, columns, facts }: Sheet, { name, without = [] }: RecordsRequest): string[] {
  const headings = columns.filter((_, index) => !without.includes(index));
  const legend = `% ${name}/${headings.length}: ${headings.join(", ").replace(/\s+/g, " ")}`;
  return [...(hasHeader ? [legend] : []), ...facts.map((fact) => `${fact}.`)];
}

export function Records() {
  const [table, ...rest] = waitingTables.value;
  return table ? <Reading key={table} table={table} onClose={() => (waitingTables.value = rest)} /> : null;
}

function Reading({ table, onClose }: { table: File; onClose: () => void }) {
  const name = useSignal(suggestionFor(table.name));
  const hasHeader = useSignal<boolean>();
  const without = useSignal<number[]>([]);
  const request = { text: table.text, name: name.value.trim(), hasHeader: hasHeader.value, without: without.value };
  const reading = useAnalysis("readRecords", request);
  const known = reading.result.value?.sheet;
  const ready = reading.fresh.value?.failed ? undefined : reading.fresh.value?.sheet;
  function submit(event: Event) {
    event.preventDefault();
    if (!ready) return;
    // The encoding may have the table's name too, as in roster.lp and roster.csv.
    openProgram({ name: `${table.name}.lp`, text: `${linesOf(ready, request).join("\n")}\n` });
    focusEditor();
    onClose();
  }
  function tick(column: number, isOn: boolean) {
    without.value = isOn ? without.value.filter((other) => other !== column) : [...without.value, column];
  }
  return (
    <Dialog title={`Read ${table.name}`} onClose={onClose}>
      <p class="muted">Each row becomes a fact in a new file, with an argument for each ticked column.</p>
      <form class="stack" onSubmit={submit}>
        <div class="row wide">
          <label class="muted">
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
          <FirstRow hasHeader={hasHeader.value ?? known?.hasHeader} onChange={(has) => (hasHeader.value = has)} />
        </div>
        <div class="row wide" role="group" aria-label="Columns">
          {known?.columns.map((heading, column) => (
            <Checkbox key={column} checked={!without.value.includes(column)} onChange={(isOn) => tick(column, isOn)}>
              {heading}
            </Checkbox>
          ))}
        </div>
        <Outcome of={reading}>
          {({ sheet, messages }, asked) => (
            <>
              <pre class="card">{linesOf(sheet, asked).slice(0, PREVIEW).join("\n")}</pre>
              <Messages messages={messages} />
            </>
          )}
        </Outcome>
        <div class="row">
          <button class="primary" aria-disabled={!ready}>
            Add {ready ? count(ready.facts.length, "fact") : "the facts"}
          </button>
        </div>
      </form>
    </Dialog>
  );
}

function FirstRow({ hasHeader, onChange }: { hasHeader?: boolean; onChange: (hasHeader: boolean) => void }) {
  const open = hasHeader === undefined ? [["undefined", "choose"] as const] : [];
  return (
    <Select
      label="The first row is"
      value={String(hasHeader)}
      options={[...open, ["true", "headings"], ["false", "a record"]]}
      onChange={(value) => onChange(value === "true")}
    />
  );
}
