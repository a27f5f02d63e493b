import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

/** The address of the built file. */
export const PAGE = pathToFileURL(join(import.meta.dirname, "../dist/playground.html")).href;

/** Returns the browser that a variable names, or else the first of the commands that is on the PATH. */
function browserPath(variable: string, ...commands: string[]): string | undefined {
  const folders = (process.env.PATH ?? "").split(delimiter);
  return (
    process.env[variable] ?? commands.flatMap((name) => folders.map((folder) => join(folder, name))).find(existsSync)
  );
}

export const chromiumPath = () => browserPath("CHROMIUM", "chromium");
export const firefoxPath = () => browserPath("FIREFOX", "firefox-esr", "firefox");
