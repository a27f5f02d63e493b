import { defineConfig } from "@playwright/test";
import tests from "../playwright.config.ts";

// The scripts drive the built file as the tests do, but one at a time and only when asked for.
export default defineConfig(tests, { testDir: ".", testMatch: "*.script.ts", workers: 1 });
