import { readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import type { Locator } from "@playwright/test";
import { EXAMPLES, expect, IN_FIREFOX, PAGE, test } from "./playground.ts";

test("opens on the documented Sudoku, solved", IN_FIREFOX, async ({ playground, page }) => {
  await playground.visit();
  await expect(playground.verdict).toHaveText("2 answers");
  await expect(page.getByLabel(/: \d, (clue|forced|open)$/)).toHaveCount(81);
  await expect(page.getByRole("row").nth(2).getByRole("gridcell")).toHaveText("548631279".split(""));
  await playground.expectAccessible();
});

test("is one small file, with a policy against requests and with its licences", async ({ playground, page }) => {
  expect(readdirSync(new URL(".", PAGE))).toEqual(["playground.html"]);
  expect(statSync(new URL(PAGE)).size).toBeLessThan(6e6);
  await playground.open("a.");
  const policy = await page.locator("meta[http-equiv=Content-Security-Policy]").getAttribute("content");
  expect(policy).toContain("default-src 'none'");
  const sources = policy?.split("; ").flatMap((directive) => directive.split(" ").slice(1)) ?? [];
  expect(sources.filter((source) => !/^('.*'|data:|blob:)$/.test(source) || source === "'self'")).toEqual([]);

  await playground.button("Help and licences").click();
  await playground.expectAccessible();
  await page.getByText("Licences of the software").click();
  for (const name of ["The Go Authors", "go-air/gini", "participle", "@codemirror/view", "SIL OPEN FONT LICENSE"]) {
    await expect(playground.dialog).toContainText(name);
  }
});

test("each example runs, and the menu has all that the lectures use", async ({ playground, page }) => {
  test.slow();
  await playground.visit();
  await playground.button("Examples").click();
  await playground.expectAccessible();
  const titles = await playground.dialog.getByRole("listitem").allInnerTexts();
  await page.keyboard.press("Escape");
  const opened = [];
  for (const title of titles) {
    await playground.example(title);
    await expect(page.getByLabel("Title")).toHaveValue(title);
    await playground.settled();
    await expect(playground.verdict, title).not.toHaveText("No result");
    await expect(playground.panel.getByRole("img", { name: "error" }), title).toHaveCount(0);
    opened.push(...(await page.getByRole("list", { name: "Files" }).getByRole("button").allInnerTexts()));
  }
  const course = join(EXAMPLES, "../docs/course");
  const lectures = readdirSync(course).map((name) => readFileSync(join(course, name), "utf8"));
  const used = lectures.join().match(/(?<=examples\/\w+\/)[\w-]+\.lp/g) ?? [];
  expect(opened).toEqual(expect.arrayContaining([...used, ...readdirSync(join(EXAMPLES, "planning"))]));
});

test("is light or dark as the system is, until the other is chosen", async ({ playground, page }) => {
  await playground.open("a.");
  const body = page.locator("body");
  const light = await body.evaluate((element) => getComputedStyle(element).backgroundColor);
  await page.emulateMedia({ colorScheme: "dark" });
  await expect(body).not.toHaveCSS("background-color", light);
  await playground.button("Switch between light and dark").click();
  await page.reload();
  await expect(body).toHaveCSS("background-color", light);
});

test("can be used by keyboard alone", async ({ playground, page }) => {
  async function tabTo(target: Locator, key = "Tab") {
    for (let presses = 0; presses < 60 && (await target.and(page.locator(":focus")).count()) === 0; presses++) {
      await page.keyboard.press(key);
    }
    await expect(target).toBeFocused();
  }
  await playground.visit();
  await tabTo(playground.button("Examples"));
  await page.keyboard.press("Enter");
  await tabTo(playground.button("An empty 4×4"));
  await page.keyboard.press("Enter");
  await expect(playground.button("Examples")).toBeFocused();
  await expect(page.getByRole("gridcell")).toHaveCount(16);

  await tabTo(playground.button("File"));
  for (const key of ["Enter", "ArrowUp", "ArrowUp", "Enter"]) await page.keyboard.press(key);
  await expect(playground.dialog).toHaveAccessibleName("Rename encoding.lp");
  await page.keyboard.press("Escape");
  await expect(playground.button("File")).toBeFocused();

  // The way leads through the editor, which must let the focus go.
  await tabTo(playground.cell(1, 1));
  for (const key of ["ArrowDown", "End", "3"]) await page.keyboard.press(key);
  await expect(playground.cell(2, 4)).toHaveAccessibleName(/: 3, clue/);
  await playground.settled();
  await expect(playground.cell(2, 4)).toBeFocused();
  await tabTo(playground.tab("Answers"), "Shift+Tab");
  await page.keyboard.press("End");
  await expect(page.getByRole("tab").last()).toHaveAttribute("aria-selected", "true");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 360, height: 720 }, hasTouch: true, isMobile: true });

  test("shows one pane at a time, takes clues by touch and never scrolls sideways", async ({ playground, page }) => {
    const overflow = (element: Element) => element.scrollWidth - element.clientWidth;
    await playground.visit();
    await playground.cell(1, 8).tap();
    await playground.button("Set the clue 5").tap();
    await expect(playground.verdict).toHaveText("Exactly 1 answer");
    await expect(playground.editor).toBeHidden();
    await playground.expectAccessible();
    for (const tab of await page.getByRole("tab").all()) {
      await tab.tap();
      await playground.settled();
      expect(await playground.panel.evaluate(overflow)).toBe(0);
    }
    await playground.example("Crossing the river");
    await expect(page.getByRole("gridcell")).toHaveCount(21);
    expect(await page.locator(".board").evaluate(overflow)).toBe(0);
    await playground.button("Program").tap();
    await expect(playground.editor).toBeVisible();
    await expect(playground.panel).toBeHidden();
    expect(await page.locator("html").evaluate(overflow)).toBe(0);
  });

  for (const width of [320, 390]) {
    test(`nothing scrolls sideways at ${width} px`, async ({ playground, page }) => {
      const overflows = () =>
        page
          .locator("html, .panel, .tabs, .board, dialog")
          .evaluateAll((all) =>
            all
              .filter((element) => element.scrollWidth > element.clientWidth)
              .map((element) => `${element.tagName} ${element.classList.value}`),
          );
      await page.setViewportSize({ width, height: 640 });
      await playground.visit();
      await playground.cell(3, 4).click();
      for (const tab of await page.getByRole("tab").all()) {
        await tab.click();
        await playground.settled();
        expect(await overflows()).toEqual([]);
      }
      await playground.open("1 { a(1..3,x) } 1. #minimize { X@2 : a(X,_) }. #maximize { X@1 : a(X,_) }.");
      await expect(playground.verdict).toHaveText("An optimal answer");
      expect(await overflows()).toEqual([]);
      for (const name of ["Examples", "My work", "Share", "Help and licences"]) {
        await playground.button(name).click();
        await expect(playground.dialog).toBeVisible();
        expect(await overflows(), name).toEqual([]);
        await page.keyboard.press("Escape");
      }
    });
  }
});

for (const width of [360, 900]) {
  test(`keeps the grid in view above an explanation that has no room beside it, at ${width} px`, async ({
    playground,
    page,
  }) => {
    await page.setViewportSize({ width, height: 700 });
    await playground.visit();
    await expect(playground.verdict).toHaveText("2 answers");
    await playground.cell(1, 2).click();
    await expect(playground.button("See why")).toBeInViewport();
    await playground.expectAccessible();
    await playground.button("See why").click();
    await expect(page.getByRole("heading", { name: "Why sudoku(1,2,3)" })).toBeInViewport();
    await expect(playground.button("See why")).toBeHidden();
    await page.getByRole("treeitem").first().focus();
    for (const part of [page.getByRole("treeitem").first(), playground.cell(1, 1), playground.cell(9, 9)]) {
      await expect(part).toBeInViewport();
    }
  });
}
