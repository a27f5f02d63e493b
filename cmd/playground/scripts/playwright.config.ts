import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// The scripts drive the built file as the tests do, but in Chromium alone, one at a time and only when asked for.
export default defineConfig({
  ...tests,
  projects: tests.projects?.slice(0, 1),
  testDir: ".",
  testMatch: "*.script.ts",
  workers: 1,
});
