// Some npm packages ship Go files, which "go test ./..." and gofmt would take for ours.
import { readdirSync, rmSync } from "node:fs";
import { join } from "node:path";

for (const entry of readdirSync("node_modules", { recursive: true, withFileTypes: true })) {
  if (entry.isFile() && entry.name.endsWith(".go")) {
    rmSync(join(entry.parentPath, entry.name));
  }
}
