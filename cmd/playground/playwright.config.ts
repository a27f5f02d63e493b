import { defineConfig } from "@playwright/test";
import { chromiumPath } from "./tests/chromium.ts";

// The tests drive dist/playground.html, so "npm run build" comes first. The time limits only end
// a test that hangs: they are long, so that a busy machine fails none.
export default defineConfig({
  testDir: "tests",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 180_000,
  expect: { timeout: 30_000 },
  reporter: "list",
  use: {
    launchOptions: { executablePath: chromiumPath() },
    viewport: { width: 1440, height: 900 },
    offline: true,
    permissions: ["clipboard-read", "clipboard-write"],
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
});
