// The licence notices of all that the page holds: Go's runtime, the Go modules and the npm packages.
import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import type { Plugin } from "vite";
import { go, root } from "./go.ts";

function notice(name: string, folder: string): string {
  const files = readdirSync(folder).filter((file) => /^(licen[cs]e|copying|notice|patents)/i.test(file));
  if (files.length === 0) throw new Error(`${name} has no licence file in ${folder}`);
  const texts = files.map((file) => readFileSync(join(folder, file), "utf8").trim());
  return [`${name}\n${"=".repeat(name.length)}`, ...texts].join("\n\n");
}

function goNotices(): string[] {
  const template = "{{with .Module}}{{if not .Main}}{{.Path}} {{.Version}}\t{{.Dir}}{{end}}{{end}}";
  const modules = new Set(go("list", "-deps", "-f", template, ".").split("\n").filter(Boolean));
  const rows = [...modules].sort().map((line) => line.split("\t"));
  return [
    notice(`Go (${go("env", "GOVERSION")})`, goLicenceFolder()),
    ...rows.map(([name = "", folder = ""]) => notice(name, folder)),
  ];
}

/** Some distributions move Go's own licence out of GOROOT. The modules that it vendors have the same one. */
function goLicenceFolder(): string {
  const goroot = go("env", "GOROOT");
  return readdirSync(goroot).includes("LICENSE") ? goroot : join(goroot, "src/vendor/golang.org/x/text");
}

/** Takes every package that is not for development alone, which covers the workers and the fonts too. */
function npmNotices(): string[] {
  const lock = JSON.parse(readFileSync(join(root, "package-lock.json"), "utf8")) as {
    packages: Record<string, { version: string; dev?: boolean }>;
  };
  return Object.entries(lock.packages)
    .filter(([path, { dev }]) => path !== "" && !dev)
    .map(([path, { version }]) => notice(`${path.replace(/^.*node_modules\//, "")} ${version}`, join(root, path)));
}

/** Puts the notices into the page as one JSON string, for the help to show. */
export function embedLicences(): Plugin {
  return {
    name: "embed-licences",
    transformIndexHtml() {
      const crates = notice("Inside brotli-dec-wasm", join(root, "build/crates"));
      const children = JSON.stringify([...goNotices(), ...npmNotices(), crates].join("\n\n\n")).replaceAll(
        "<",
        "\\u003c",
      );
      return [{ tag: "script", attrs: { id: "licences", type: "application/json" }, children, injectTo: "body" }];
    },
  };
}
