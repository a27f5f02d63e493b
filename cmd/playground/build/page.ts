// The last step of the build: the page gets its name, and the policy that keeps it off the network.
import { createHash } from "node:crypto";
import type { Plugin } from "vite";

/** Allows the page's own script and workers, and no request that leaves the page. */
function policy(html: string): string {
  const scripts = [...html.matchAll(/<script type="module"[^>]*>(.*?)<\/script>/gs)];
  const hashes = scripts.map(([, code = ""]) => `'sha256-${createHash("sha256").update(code).digest("base64")}'`);
  return [
    "default-src 'none'",
    `script-src ${hashes.join(" ")} 'wasm-unsafe-eval'`,
    "worker-src blob:",
    "style-src 'unsafe-inline'", // CodeMirror writes its styles as it runs
    "connect-src data:", // the Brotli decoder reads itself from a data: URL
    "img-src data:",
    "font-src data:",
    "base-uri 'none'",
    "form-action 'none'",
  ].join("; ");
}

/** Turns index.html, once all is inlined into it, into playground.html. */
export function sealPage(): Plugin {
  return {
    name: "seal-page",
    enforce: "post",
    generateBundle: {
      order: "post",
      handler(_, bundle) {
        const page = bundle["index.html"];
        if (page?.type !== "asset" || Object.keys(bundle).length > 1) {
          this.error(`expected index.html alone, but got ${Object.keys(bundle).join(", ")}`);
        }
        const html = String(page.source);
        const meta = `<meta http-equiv="Content-Security-Policy" content="${policy(html)}" />`;
        delete bundle["index.html"];
        this.emitFile({
          type: "asset",
          fileName: "playground.html",
          source: html.replace("<!-- policy -->", meta),
        });
      },
    },
  };
}
