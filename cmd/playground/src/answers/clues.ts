// The clues of a puzzle. They are facts in the files, and the engine works out how these change.
import { Text, ChangeSet } from "@codemirror/state";
import type { Clue, Edit, Message, Report } from "../engine/protocol.ts";
import { analyse, ask } from "../shell/analysis.ts";
import { count } from "../ui/controls.tsx";
import { dismiss, notify } from "../ui/notices.ts";
import type { File } from "../work/format.ts";
import { program } from "../work/program.ts";
import { edit, files, opening } from "../work/store.ts";

export const puzzling = analyse("puzzle", () => program.value);

function sentenceOf({ text, hint, range }: Message): string {
  const place = range ? `${range.file}:${range.line}: ` : "";
  return hint ? `${place}${text} (${hint}).` : `${place}${text}.`;
}

function faultOf({ messages }: Report): string {
  const error = messages.find(({ severity }) => severity === "error");
  return error ? sentenceOf(error) : "the engine has failed.";
}

function applied(file: File, edits: readonly Edit[]): File {
  const own = edits.filter((change) => change.file === file.name);
  if (own.length === 0) return file;
  const text = Text.of(file.text.split(/\r\n?|\n/));
  return { ...file, text: ChangeSet.of(own, text.length).apply(text).toString() };
}

/** Returns why the clues cannot be written, if they cannot. */
async function write(clues: Clue[], replace: boolean, work: number): Promise<string | undefined> {
  const asked = program.peek();
  if (!asked || opening.peek() !== work) return undefined;
  const result = await ask("writeClues", { program: asked, clues, replace });
  // The offsets are those of the texts that were sent.
  if (program.peek() !== asked) return write(clues, replace, work);
  if (result.failed) return faultOf(result);
  if (result.edits.length > 0) edit({ files: files.peek().map((file) => applied(file, result.edits)) });
  return undefined;
}

const messageOf = (error: unknown) => (error instanceof Error ? error.message : String(error));

/** Each change is worked out on the texts that the one before has left. */
let lastChange: Promise<unknown> = Promise.resolve();

function enqueue(clues: Clue[], replace: boolean): Promise<string | undefined> {
  const work = opening.peek();
  const change = lastChange.then(() => write(clues, replace, work)).catch(messageOf);
  lastChange = change;
  return change;
}

export function complain(fault: string | undefined): void {
  if (fault) notify({ topic: "clues", tone: "error", text: `The clues are unchanged: ${fault}`, isOfWork: true });
}

/** Puts a clue into its cell. The empty value removes the one that is there. */
export function setClue(clue: Clue): void {
  dismiss("clues");
  void enqueue([clue], false).then(complain);
}

/** Puts clues in place of all, and offers to undo that. Returns why that cannot be done, if it cannot. */
export async function replaceClues(clues: Clue[], warnings: readonly Message[] = []): Promise<string | undefined> {
  const before = puzzling.result.peek()?.puzzle?.clues.map(({ row, column, value }) => ({ row, column, value })) ?? [];
  const fault = await enqueue(clues, true);
  if (fault) return fault;
  const action = { label: "Undo", run: () => void enqueue(before, true).then(complain) };
  const text = [`The puzzle now has ${count(clues.length, "clue")}.`, ...warnings.map(sentenceOf)].join(" Note: ");
  notify({ topic: "clues", tone: warnings.length > 0 ? "warning" : "info", text, action, isOfWork: true });
  return undefined;
}

/** Takes the clues from a table in any form that --table reads. Returns why that cannot be done, if it cannot. */
export async function importClues(text: string): Promise<string | undefined> {
  try {
    const asked = program.peek();
    const puzzle = asked && (await ask("puzzle", asked)).puzzle;
    if (!puzzle) return "a table gives the clues of a puzzle, and the ticked files are not one.";
    const table = await ask("readTable", { text });
    if (table.failed) return faultOf(table);
    const size = `${puzzle.rows.length}×${puzzle.columns.length}`;
    const found = `${table.rows}×${table.columns}`;
    if (found !== size) return `the table is ${found}, but the grid is ${size}. A constant may set its size.`;
    return await replaceClues(table.clues, table.messages);
  } catch (error) {
    return messageOf(error);
  }
}
