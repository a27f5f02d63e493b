import { useSignal } from "@preact/signals";
import { Download, Plus, Trash2 } from "lucide-preact";
import { Dialog, IconButton } from "../ui/controls.tsx";
import { download } from "../ui/download.ts";
import * as shelf from "./shelf.ts";
import { blank, discard, open, workId } from "./store.ts";

const DATE = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });

/** The works on the shelf, to open or to delete. */
export function MyWork({ onClose }: { onClose: () => void }) {
  const entries = useSignal(shelf.entries());
  function remove(entry: shelf.Entry) {
    if (!confirm(`Delete “${titleOf(entry)}” from this browser for good?`)) return;
    discard(entry.id);
    entries.value = shelf.entries();
  }
  function begin() {
    open(blank);
    onClose();
  }
  return (
    <Dialog title="My work" onClose={onClose}>
      <p class="muted">
        What you change is kept in this browser as you type. To hand it in or take it along, save its files or share a
        link.
      </p>
      <ul class="plain shelf">
        {entries.value.map((entry) => (
          <li key={entry.id}>
            {"work" in entry ? <Openable entry={entry} onClose={onClose} /> : <Faulty entry={entry} />}
            <IconButton icon={Trash2} label={`Delete ${titleOf(entry)}`} onClick={() => remove(entry)} />
          </li>
        ))}
      </ul>
      {entries.value.length === 0 && <p>You have changed nothing yet.</p>}
      <div class="row">
        <button class="primary" onClick={begin}>
          <Plus /> New program
        </button>
      </div>
    </Dialog>
  );
}

const titleOf = (entry: shelf.Entry) => ("work" in entry ? entry.work.title || blank.title : "Unreadable work");

function Openable({ entry, onClose }: { entry: Extract<shelf.Entry, { work: unknown }>; onClose: () => void }) {
  function choose() {
    open(entry.work, entry);
    onClose();
  }
  return (
    <button class="quiet entry" onClick={choose}>
      <span class="row">
        {titleOf(entry)}
        {entry.id === workId.value && <span class="badge info">open</span>}
        {shelf.refused.value.has(entry.id) && <span class="badge warning">not saved</span>}
      </span>
      <span class="muted small">
        {entry.work.files.map((file) => file.name).join(", ")}
        {entry.made.getTime() > 0 && ` · begun ${DATE.format(entry.made)}`}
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
