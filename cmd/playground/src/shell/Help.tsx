import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { COST_MODES, MODES } from "../answers/Modes.tsx";
import { VIEWS } from "../explain/ExplainPanel.tsx";
import { Dialog } from "../ui/controls.tsx";
import { panels } from "./panels.ts";

const KEYS: [string, string][] = [
  ["Ctrl+Enter", "Run again"],
  ["Ctrl+.", "Stop"],
  ["Ctrl+S", "Save the open file"],
  ["Ctrl+Z", "Undo: in the editor the last change to its file, elsewhere the last to any"],
  ["Ctrl+Shift+Z", "Redo"],
  ["Tab", "Go to the next control, also out of the editor"],
  ["Ctrl+/", "In the editor: comment lines out, or back in"],
  ["Ctrl+F", "In the editor: find and replace"],
  ["Ctrl+Alt+]", "In the editor: unfold all comments"],
  ["F8", "In the editor: go to the next finding"],
  ["F12", "In the editor: go to where the predicate is derived. Ctrl+click does too"],
  ["Arrows", "Move on the grid, among atoms and among tabs"],
  ["Delete", "On the grid: remove the clue"],
  ["Ctrl+V", "Outside the editor: paste a whole puzzle"],
];

export function Help({ onClose }: { onClose: () => void }) {
  const licences = useSignal("");
  return (
    <Dialog title="Help" class="help" onClose={onClose}>
      <p>
        Write an answer set program in clingo’s language. The ticked files are solved together as you type. Choose an
        atom or a cell to see why it holds. All of it runs in this page, and nothing leaves your computer.
      </p>
      <Terms title="Tabs" terms={panels.map(({ title, help }) => [title, help])} />
      <Terms title="Find" terms={MODES.map(([, name, help]) => [name, help])} />
      <Terms title="Costs" terms={COST_MODES.map(([, name, help]) => [name, help])} />
      <Terms title="Views under Explain" terms={Object.values(VIEWS)} />
      <Terms title="Keys" terms={KEYS.map(([key, effect]) => [<kbd>{key}</kbd>, effect])} />
      <p class="muted small">On a Mac, ⌘ stands for Ctrl.</p>
      <details onToggle={() => (licences.value = readLicences())}>
        <summary>Licences of the software in this page</summary>
        <pre class="licences">{licences}</pre>
      </details>
    </Dialog>
  );
}

function Terms({ title, terms }: { title: string; terms: [ComponentChildren, string][] }) {
  return (
    <>
      <h3>{title}</h3>
      <dl class="terms">
        {terms.map(([term, meaning]) => (
          <>
            <dt>{term}</dt>
            <dd>{meaning}</dd>
          </>
        ))}
      </dl>
    </>
  );
}

function readLicences(): string {
  const notices = document.getElementById("licences")?.textContent;
  return JSON.parse(notices ?? "") as string;
}
