// Files from and to the student's disk.
import { importClues } from "../answers/clues.ts";
import { download } from "../ui/download.ts";
import { notify } from "../ui/notices.ts";
import { addFile, openFile } from "../work/files.ts";
import { MAX_BYTES } from "../work/format.ts";

const TABLE = /\.(csv|tsv|sdk|ss)$/i;
const WORKBOOK = /\.(xlsx?|ods)$/i;

export function saveOpenFile(): void {
  download(openFile.peek().name, openFile.peek().text);
}

/** Adds programs to the work, and takes a table as the clues of its puzzle. */
export async function openFiles(files: readonly File[]): Promise<void> {
  for (const file of files) {
    const fault = await openOne(file);
    if (fault)
      notify({
        topic: `file ${file.name}`,
        tone: "error",
        text: `${file.name} is not opened: ${fault}`,
        isOfWork: true,
      });
  }
}

/** Returns why the file cannot be opened, if it cannot. */
async function openOne(file: File): Promise<string | undefined> {
  if (WORKBOOK.test(file.name)) return "it is a workbook. Save it as CSV.";
  if (file.size > MAX_BYTES) return `it has over ${MAX_BYTES / 1e6} MB. The command line takes larger files.`;
  let text;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch (error) {
    return error instanceof TypeError ? "it is not text in UTF-8." : "the browser cannot read it. Is it a folder?";
  }
  if (text.includes("\0")) return "it is not text in UTF-8.";
  // People keep both programs and puzzles in .txt files. One that gives clues is no program.
  if (TABLE.test(file.name) || file.name.endsWith(".txt")) {
    const fault = await importClues(text);
    if (!fault || TABLE.test(file.name)) return fault;
  }
  addFile({ name: file.name, text: text.replace(/\r\n?/g, "\n") });
  return undefined;
}
