import { useSignal } from "@preact/signals";
import { Download, Plus, Trash2, Upload } from "lucide-preact";
import { useRef } from "preact/hooks";
import { focusEditor } from "../shell/spotlight.ts";
import { Callout, Dialog, IconButton } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import { exportWorks, importWorks } from "./archive.ts";
import type { Work } from "./format.ts";
import * as shelf from "./shelf.ts";
import { blank, discard, open, workId } from "./store.ts";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The works on the shelf, to open, delete, export or import. */
export function MyWork({ onClose }: { onClose: () => void }) {
  const entries = useSignal(shelf.entries());
  const imported = useSignal<Awaited<ReturnType<typeof importWorks>>>();
  const picker = useRef<HTMLInputElement>(null);
  async function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    const [file] = input.files ?? [];
    // The same file can then be chosen again.
    input.value = "";
    if (file) imported.value = await importWorks(file);
    entries.value = shelf.entries();
  }
  function remove(entry: shelf.Entry) {
    if (!confirm(`Delete “${titleOf(entry)}” from this browser for good?`)) return;
    discard(entry.id);
    entries.value = shelf.entries();
  }
  function begin() {
    open(blank);
    focusEditor();
    onClose();
  }
  return (
    <Dialog title="My work" onClose={onClose}>
      <p class="muted">
        Your works are saved as you type, but only in this browser on this computer.{" "}
        {location.protocol === "file:"
          ? "If you move this page’s file or download it again, they may not follow."
          : `They belong to the site ${location.host}.`}{" "}
        A browser may also delete them, as Safari does after a week without a visit. Export them to keep them safe.
      </p>
      <div class="row">
        <button class="primary" onClick={begin}>
          <Plus /> New program
        </button>
        <button disabled={entries.value.length === 0} onClick={exportWorks}>
          <Download /> Export all
        </button>
        <button onClick={() => picker.current?.click()}>
          <Upload /> Import
        </button>
        <input ref={picker} type="file" hidden onChange={(event) => void pick(event)} />
      </div>
      {imported.value && <Callout tone={imported.value.tone}>{imported.value.text}</Callout>}
      <ul class="plain shelf">
        {entries.value.map((entry) => (
          <li key={entry.id}>
            {"work" in entry ? <Openable entry={entry} onClose={onClose} /> : <Faulty entry={entry} />}
            <IconButton icon={Trash2} label={`Delete ${titleOf(entry)}`} onClick={() => remove(entry)} />
          </li>
        ))}
      </ul>
      {entries.value.length === 0 && (
        <p>
          No work is saved here. If you miss yours, open the playground where you made them, export them, and import
          them here.
        </p>
      )}
    </Dialog>
  );
}

const titleOf = (entry: shelf.Entry) => ("work" in entry ? entry.work.title || blank.title : "Unreadable work");

/** It skips lines that have only the marks of a comment. */
const firstLineOf = ({ files }: Work) =>
  files
    .flatMap(({ text }) => text.split("\n", 20))
    .find((line) => /[^%*\s]/.test(line))
    ?.slice(0, 200);

function Openable({ entry, onClose }: { entry: Extract<shelf.Entry, { work: unknown }>; onClose: () => void }) {
  const time = shelf.changedAt(entry);
  function choose() {
    open(entry.work, entry);
    onClose();
  }
  return (
    <button class="quiet entry" onClick={choose}>
      <span class="row">
        {titleOf(entry)}
        {entry.work.copy && <span class="badge">copy</span>}
        {entry.id === workId.value && <span class="badge info">open</span>}
        {shelf.refused.value.has(entry.id) && <span class="badge warning">not saved</span>}
      </span>
      <span class="code">{firstLineOf(entry.work)}</span>
      <span class="muted small">
        {entry.work.files.map((file) => file.name).join(", ")}
        {time > 0 && ` · ${entry.work.changed ? "changed" : "begun"} ${DATE.format(time)}`}
      </span>
    </button>
  );
}

function Faulty({ entry }: { entry: Extract<shelf.Entry, { fault: unknown }> }) {
  return (
    <>
      <div class="entry">
        {titleOf(entry)}
        <span class="muted small">It {entry.fault}.</span>
      </div>
      <IconButton icon={Download} label="Save what is left of it" onClick={() => download("work.json", entry.text)} />
    </>
  );
}
