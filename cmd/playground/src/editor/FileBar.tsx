import { useSignal } from "@preact/signals";
import { Crosshair, Download, FilePlus2, FolderOpen, Pencil, Redo2, Trash2, Undo2 } from "lucide-preact";
import { useRef } from "preact/hooks";
import { focusEditor, lights } from "../shell/spotlight.ts";
import { Callout, Dialog } from "../ui/controls.tsx";
import { Menu } from "../ui/Menu.tsx";
import {
  addFile,
  changeFile,
  deleteFile,
  faultOfName,
  freeName,
  openFile,
  openName,
  renameFile,
} from "../work/files.ts";
import type { File } from "../work/format.ts";
import { files } from "../work/store.ts";
import { retrace } from "../work/undo.ts";
import { checked } from "./check.ts";
import { openFiles, saveOpenFile } from "./disk.ts";
import { GoTo } from "./GoTo.tsx";

export function FileBar() {
  const dialog = useSignal<"new" | "rename" | "go">();
  const picker = useRef<HTMLInputElement>(null);
  const { name } = openFile.value;
  const close = () => (dialog.value = undefined);
  function begin(next: string) {
    addFile({ name: next, text: "" });
    focusEditor();
  }
  function pick({ currentTarget: input }: { currentTarget: HTMLInputElement }) {
    void openFiles([...(input.files ?? [])]);
    // The same file can then be chosen again.
    input.value = "";
  }
  return (
    <div class="bar">
      <ul class="plain files" aria-label="Files">
        {files.value.map((file) => (
          <FileTab key={file.name} file={file} />
        ))}
      </ul>
      <Menu
        label="File"
        items={[
          { icon: FilePlus2, label: "New file", run: () => (dialog.value = "new") },
          { icon: FolderOpen, label: "Open files", run: () => picker.current?.click() },
          { icon: Download, label: `Save ${name}`, run: saveOpenFile },
          { icon: Crosshair, label: "Go to a predicate", run: () => (dialog.value = "go") },
          { icon: Undo2, label: `Undo in ${name}`, run: () => retrace("undo", name) },
          { icon: Redo2, label: `Redo in ${name}`, run: () => retrace("redo", name) },
          { icon: Pencil, label: `Rename ${name}`, run: () => (dialog.value = "rename") },
          { icon: Trash2, label: `Delete ${name}`, run: () => deleteFile(openFile.value) },
        ]}
      />
      <input ref={picker} type="file" multiple hidden onChange={pick} />
      {dialog.value === "go" && <GoTo file={name} onClose={close} />}
      {dialog.value === "new" && (
        <Naming title="New file" verb="Add" suggestion={freeName("program.lp")} onName={begin} onClose={close} />
      )}
      {dialog.value === "rename" && (
        <Naming
          title={`Rename ${name}`}
          verb="Rename"
          suggestion={name}
          onName={(next) => renameFile(name, next)}
          onClose={close}
        />
      )}
    </div>
  );
}

function FileTab({ file: { name, off } }: { file: File }) {
  const isOpen = name === openFile.value.name;
  const light = lights.value.find(({ ranges }) => ranges?.some((range) => range.file === name));
  const hasError = checked.result.value?.messages.some(
    ({ severity, range }) => severity === "error" && range?.file === name,
  );
  const [tone, news] = hasError ? ["conflict", "has an error"] : [light?.tone, "has marked rules"];
  return (
    <li class={isOpen ? "tab current" : "tab"}>
      <label title="Ticked files make up the program">
        <input
          type="checkbox"
          aria-label={`${name} takes part`}
          checked={!off}
          onChange={() => changeFile(name, { off: off ? undefined : true })}
        />
      </label>
      <button class="quiet" aria-current={isOpen} onClick={() => (openName.value = name)}>
        {name}
      </button>
      {tone && <span class={`dot dot-${tone}`} role="img" aria-label={`${name} ${news}`} title={news} />}
    </li>
  );
}

interface NamingProps {
  title: string;
  verb: string;
  suggestion: string;
  onName: (name: string) => void;
  onClose: () => void;
}

function Naming({ title, verb, suggestion, onName, onClose }: NamingProps) {
  const name = useSignal(suggestion);
  const fault = useSignal<string>();
  function submit(event: Event) {
    event.preventDefault();
    const next = name.value.trim();
    fault.value = next === suggestion ? undefined : faultOfName(next);
    if (fault.value) return;
    onName(next);
    onClose();
  }
  return (
    <Dialog title={title} onClose={onClose}>
      <form class="row" onSubmit={submit}>
        <label>
          Name
          <input
            class="code"
            autofocus
            autocapitalize="off"
            spellcheck={false}
            value={name}
            onFocus={(event) => event.currentTarget.select()}
            onInput={(event) => (name.value = event.currentTarget.value)}
          />
        </label>
        <button class="primary">{verb}</button>
      </form>
      {fault.value && <Callout tone="error">{fault.value}</Callout>}
    </Dialog>
  );
}
