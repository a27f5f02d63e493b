import { readFileSync } from "node:fs";
import { expect, IN_FIREFOX, test } from "./playground.ts";

test("takes a dropped CSV as records, beside an encoding of its name", IN_FIREFOX, async ({ playground, page }) => {
  await playground.open({ "team.lp": "busy(N) :- staff(N,H), H > 35. #show busy/1." });
  await playground.drop("team.csv", 'name,hours\nann,40\n"Li, Bo",38\ncy,20\n');
  await expect(playground.dialog).toContainText("team(ann,40).");
  await page.getByLabel("Predicate").fill("staff");
  await expect(playground.dialog).toContainText("% staff/2: name, hours");
  await playground.button("Add 3 facts").click();
  await expect(playground.atoms).toHaveText(["busy(ann)", 'busy("Li, Bo")']);
  await expect(page.getByRole("textbox", { name: "Text of team.csv.lp" })).toBeFocused();
});

test("a spreadsheet's file loses a column of decimals, and its facts last", async ({ playground, page }) => {
  const expectFacts = () => expect(playground.atoms).toHaveText(['staff("Zoë",40)']);
  await playground.open("");
  await playground.drop("Staff (1).csv", "\ufeffWeek 7;;\r\n;;\r\nName;Rate;Hours\r\nZoë;1,5;40\r\n");
  await expect(playground.dialog).toContainText("line 4: in the column Rate, 1,5 is a decimal");
  await expect(playground.button("Add the facts")).toBeDisabled();
  await page.getByLabel("Rate").uncheck();
  await expect(playground.dialog).toContainText("line 1: this title or comment is left out: Week 7");
  await playground.expectAccessible();
  await playground.button("Add 1 fact").click();
  await expectFacts();

  await page.reload();
  await expectFacts();
  await playground.button("My work").click();
  const saving = page.waitForEvent("download");
  await playground.button("Export all").click();
  expect(readFileSync(await (await saving).path(), "utf8")).toContain("% staff/2: Name, Hours");
  await page.keyboard.press("Escape");
  await playground.button("Share").click();
  const link = await playground.dialog.getByRole("textbox").inputValue();
  await page.keyboard.press("Escape");
  await playground.write("");
  await page.goto(link);
  await expectFacts();
});

test("asks about a first row that may be headings or a record", async ({ playground, page }) => {
  await playground.open("");
  await playground.drop("roads.csv", "from,to\nrome,pisa\n");
  await expect(playground.dialog).toContainText("from,to may be headings or a record");
  await page.getByLabel("The first row is").selectOption("a record");
  await expect(playground.button("Add 2 facts")).toBeEnabled();
  await page.getByLabel("The first row is").selectOption("headings");
  await playground.button("Add 1 fact").click();
  await expect(playground.atoms).toHaveText(["roads(rome,pisa)"]);
});
