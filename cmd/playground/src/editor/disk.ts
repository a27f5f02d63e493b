// Files from and to the student's disk.
import { signal } from "@preact/signals";
import { importClues } from "../answers/clues.ts";
import { ask } from "../shell/analysis.ts";
import { focusEditor } from "../shell/spotlight.ts";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.ts";
import { importWorks } from "../work/archive.ts";
import { addFile, freeName, openFile, openName, removeFile } from "../work/files.ts";
import { MAX_BYTES, type File as WorkFile } from "../work/format.ts";
import { program } from "../work/program.ts";
import { edit, files } from "../work/store.ts";
import { rewrite } from "../work/undo.ts";

const TABLE = /\.(csv|tsv|sdk|ss)$/i;
const WORKBOOK = /\.(xlsx?|ods)$/i;
/** What a decoder puts in place of bytes that are no character. */
const UNREADABLE = "\ufffd";
/** What a browser adds to the name of a file that is saved once more, as in "queens (1).lp". */
const DOWNLOAD_NUMBER = / ?\(\d+\)(?=\.[\w.]+$)/;
const NAMES = new Intl.ListFormat("en");

/** The tables that wait for the student to say how their rows become facts. */
export const waitingTables = signal<readonly WorkFile[]>([]);

function offerAsRecords(table: WorkFile): void {
  waitingTables.value = [...waitingTables.peek(), table];
}

export function saveOpenFile(): void {
  download(openFile.peek().name, openFile.peek().text);
}

/** Adds programs to the work, takes a table as clues or records, and imports an export of works. */
export async function openFiles(chosen: readonly File[]): Promise<void> {
  const earlier = files.peek();
  for (const file of chosen) {
    const fault = await openOne(file);
    if (fault)
      notify({ topic: `file ${file.name}`, tone: "error", text: `${file.name} is not opened: ${fault}`, of: "work" });
  }
  offerAlone(new Set(earlier.map(({ name }) => name)));
}

/** Unlike file.text(), a FileReader heeds the byte-order mark of UTF-16. */
function textOf(file: File): Promise<string | undefined> {
  return new Promise((resolve) => {
    const reader = new FileReader();
    reader.onloadend = () => resolve(typeof reader.result === "string" ? reader.result : undefined);
    reader.readAsText(file, "utf-8");
  });
}

/** Returns why the file cannot be opened, if it cannot. */
async function openOne(file: File): Promise<string | undefined> {
  if (file.name.endsWith(".json")) {
    notify({ topic: `file ${file.name}`, ...(await importWorks(file)) });
    return undefined;
  }
  if (WORKBOOK.test(file.name)) return "it is a workbook. Save it as CSV.";
  if (file.size > MAX_BYTES) return `it has over ${MAX_BYTES / 1e6} MB. The command line takes larger files.`;
  const text = (await textOf(file))?.replace(/\r\n?/g, "\n");
  if (text === undefined) return "the browser cannot read it. Is it a folder?";
  if (text.includes("\0")) return "it is not text. Save it as plain text in UTF-8.";
  // Strings that differ only in such characters would become one, and saving the file would lose them.
  const line = text.split("\n").findIndex((line) => line.includes(UNREADABLE)) + 1;
  if (line > 0) return `line ${line} has a character that is damaged or not UTF-8. Save it as UTF-8.`;
  // People keep both programs and puzzles in .txt files. One that gives clues is no program.
  if (TABLE.test(file.name)) await openTable({ name: file.name, text });
  else if (!file.name.endsWith(".txt") || (await importClues(text))) openProgram({ name: file.name, text });
  return undefined;
}

/** A table is the clues of a puzzle if the program is one, and otherwise records. */
async function openTable(table: WorkFile): Promise<void> {
  const asked = program.peek();
  if (!asked || !(await ask("puzzle", asked)).puzzle) {
    offerAsRecords(table);
    return;
  }
  const fault = await importClues(table.text);
  if (!fault) return;
  const action = { label: "Read its rows as facts", run: () => offerAsRecords(table) };
  notify({
    topic: `file ${table.name}`,
    tone: "error",
    text: `${table.name} gives no clues: ${fault}`,
    action,
    of: "work",
  });
}

/** Adds a file. If the work has another text under its name, it stays out of the program, and may replace that. */
export function openProgram(file: WorkFile): void {
  const names = [file.name, file.name.replace(DOWNLOAD_NUMBER, "")];
  const [known] = names.flatMap((name) => files.peek().filter((other) => other.name === name));
  const topic = `file ${file.name}`;
  if (!known) addFile(file);
  else if (known.text === file.text) {
    openName.value = known.name;
    notify({ topic, tone: "info", text: `This work already has ${known.name}, with the same text.`, of: "text" });
  } else if (known.text.trim() === "") replaceText(known.name, file.text);
  else {
    const copy = freeName(file.name);
    addFile({ ...file, name: copy, off: true });
    const run = () => moveText(copy, known.name);
    const text = `This work already has ${known.name}, so what you opened is ${copy}, and not ticked.`;
    notify({ topic, tone: "info", text, action: { label: `Replace ${known.name}`, run }, of: "work" });
  }
}

/** Either file may have been edited, renamed or deleted since this was offered. */
function moveText(from: string, to: string): void {
  const [source, target] = [from, to].map((name) => files.peek().find((file) => file.name === name));
  if (!source || !target) return;
  removeFile(from);
  replaceText(to, source.text);
  focusEditor();
}

function replaceText(name: string, text: string): void {
  rewrite((file) => (file.name === name ? text : file.text));
  openName.value = name;
}

/** New files may be an instance for the earlier ones, or a program of their own. Only the student knows. */
function offerAlone(earlier: ReadonlySet<string>): void {
  const added = files.peek().filter(({ name, off }) => !earlier.has(name) && !off);
  const joined = files.peek().filter(({ name, text, off }) => earlier.has(name) && !off && text.trim() !== "");
  if (added.length === 0 || joined.length === 0) return;
  const run = () =>
    edit({ files: files.peek().map((file) => (earlier.has(file.name) ? { ...file, off: true } : file)) });
  const text = `What you opened now runs together with ${NAMES.format(joined.map(({ name }) => name))}.`;
  notify({ topic: "opened", tone: "info", text, action: { label: "Run it alone", run }, of: "work" });
}
