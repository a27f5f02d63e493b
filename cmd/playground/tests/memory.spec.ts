import { chromiumPath } from "./browsers.ts";
import { expect, test } from "./playground.ts";

// A browser that gives each worker 128 MB, in pages of 64 KB, as a small phone might.
test.use({ launchOptions: { executablePath: chromiumPath(), args: ["--js-flags=--wasm-max-mem-pages=2048"] } });

test("an exhausted worker gives a message and loses nothing", async ({ playground }) => {
  const text = "{ p(1..1300,1..1300) }.";
  await playground.open("");
  await playground.write(text);
  await expect(playground.panel).toContainText("used up the memory", { timeout: 120_000 });
  await expect(playground.editor).toHaveText(text);
  await playground.write("small.");
  await expect(playground.atoms).toHaveText(["small"]);
});
