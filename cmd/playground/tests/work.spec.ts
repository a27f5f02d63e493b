import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { VERSION } from "../src/work/format.ts";
import { expect, fragmentOf, IN_FIREFOX, PAGE, Playground, test } from "./playground.ts";

const FROZEN = join(import.meta.dirname, "frozen");
const frozen = (name: string) => readFileSync(join(FROZEN, name), "utf8").trim();

/** Each version's samples hold the same work, which uses all that the first version can hold. */
async function expectFrozenWork(playground: Playground) {
  const { page } = playground;
  await expect(page.getByLabel("Title")).toHaveValue("Café ∀");
  await expect(playground.editor).toHaveText('name("é𝔸").');
  await expect(page.getByLabel("off.lp takes part")).not.toBeChecked();
  await expect(page.getByLabel("n =")).toHaveValue("3");
  await expect(playground.verdict).toHaveText("3 optimal answers");
  await expect(playground.panel).toContainText("Answer 2 of 3");
}

test("a sample of each version is kept", () => {
  const names = Array.from({ length: VERSION }, (_, i) => [`v${i + 1}.json`, `v${i + 1}.link`]);
  expect(readdirSync(FROZEN).sort()).toEqual(names.flat().sort());
});

for (let version = 1; version <= VERSION; version++) {
  test(`opens a link of version ${version}`, IN_FIREFOX, async ({ playground }) => {
    await playground.visit(frozen(`v${version}.link`));
    await expectFrozenWork(playground);
  });

  test(`opens saved work of version ${version}`, IN_FIREFOX, async ({ playground, page }) => {
    await playground.open("");
    await page.evaluate(
      (text) => {
        sessionStorage.clear();
        localStorage.setItem("gringo-lite/work/1798500000000-a", text);
        localStorage.setItem("gringo-lite/last", "1798500000000-a");
      },
      frozen(`v${version}.json`),
    );
    await page.reload();
    await expectFrozenWork(playground);
  });
}

test("a shared link holds the whole state", async ({ playground, page, context }) => {
  await playground.visit(frozen("v1.link"));
  await playground.button("Share").click();
  await playground.button("Copy link").click();
  await expect(playground.dialog).toContainText("Copied.");
  await playground.expectAccessible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  expect(link).toContain(`#v${VERSION}.`);
  const other = new Playground(await context.newPage());
  await other.page.goto(link);
  await expectFrozenWork(other);
});

test("work survives a reload, a link and an example", async ({ playground, page }) => {
  await playground.open("linked.");
  await playground.write("mine.");
  await page.getByLabel("Title").fill("Homework");
  await page.reload();
  await expect(playground.atoms).toHaveText(["mine"]);

  await playground.open("theirs.");
  await expect(playground.notices).toContainText("Yours is under My work.");
  await playground.write("changed.");
  await playground.example("Queens");
  await playground.button("My work").click();
  await expect(playground.dialog.getByRole("listitem")).toHaveText([/^Test/, /^Homework/]);
  await playground.expectAccessible();
  page.once("dialog", (question) => void question.accept());
  await playground.button("Delete Test").click();
  await expect(playground.dialog.getByRole("listitem")).toHaveCount(1);
  await playground.dialog.getByRole("button", { name: /^Homework/ }).click();
  await expect(playground.atoms).toHaveText(["mine"]);
});

test("two tabs do not write over each other", async ({ playground, context }) => {
  await playground.open("");
  await playground.write("both.");
  const other = new Playground(await context.newPage());
  await other.visit();
  await expect(other.editor).toHaveText("both.");
  await other.write("second.");
  await playground.write("first.");
  await expect(playground.notices).toContainText("goes on with a copy");
  await other.page.reload();
  await expect(other.editor).toHaveText("second.");
});

test("works of one title are told apart by their first line, their time and a mark on a copy", async ({
  playground,
  page,
  context,
}) => {
  await page.clock.setFixedTime(new Date(2030, 0, 1, 9));
  await playground.open("");
  await playground.write("both.");
  const other = new Playground(await context.newPage());
  await other.visit();
  await other.write("%*\nsecond. *%");
  await page.clock.setFixedTime(new Date(2030, 0, 2, 10));
  await playground.write("first.");
  await expect(playground.notices).toContainText("goes on with a copy");
  await page.clock.setFixedTime(new Date(2030, 0, 3, 11));
  await playground.tab("Graph").click();
  await playground.button("My work").click();
  await expect(playground.dialog.getByRole("listitem")).toHaveText([
    /^Testcopyopenfirst\..*changed Jan 2, 2030, 10:00/,
    /^Testsecond\..*changed Jan 1, 2030, 9:00/,
  ]);
});

test("a link opens with the punctuation of a message after it", async ({ playground }) => {
  for (const [index, end] of [".", ")", "%22,"].entries()) {
    const work = { version: 1, title: "", files: [{ name: "a.lp", text: `p(${index}).` }] };
    await playground.visit(fragmentOf(JSON.stringify(work)) + end);
    await expect(playground.atoms).toHaveText([`p(${index})`]);
  }
});

test("a tab whose change found no room does not later write over another tab's", async ({
  playground,
  page,
  context,
}) => {
  await playground.open("");
  await playground.write("shared.");
  await playground.fillStorage();
  await playground.write("too_long_for_the_room.");
  await expect(page.getByText("Not saved", { exact: true })).toBeVisible();
  const other = new Playground(await context.newPage());
  await other.visit();
  await other.write("short.");
  await expect(playground.notices).toContainText("goes on with a copy");
  await page.evaluate(() => localStorage.removeItem("filler"));
  await playground.write("fits_now.");
  for (const [tab, text] of [
    [other, "short."],
    [playground, "fits_now."],
  ] as const) {
    await tab.page.reload();
    await expect(tab.editor).toHaveText(text);
  }
});

test("a work that another tab deletes is not called saved, and can be saved again", async ({
  playground,
  page,
  context,
}) => {
  await playground.open("");
  await playground.write("mine.");
  const other = new Playground(await context.newPage());
  await other.visit();
  await other.button("My work").click();
  other.page.once("dialog", (question) => void question.accept());
  await other.button("Delete Test").click();
  await expect(playground.notices).toContainText("no longer saved");
  await expect(page.getByText("Saved", { exact: true })).toBeHidden();
  await playground.button("Save it again").click();
  await other.page.close();
  const third = new Playground(await context.newPage());
  await third.visit();
  await expect(third.editor).toHaveText("mine.");
});

test("a damaged, newer or oversized link gets a message, and the work stays", async ({ playground, page }) => {
  await playground.open("");
  await playground.write("mine.");
  const work = (text: string) => JSON.stringify({ version: 1, title: "", files: [{ name: "a.lp", text }] });
  const links: [string, string][] = [
    [fragmentOf(work("a.")).slice(0, -12), "damaged or cut short"],
    ["#v1.%%%", "damaged or cut short"],
    [fragmentOf('{"version":1,"title":"","files":[{"name":7}]}'), "damaged or cut short"],
    [`#v${VERSION + 1}.abc`, "newer playground"],
    [fragmentOf(work(" ".repeat(20e6))), "too large"],
    [`#v1.${"A".repeat(600_000)}`, "too large"],
  ];
  for (const [fragment, message] of links) {
    await page.goto(PAGE + fragment);
    await expect(playground.notices).toContainText(message);
    await playground.button("Dismiss").click();
    await expect(playground.editor).toHaveText("mine.");
  }
});

test("what a link holds stays text", async ({ playground, page }) => {
  const markup = "<img src=x onerror=alert(1)></script><b>";
  await playground.open(
    { [markup]: `p("${markup}"). q :- r("${markup}").` },
    { title: markup, view: { panel: markup, answer: markup, costs: markup, atom: markup } },
  );
  await expect(playground.atoms).toHaveText([`p("${markup}")`]);
  await expect(playground.button(markup).first()).toBeVisible();
  await expect(page.getByLabel("Title")).toHaveValue(markup);
  await playground.settled();
  await expect(page.locator("img[src=x], b")).toHaveCount(0);
});

test("saved work that cannot be read is left as it is", async ({ playground, page }) => {
  const text = JSON.stringify({ version: VERSION + 1, later: true });
  await playground.open("a.");
  await page.evaluate((text) => localStorage.setItem("gringo-lite/work/1-a", text), text);
  await page.reload();
  await expect(playground.notices).toContainText("newer playground");
  await playground.write("b.");
  await expect(playground.atoms).toHaveText(["b"]);
  expect(await page.evaluate(() => localStorage.getItem("gringo-lite/work/1-a"))).toBe(text);
});

test("says so when the storage is full, and saves once there is room", async ({ playground, page }) => {
  await playground.open("");
  await playground.fillStorage();
  await playground.write("a.");
  await expect(playground.notices).toContainText("Your work is not saved");
  await expect(playground.atoms).toHaveText(["a"]);
  await page.evaluate(() => localStorage.removeItem("filler"));
  await playground.write("b.");
  await expect(playground.notices).toBeEmpty();
  await expect(page.getByText("Saved", { exact: true })).toBeVisible();
});
