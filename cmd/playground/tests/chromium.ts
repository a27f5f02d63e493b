import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { pathToFileURL } from "node:url";

/** The address of the built file. */
export const PAGE = pathToFileURL(join(import.meta.dirname, "../dist/playground.html")).href;

/** Returns the browser that $CHROMIUM names, or else the chromium on the PATH. */
export function chromiumPath(): string {
  const onPath = (process.env.PATH ?? "").split(delimiter).map((folder) => join(folder, "chromium"));
  const path = process.env.CHROMIUM ?? onPath.find(existsSync);
  if (!path) throw new Error("install chromium, or set CHROMIUM to the path of Chromium or Chrome");
  return path;
}
