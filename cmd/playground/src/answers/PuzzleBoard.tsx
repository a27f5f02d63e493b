// The grid of a puzzle: it shows the answer, and takes the clues.
import { signal, useSignal } from "@preact/signals";
import { ClipboardPaste, Delete, Eraser, Redo2, Undo2 } from "lucide-preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Forced, Position, Puzzle } from "../engine/protocol.ts";
import { Board, keyOf, textsOf, type Square } from "../grid/Board.tsx";
import { isTyping, useAnalysis } from "../shell/analysis.ts";
import { Callout, Dialog, IconButton } from "../ui/controls.tsx";
import { rove } from "../ui/roving.ts";
import { program } from "../work/program.ts";
import { canRedo, canUndo } from "../work/undo.ts";
import { chooseCell, chosenCell } from "./chosen.ts";
import { clearClues, complain, importClues, puzzling, retraceAfterClues, setClue } from "./clues.ts";
import { isCurrent, isStale, priorities, shownAnswer } from "./solving.ts";

/** Keys that follow each other within this many milliseconds make one value, such as 12. */
const ONE_VALUE = 1500;
/** More buttons than this are slower than typing. */
const MAX_KEYPAD = 36;

const KINDS = {
  clue: "A fact of the puzzle",
  forced: "The same in all solutions",
  open: "Differs among the solutions",
};

function squares(puzzle: Puzzle, forced: Forced | undefined): (position: Position) => Square {
  const grid = shownAnswer.value?.grid;
  const values = textsOf(grid?.predicate === puzzle.predicate ? grid.cells : []);
  const forcedValues = textsOf(forced?.cells);
  const isKnown = forced?.solutions === "unique" || forced?.solutions === "several";
  const clues = new Map<string, Set<string>>();
  for (const clue of puzzle.clues) clues.set(keyOf(clue), new Set(clues.get(keyOf(clue))).add(clue.value));
  return (position) => {
    const key = keyOf(position);
    const clue = [...(clues.get(key) ?? [])].join(" ");
    const text = values.get(key) ?? "";
    if (!clue) return { text, kind: isKnown ? (forcedValues.has(key) ? "forced" : "open") : undefined };
    // A faulty encoding may not keep a clue.
    const isOverruled =
      isCurrent.value && !puzzling.running.value && text !== "" && text.replace(/^"(.*)"$/, "$1") !== clue;
    return isOverruled ? { text, corner: { text: clue, name: "against the clue" } } : { text: clue, kind: "clue" };
  };
}

/** Takes what is pasted outside a field as clues, in whichever form the answers are shown. */
export function usePastedClues(puzzle: Puzzle | undefined): void {
  useLayoutEffect(() => {
    function paste(event: ClipboardEvent) {
      const position = chosenCell.peek();
      if (!puzzle || isTyping() || document.querySelector("dialog[open]")) return;
      event.preventDefault();
      const text = event.clipboardData?.getData("text") ?? "";
      if (!puzzle.values.includes(text.trim())) void importClues(text).then(complain);
      else if (position) setClue({ row: position.row, column: position.column, value: text.trim() });
      else complain("choose a cell for a single value.");
    }
    // A browser sends the event to the selected text, and not to what has the focus.
    document.addEventListener("paste", paste, true);
    return () => document.removeEventListener("paste", paste, true);
  }, [puzzle]);
}

export function PuzzleBoard({ puzzle }: { puzzle: Puzzle }) {
  const forcing = useAnalysis("forced", program.value);
  const typed = useRef({ key: "", text: "", time: 0 });
  const hint = useSignal("");
  const isPasting = useSignal(false);

  function press(position: Position, event: KeyboardEvent) {
    const isBlank = ["Delete", "Backspace", " ", ".", "_"].includes(event.key);
    if (event.ctrlKey || event.metaKey || event.altKey || (event.key.length > 1 && !isBlank)) return;
    event.preventDefault();
    const last = typed.current;
    const goesOn = last.key === keyOf(position) && Date.now() - last.time < ONE_VALUE;
    const begins = (text: string) =>
      puzzle.values.length === 0 || puzzle.values.some((value) => value.startsWith(text));
    const text = isBlank
      ? ""
      : ([goesOn ? last.text + event.key : event.key, event.key].find(begins) ?? (event.key === "0" ? "" : undefined));
    hint.value = text === undefined ? `No value of this puzzle begins with ${event.key}.` : "";
    if (text === undefined) return;
    typed.current = { key: keyOf(position), text, time: Date.now() };
    const candidates = puzzle.values.filter((value) => value.startsWith(text));
    if (text === "" || candidates.length === 0 || candidates.includes(text)) setClue({ ...position, value: text });
    else if (candidates.length === 1) setClue({ ...position, value: candidates.join("") });
    else hint.value = `${text}…`;
  }

  const forced = forcing.result.value;
  const isUnknown = !forcing.running.value && !forced?.solutions;
  const advice = isUnknown ? "Which cells are forced is not known." : "Choose a cell and type to set its clue.";
  return (
    <div class="stack puzzle">
      <div class="pinned" aria-busy={forcing.running.value || isStale.value}>
        <Board
          frame={puzzle}
          label="Puzzle"
          squareAt={squares(puzzle, forced)}
          chosen={chosenCell.value}
          onChoose={chooseCell}
          onKey={press}
        />
      </div>
      <ul class="plain row wide legend small" aria-label="Legend">
        {Object.entries(KINDS).map(([kind, meaning]) => (
          <li key={kind} title={meaning}>
            <span class={`sample ${kind}`} aria-hidden="true">
              5
            </span>{" "}
            {kind}
          </li>
        ))}
        {priorities.value.length > 0 && <li>among the optimal answers</li>}
      </ul>
      <Keypad puzzle={puzzle} />
      <div class="row">
        <button onClick={() => (isPasting.value = true)}>
          <ClipboardPaste /> Paste clues
        </button>
        <button onClick={clearClues}>
          <Eraser /> Clear clues
        </button>
      </div>
      <div class="row hint">
        <p class="muted small" role="status">
          {hint.value || advice}
        </p>
        <IconButton
          icon={Undo2}
          label="Undo the last change"
          disabled={!canUndo.value}
          onClick={() => retraceAfterClues("undo")}
        />
        <IconButton icon={Redo2} label="Redo" disabled={!canRedo.value} onClick={() => retraceAfterClues("redo")} />
      </div>
      {isPasting.value && <PasteClues onClose={() => (isPasting.value = false)} />}
    </div>
  );
}

/** The values as buttons, for a screen without keys. */
function Keypad({ puzzle }: { puzzle: Puzzle }) {
  const { row = "", column = "" } = chosenCell.value ?? {};
  const isOff = !puzzle.rows.includes(row) || !puzzle.columns.includes(column);
  if (puzzle.values.length > MAX_KEYPAD) return null;
  return (
    <div class="keypad" role="toolbar" aria-label="Clue of the chosen cell" onKeyDown={rove}>
      {[...puzzle.values, ""].map((value, index) => (
        <button
          key={value}
          disabled={isOff}
          tabIndex={index === 0 ? 0 : -1}
          aria-label={value ? `Set the clue ${value}` : "Remove the clue"}
          onClick={() => setClue({ row, column, value })}
        >
          {value || <Delete />}
        </button>
      ))}
    </div>
  );
}

/** A table that was typed outlasts the dialog, which one click beside it closes. */
const table = signal("");

function PasteClues({ onClose }: { onClose: () => void }) {
  const fault = useSignal<string>();
  async function submit(event: Event) {
    event.preventDefault();
    fault.value = await importClues(table.value);
    if (fault.value) return;
    table.value = "";
    onClose();
  }
  return (
    <Dialog title="Paste clues" onClose={onClose}>
      <p class="muted">
        Cells from a spreadsheet, CSV, a grid of text, or all cells on one line. A blank is <code>.</code> or nothing.
        So are <code>0</code>, <code>*</code>, <code>?</code> and <code>x</code>, unless a cell can hold them.
      </p>
      <form class="stack" onSubmit={(event) => void submit(event)}>
        <textarea
          aria-label="Table"
          rows={11}
          wrap="off"
          required
          autofocus
          spellcheck={false}
          value={table}
          onInput={(event) => (table.value = event.currentTarget.value)}
        />
        {fault.value && <Callout tone="error">The clues are unchanged: {fault.value}</Callout>}
        <div class="row">
          <button class="primary">Use these clues</button>
        </div>
      </form>
    </Dialog>
  );
}
