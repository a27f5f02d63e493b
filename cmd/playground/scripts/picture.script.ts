// Takes the picture for the README and docs/playground.md.
import { join } from "node:path";
import { chromiumPath } from "../tests/chromium.ts";
import { expect, test } from "../tests/playground.ts";

// Text without coloured fringes makes a smaller file.
const launchOptions = { executablePath: chromiumPath(), args: ["--disable-lcd-text"] };
test.use({ viewport: { width: 1440, height: 860 }, launchOptions });

test("picture", async ({ playground, page }) => {
  await playground.visit();
  await playground.cell(3, 4).click();
  await expect(playground.lit("reason").first()).toBeAttached();
  await playground.settled();
  await page.mouse.move(0, 0);
  await page.screenshot({ path: join(import.meta.dirname, "../../../docs/playground.png") });
});
