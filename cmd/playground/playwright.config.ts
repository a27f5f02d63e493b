import { defineConfig } from "@playwright/test";
import { chromiumPath, firefoxPath } from "./tests/browsers.ts";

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
    viewport: { width: 1440, height: 900 },
    actionTimeout: 30_000,
    screenshot: "only-on-failure",
  },
  projects: [
    {
      name: "chromium",
      use: {
        launchOptions: { executablePath: chromiumPath() },
        offline: true,
        permissions: ["clipboard-read", "clipboard-write"],
      },
    },
    {
      name: "firefox",
      grep: /@firefox/,
      use: {
        browserName: "firefox",
        // This channel drives a stock Firefox by WebDriver BiDi. The usual one needs Playwright's own build.
        channel: "moz-firefox",
        launchOptions: { executablePath: firefoxPath() },
      },
    },
  ],
});
