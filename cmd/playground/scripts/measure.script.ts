// Measures the figures of docs/internals/performance.md. The times are taken inside the page, by its own clock.
import { statSync } from "node:fs";
import { loadavg } from "node:os";
import { chromium, test, type Page } from "@playwright/test";
import { chromiumPath, PAGE } from "../tests/browsers.ts";

const RUNS = 7;

/** Returns the page's time at the first frame with this verdict and so many cells told to be open. */
async function timeOf(page: Page, verdict: string, open: number): Promise<number> {
  const time = await page.waitForFunction(
    ([verdict, open]) =>
      document.querySelector("h2.verdict")?.textContent === verdict &&
      document.querySelectorAll("td.open").length === open &&
      document.querySelectorAll("td:is(.clue, .forced, .open)").length === 81 &&
      performance.now(),
    [verdict, open] as const,
  );
  return Number(await time.jsonValue());
}

/** Each run has a new browser, so that nothing is cached. */
async function run(): Promise<[opening: number, clue: number]> {
  const browser = await chromium.launch({ executablePath: chromiumPath() });
  const page = await browser.newPage({ offline: true });
  await page.goto(PAGE, { waitUntil: "commit" });
  const opened = await timeOf(page, "2 answers", 4);
  await page.getByLabel("Row 1, column 8:").click();
  await page.locator("[data-running=false]").first().waitFor();
  const pressed = await page.evaluate(() => performance.now());
  await page.keyboard.press("8");
  const answered = await timeOf(page, "Exactly 1 answer", 0);
  await browser.close();
  return [opened, answered - pressed];
}

function summary(times: number[]): string {
  const sorted = times.map(Math.round).sort((a, b) => a - b);
  return `best ${String(sorted[0])} ms, median ${String(sorted[RUNS >> 1])} ms`;
}

test("measure", async () => {
  const runs = [];
  while (runs.length < RUNS) runs.push(await run());
  console.log(`size: ${(statSync(new URL(PAGE)).size / 1e6).toFixed(2)} MB`);
  console.log(`opening: ${summary(runs.map(([opening]) => opening))}`);
  console.log(`a changed clue: ${summary(runs.map(([, clue]) => clue))}`);
  console.log(`load average: ${String(loadavg()[0])}`);
});
