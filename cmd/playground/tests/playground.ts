// What all browser tests share. Their page fails them if it makes a request, breaks its policy or throws.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { AxeBuilder } from "@axe-core/playwright";
import { test as base, expect, type Locator, type Page } from "@playwright/test";
import type { Work } from "../src/work/format.ts";
import { PAGE } from "./browsers.ts";

export { expect, PAGE };

/** Marks a test of a main path, which runs in Firefox too. */
export const IN_FIREFOX = { tag: "@firefox" };

export const EXAMPLES = join(import.meta.dirname, "../../../examples");
export const exampleText = (path: string) => readFileSync(join(EXAMPLES, path), "utf8");

/** Returns the fragment of a link to a text, made without the page's own code. */
export const fragmentOf = (json: string) => `#v1.${gzipSync(json).toString("base64url")}`;

/** The page, in a student's terms. */
export class Playground {
  readonly page: Page;
  readonly editor: Locator;
  readonly panel: Locator;
  /** The first heading of the panel, such as "2 answers". */
  readonly verdict: Locator;
  /** Those of the answer that is unfolded in the list. */
  readonly atoms: Locator;
  readonly notices: Locator;
  readonly dialog: Locator;

  constructor(page: Page) {
    this.page = page;
    this.editor = page.getByRole("textbox", { name: /^Text of / });
    this.panel = page.getByRole("tabpanel");
    this.verdict = this.panel.getByRole("heading", { level: 2 }).first();
    this.atoms = page.getByRole("toolbar", { name: /^Atoms of answer/ }).getByRole("button");
    this.notices = page.getByRole("region", { name: "Notices" });
    this.dialog = page.getByRole("dialog");
  }

  /** Opens the page, on the Sudoku unless there is a fragment or saved work. */
  async visit(fragment = ""): Promise<void> {
    await this.page.goto(PAGE + fragment);
    await expect(this.panel).toBeAttached();
  }

  /** Opens a link to one program, or to files by their names. */
  async open(texts: string | Record<string, string>, rest: Partial<Work> = {}): Promise<void> {
    const named = typeof texts === "string" ? { "program.lp": texts } : texts;
    const files = Object.entries(named).map(([name, text]) => ({ name, text }));
    await this.visit(fragmentOf(JSON.stringify({ version: 1, title: "Test", files, ...rest })));
  }

  /** Chooses an example from the menu of a page that is open. */
  async example(title: string): Promise<void> {
    await this.button("Examples").click();
    await this.dialog.getByRole("button", { name: title, exact: true }).click();
  }

  /** Replaces the text of the open file. */
  async write(text: string): Promise<void> {
    await this.editor.press("ControlOrMeta+a");
    await this.page.keyboard.insertText(text);
  }

  async fileMenu(item: string): Promise<void> {
    await this.button("File").click();
    await this.page.getByRole("menuitem", { name: item }).click();
  }

  async pasteClues(table: string): Promise<void> {
    await this.button("Paste clues").click();
    await this.page.getByLabel("Table").fill(table);
    await this.button("Use these clues").click();
  }

  /** Leaves no room in localStorage, until its key "filler" is removed. */
  async fillStorage(): Promise<void> {
    await this.page.evaluate(() => {
      for (let size = 1 << 23; size >= 1; size >>= 1) {
        try {
          localStorage.setItem("filler", (localStorage.getItem("filler") ?? "") + "x".repeat(size));
        } catch {
          // Half of it may still fit.
        }
      }
    });
  }

  /** Holds back all that the engine is asked from now on, and returns what lets it through. */
  async holdEngine(): Promise<() => Promise<void>> {
    const release = await this.page.evaluateHandle(() => {
      const post = Reflect.get(Worker.prototype, "postMessage") as (this: Worker, message: unknown) => void;
      const held: (() => void)[] = [];
      Worker.prototype.postMessage = function (message: unknown) {
        held.push(() => post.call(this, message));
      };
      return () => {
        Worker.prototype.postMessage = post;
        for (const send of held) send();
      };
    });
    return () => release.evaluate((run) => run());
  }

  /** Drops a file on the editor. */
  async drop(name: string, text: string): Promise<void> {
    const dataTransfer = await this.page.evaluateHandle(
      (file) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([file.text], file.name));
        return transfer;
      },
      { name, text },
    );
    await this.editor.dispatchEvent("drop", { dataTransfer });
  }

  button(name: string): Locator {
    return this.page.getByRole("button", { name, exact: true });
  }

  tab(name: string): Locator {
    return this.page.getByRole("tab", { name, exact: true });
  }

  /** Its accessible name says what it holds, as "Row 1, column 4: 7, clue". */
  cell(row: number | string, column: number | string): Locator {
    return this.page.getByLabel(`Row ${row}, column ${column}:`);
  }

  /** The pieces of the open file that are lit. */
  lit(tone: "reason" | "conflict"): Locator {
    return this.page.locator(`.lit-${tone}`);
  }

  /** Waits until no analysis runs and nothing stale is shown. */
  async settled(): Promise<void> {
    await expect(this.page.locator("[data-running=true], [aria-busy=true]")).toHaveCount(0);
  }

  /** Checks what is shown with axe, in light and in dark. */
  async expectAccessible(): Promise<void> {
    await this.settled();
    for (const colorScheme of ["dark", "light"] as const) {
      await this.page.emulateMedia({ colorScheme });
      const axe = new AxeBuilder({ page: this.page }).setLegacyMode();
      // Only the colours differ between the two.
      const { violations } = await (colorScheme === "dark" ? axe.withRules("color-contrast") : axe).analyze();
      const found = violations.flatMap(({ id, nodes }) =>
        nodes.map((node) => `${id}: ${node.html}\n${node.failureSummary ?? ""}`),
      );
      expect(found, colorScheme).toEqual([]);
    }
  }
}

export const test = base.extend<{ playground: Playground }>({
  async playground({ page, context }, use) {
    const faults: string[] = [];
    context.on("request", (request) => {
      const url = request.url();
      if (!url.startsWith(PAGE) && !/^(blob|data):/.test(url)) faults.push(`request for ${url}`);
    });
    context.on("weberror", (error) => faults.push(String(error.error().stack)));
    // The browser reports here what the policy has refused.
    context.on("console", (message) => {
      if (message.type() === "error") faults.push(message.text());
    });
    await use(new Playground(page));
    expect(faults).toEqual([]);
  },
});
