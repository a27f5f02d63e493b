// The clues of a puzzle. They are facts in the files, and the engine works out how these change.
import type { Clue, Message, Report } from "../engine/protocol.ts";
import { analyse, ask } from "../shell/analysis.ts";
import { count } from "../ui/controls.tsx";
import { dismiss, notify } from "../ui/notices.ts";
import { openName } from "../work/files.ts";
import { program } from "../work/program.ts";
import type { Direction } from "../work/history.ts";
import { history, opening } from "../work/store.ts";
import { applyEdits, retrace } from "../work/undo.ts";

export const puzzling = analyse("puzzle", () => program.value);

function sentenceOf({ text, hint, range }: Message): string {
  const place = range ? `${range.file}:${range.line}: ` : "";
  return hint ? `${place}${text} (${hint}).` : `${place}${text}.`;
}

function faultOf({ messages }: Report): string {
  const error = messages.find(({ severity }) => severity === "error");
  return error ? sentenceOf(error) : "the engine has failed.";
}

/** Returns why the clues cannot be written, if they cannot. */
async function write(clues: Clue[], replace: boolean, work: number): Promise<string | undefined> {
  const asked = program.peek();
  if (opening.peek() !== work) return "another work was opened meanwhile.";
  if (!asked) return "no file is ticked.";
  const result = await ask("writeClues", { program: asked, clues, replace });
  // The offsets are those of the texts that were sent.
  if (program.peek() !== asked || opening.peek() !== work) return write(clues, replace, work);
  if (result.failed) return faultOf(result);
  applyEdits(result.edits);
  return undefined;
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Each change is worked out on the texts that the one before has left. */
let lastChange: Promise<unknown> = Promise.resolve();

function enqueue(task: () => Promise<string | undefined> | undefined): Promise<string | undefined> {
  const change = lastChange.then(task).catch(messageOf);
  lastChange = change;
  return change;
}

/** Undoes or redoes the last step in any file, once the clues that are on their way are written. */
export function retraceAfterClues(direction: Direction): void {
  const work = opening.peek();
  void enqueue(() => {
    const change = opening.peek() === work ? retrace(direction) : undefined;
    // The step may have been in a file that is out of view.
    if (change) openName.value = change.file;
    return undefined;
  });
}

export function complain(fault: string | undefined): void {
  if (fault) notify({ topic: "clues", tone: "error", text: `The clues are unchanged: ${fault}`, of: "work" });
}

/** Puts a clue into its cell. The empty value removes the one that is there. */
export function setClue(clue: Clue): void {
  dismiss("clues");
  const work = opening.peek();
  void enqueue(() => write([clue], false, work)).then(complain);
}

function offerUndo(tone: "info" | "warning", text: string): void {
  notify({ topic: "clues", tone, text, action: { label: "Undo", run: () => retraceAfterClues("undo") }, of: "text" });
}

/** Puts clues in place of all, and offers to undo that. Returns why that cannot be done, if it cannot. */
async function replaceAll(clues: Clue[], warnings: readonly Message[], work: number): Promise<string | undefined> {
  const before = history.peek();
  const fault = await write(clues, true, work);
  if (fault !== undefined || history.peek() === before) return fault;
  const text = [`The puzzle now has ${count(clues.length, "clue")}.`, ...warnings.map(sentenceOf)].join(" Note: ");
  offerUndo(warnings.length > 0 ? "warning" : "info", text);
  return undefined;
}

/** Empties the cells of some clues, and offers to undo that. */
export function removeClues(clues: readonly Clue[]): void {
  const work = opening.peek();
  const blanks = clues.map(({ row, column }) => ({ row, column, value: "" }));
  void enqueue(async () => {
    const fault = await write(blanks, false, work);
    if (!fault) offerUndo("info", `Cleared ${count(clues.length, "clue")}.`);
    return fault;
  }).then(complain);
}

export function clearClues(): void {
  const work = opening.peek();
  void enqueue(() => replaceAll([], [], work)).then(complain);
}

/** Takes the clues from a table in any form that --table reads. Returns why that cannot be done, if it cannot. */
export function importClues(text: string): Promise<string | undefined> {
  const work = opening.peek();
  return enqueue(async () => {
    const asked = program.peek();
    const puzzle = asked && (await ask("puzzle", asked)).puzzle;
    if (!puzzle) return "a table gives the clues of a puzzle, and the ticked files are not one.";
    const table = await ask("readTable", { text, program: asked });
    if (table.failed) return faultOf(table);
    const size = `${puzzle.rows.length}×${puzzle.columns.length}`;
    const found = `${table.rows}×${table.columns}`;
    if (found !== size) return `the table is ${found}, but the grid is ${size}. A constant may set its size.`;
    return replaceAll(table.clues, table.messages, work);
  });
}
