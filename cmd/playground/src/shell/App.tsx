import { signal, useSignalEffect } from "@preact/signals";
import { useEffect } from "preact/hooks";
import { retraceAfterClues } from "../answers/clues.ts";
import { openFiles, saveOpenFile } from "../editor/disk.ts";
import { ProgramPane } from "../editor/ProgramPane.tsx";
import { Records } from "../editor/Records.tsx";
import { work } from "../work/store.ts";
import { directionOf } from "../work/undo.ts";
import { isTyping, runAgain, stopAll } from "./analysis.ts";
import { Divider, editorShare } from "./Divider.tsx";
import { Header } from "./Header.tsx";
import { Notices } from "./Notices.tsx";
import { Results } from "./Results.tsx";
import { RunBar } from "./RunBar.tsx";
import { revealed } from "./spotlight.ts";
import "./shell.css";

/** A phone has room for one pane. The bar that chooses it also has the buttons to stop and run. */
const side = signal<"Program" | "Results">("Results");
const isDragging = signal(false);

const SHORTCUTS: Partial<Record<string, () => void>> = { Enter: runAgain, ".": stopAll, s: saveOpenFile };

/** The editor undoes in its own file, and a field in itself. */
function historyShortcut(event: KeyboardEvent): (() => void) | undefined {
  const direction = directionOf(event);
  if (!direction || isTyping() || document.querySelector("dialog[open]")) return undefined;
  return () => retraceAfterClues(direction);
}

function press(event: KeyboardEvent): void {
  const shortcut = event.ctrlKey || event.metaKey ? (SHORTCUTS[event.key] ?? historyShortcut(event)) : undefined;
  if (!shortcut) return;
  event.preventDefault();
  shortcut();
}

function drag(event: DragEvent): void {
  if (!event.dataTransfer?.types.includes("Files")) return;
  // Left alone, the browser would leave the page for the file.
  event.preventDefault();
  isDragging.value = event.type === "dragover";
  if (event.type === "drop") void openFiles([...event.dataTransfer.files]);
}

export function App() {
  useEffect(() => {
    addEventListener("keydown", press);
    return () => removeEventListener("keydown", press);
  }, []);
  useSignalEffect(() => {
    if (revealed.value?.focus) side.value = "Program";
  });
  useSignalEffect(() => {
    document.title = `${work.value.title} · gringo-lite playground`;
  });
  return (
    <div class={isDragging.value ? "app dragging" : "app"} onDragOver={drag} onDragLeave={drag} onDrop={drag}>
      <Header />
      <Notices />
      <Records />
      <main data-side={side.value} style={{ "--editor-share": `${editorShare.value}%` }}>
        <ProgramPane />
        <Divider />
        <Results />
      </main>
      <nav class="sides" aria-label="Panes">
        {(["Program", "Results"] as const).map((name) => (
          <button key={name} class="quiet" aria-pressed={side.value === name} onClick={() => (side.value = name)}>
            {name}
          </button>
        ))}
        <RunBar />
      </nav>
    </div>
  );
}
