import type { Locator, Page } from "@playwright/test";
import { exampleText, expect, IN_FIREFOX, test } from "./playground.ts";

const BIRDS = exampleText("semantics/birds.lp");
const LECTURE = exampleText("semantics/lecture.lp");
const SMALL = { constants: [{ name: "dim", value: "2" }] };
const sudoku = (clues: string) => ({ "encoding.lp": exampleText("sudoku/encoding.lp"), "clues.lp": clues });

const why = (page: Page) => page.getByRole("region", { name: "Why" });
const item = (page: Page, text: string | RegExp) => page.getByRole("treeitem").filter({ hasText: text });
const tick = (page: Page, name: string) => page.getByRole("checkbox", { name, exact: true });
const litCells = (page: Page, tone: string) => page.getByLabel(new RegExp(`in the ${tone}$`));

async function ask(page: Page, atom: string): Promise<void> {
  await page.getByLabel("Atom to ask about").fill(atom);
  await page.keyboard.press("Enter");
}

const overflow = (element: Locator) => element.evaluate(({ scrollWidth, clientWidth }) => scrollWidth - clientWidth);

test("a chosen atom gets a tree that lights up its rules", async ({ playground, page }) => {
  const rule = "flies(X) :- bird(X), not penguin(X).";
  await playground.open(BIRDS);
  await playground.button("flies(tweety)").click();
  await expect(why(page).getByRole("heading")).toHaveText("Why flies(tweety) in answer 1");
  await expect(playground.lit("reason")).toHaveText(["bird(tweety).", rule]);
  await playground.expectAccessible();

  await item(page, "a fact").hover();
  await expect(playground.lit("reason")).toHaveText(["bird(tweety)."]);
  await page.getByRole("treeitem").first().click();
  await expect(page.getByRole("treeitem")).toHaveCount(1);
  await expect(playground.lit("reason")).toHaveText([rule]);

  await playground.button("Close the explanation").click();
  await expect(playground.lit("reason")).toHaveCount(0);
});

test("the tree works by keyboard alone", async ({ playground, page }) => {
  await playground.open("p(0).\np(X+1) :- p(X), X < 30.", { view: { atom: "p(30)" } });
  const items = page.getByRole("treeitem");
  await expect(items).toHaveCount(8);
  await playground.button("Close the explanation").focus();
  await page.keyboard.press("Tab"); // to the answer set, which is folded
  await page.keyboard.press("Tab");
  await expect(items.first()).toBeFocused();
  for (const key of ["End", "ArrowRight", "ArrowRight"]) await page.keyboard.press(key);
  await expect(items.nth(8)).toBeFocused();
  for (const key of ["ArrowLeft", "ArrowLeft"]) await page.keyboard.press(key);
  await expect(items).toHaveCount(8);

  await playground.button("Unfold all").press("Enter");
  await expect(items).toHaveCount(31);
  await items.last().press("Enter");
  await expect(playground.editor).toBeFocused();
  await expect(playground.lit("reason")).toHaveText(["p(0)."]);
});

test("a question follows the answer and the text, and may name any atom", async ({ playground, page }) => {
  await playground.open("a :- not b.\nb :- not a.");
  const first = await playground.atoms.innerText();
  await playground.atoms.click();
  await expect(why(page).getByRole("heading")).toHaveText(`Why ${first} in answer 1`);
  await playground.button("Next answer").click();
  await expect(why(page).getByRole("heading")).toHaveText(`Why not ${first} in answer 2`);
  await expect(item(page, "blocked")).toBeVisible();

  await playground.write(BIRDS);
  await ask(page, "flies(tux)");
  await expect(item(page, "blocked: penguin(tux) is true")).toBeVisible();
  await ask(page, "fleis(tux)");
  await expect(why(page)).toContainText("did you mean flies/1?");
  await expect(playground.lit("reason")).toHaveCount(0);
});

test("an atom's text stays text", async ({ playground, page }) => {
  const atom = 'p("<img src=x onerror=alert(1)>")';
  await playground.open(`${atom}.`, { view: { atom } });
  await expect(item(page, atom)).toBeVisible();
  await expect(why(page).locator("img")).toHaveCount(0);
});

test("a chosen cell lights up the clues that force it", IN_FIREFOX, async ({ playground, page }) => {
  await playground.open(sudoku("initial(1,1,1). initial(1,2,2). initial(1,3,3). initial(4,1,4)."), SMALL);
  await expect(playground.cell(1, 4)).toHaveAccessibleName(/4, forced/);
  await playground.cell(1, 4).click();
  await expect(why(page)).toContainText("row 1, column 4 holds 4");
  await expect(litCells(page, "reason")).toHaveText(["1", "2", "3"]);

  await why(page).getByRole("button", { name: "2", exact: true }).click();
  await expect(why(page).getByRole("heading")).toContainText("Why not sudoku(1,4,2)");
  await expect(litCells(page, "reason")).toHaveText(["2"]);
  await playground.expectAccessible();
});

test("a step is in the author's words, and lights up its whole group", async ({ playground, page }) => {
  await playground.open(sudoku("initial(2,3,1). initial(3,2,1)."), SMALL);
  await playground.cell(1, 1).click();
  const step = item(page, "by counting").first();
  await expect(step.getByTitle("sudoku(1,1,1)", { exact: true }).first()).toHaveText("row 1, column 1 holds 1");
  await step.getByText("by counting").first().hover();
  // The four cells of the box, and the two clues that rule out three of them.
  await expect(litCells(page, "reason")).toHaveCount(6);
  await expect(playground.cell(2, 2)).toHaveAccessibleName(/in the reason$/);
  await playground.expectAccessible();
});

test("an alternative has its price", async ({ playground, page }) => {
  await playground.open("1 { a; b } 1.\n#maximize { 120 : a; 70 : b }.");
  await expect(playground.atoms).toHaveText(["a"]);
  await ask(page, "b");
  await expect(why(page)).toContainText("has the value 70, where this one has the value 120");
});

test("a conflict is marked in the editor and on the grid, until it is mended", async ({ playground, page }) => {
  await playground.open(sudoku("initial(1,1,2). initial(1,4,2). initial(3,3,1)."), SMALL);
  await expect(page.getByRole("region", { name: "Conflict" })).toContainText("A minimal conflict has 2");
  await expect(litCells(page, "conflict")).toHaveText(["2", "2"]);
  await expect(playground.lit("conflict").last()).toHaveText(":- sudoku(X,Y,V), sudoku(X,Y',V), Y != Y'.");
  await playground.expectAccessible();

  await item(page, "initial(1,4,2).").first().getByRole("button").click();
  await expect(playground.lit("conflict")).toHaveText(["initial(1,4,2)."]);
  await playground.cell(1, 4).press("Delete");
  await expect(playground.verdict).toContainText("answers");
  await expect(litCells(page, "conflict")).toHaveCount(0);
});

test("a bound that excludes all answers is no conflict", async ({ playground }) => {
  await playground.open("a. :~ a. [5]", { view: { costs: "enum", bound: "1" } });
  await expect(playground.panel).toContainText("none is within the bound");
});

test("each view has its lesson", async ({ playground, page }) => {
  const lessons = {
    Overview: "5 ground rules over 4 atoms",
    Grounding: "The possible atoms",
    "Least model": "does not cover these rules",
    Fitting: "Nothing is known yet",
    "Well-founded": "unfounded set",
    Completion: "c or d -> a",
    "Here-and-there": "2 equilibrium",
    Models: "4 classical, 3 supported, 2 stable",
  };
  await playground.open(LECTURE);
  await playground.tab("Explain").click();
  for (const [view, text] of Object.entries(lessons)) {
    await playground.button(view).click();
    await expect(playground.panel).toContainText(text);
  }
  await expect(page.getByRole("row").filter({ hasText: "{b, c, d}" })).toContainText("c, d unfounded");
  await playground.expectAccessible();

  await playground.write("{ p(1..6) }.");
  await playground.button("Show more").click();
  await expect(page.getByRole("row")).toHaveCount(1 + 2 ** 6);
});

test("an operator is stepped one at a time", async ({ playground, page }) => {
  const values = page.getByRole("definition");
  const view = { panel: "explain", view: "wellfounded" };
  await playground.open("p :- q.\nq :- p.\nr :- not p.\ns :- not s.", { view });
  await expect(values).toHaveText(["none", "none", "p q r s"]);
  await playground.button("Next step").press("Enter");
  await expect(values).toHaveText(["none", "p q", "r s"]);
  await page.keyboard.press("Enter");
  await expect(values).toHaveText(["r", "p q", "s"]);
  await expect(playground.lit("reason")).toHaveText(["r :- not p."]);
  await expect(playground.panel).not.toContainText("The fixpoint");
  await playground.expectAccessible();

  await playground.button("On to the result").click();
  await expect(playground.panel).toContainText("The fixpoint");
  await playground.button("Fitting").click();
  await playground.button("On to the result").click();
  await expect(values).toHaveText(["none", "none", "p q r s"]);
});

test("the least model of a reduct follows the ticked set", async ({ playground, page }) => {
  await playground.open(LECTURE, { view: { panel: "explain", view: "least" } });
  await page.getByRole("checkbox", { name: /^Of the reduct/ }).check();
  await tick(page, "a").check();
  await expect(playground.panel).toContainText("The given set is {a}.");
  await playground.button("On to the result").click();
  await expect(page.getByRole("definition")).toHaveText(["a c d"]);
  await expect(playground.panel).toContainText("Derived, but not in the given set: c, d.");
});

test("a ticked set is tested for stability", async ({ playground, page }) => {
  await playground.open(`${LECTURE} f. #show a/0. #show b/0. #show f/0.`);
  await playground.tab("Stability").click();
  await expect(playground.panel).toContainText("{f} is not a model");
  await tick(page, "b").press("Space");
  await expect(playground.verdict).toHaveText("Stable");
  for (const key of ["ArrowRight", "Space", "ArrowRight", "Space"]) await page.keyboard.press(key);
  await expect(playground.panel).toContainText("{c, d} is an unfounded set");
  await expect(playground.verdict).toHaveText("Not stable");
  await playground.expectAccessible();

  await playground.write("{ h }. a :- h. :- not a. #show a/0.");
  await expect(tick(page, "h")).toBeVisible();
  await playground.button("Tick answer 1").click();
  await expect(tick(page, "h")).toBeChecked();
  await expect(playground.verdict).toHaveText("Stable");
});

test("the reduct has the rules of all atoms that can be ticked", async ({ playground, page }) => {
  await playground.open("d(1..2). p(X) :- q(X), d(X). q(X) :- p(X).", { view: { panel: "stability" } });
  await tick(page, "p(1)").click();
  await tick(page, "q(1)").click();
  await expect(playground.panel).toContainText("{p(1), q(1)} is an unfounded set");
  await expect(playground.panel.locator("tbody tr")).toHaveCount(6);
  await expect(playground.panel.locator("tbody")).toContainText("p(2) :- q(2), d(2).");
});

test("an incremental program is explained at the horizon of the shown answer", async ({ playground, page }) => {
  await playground.open("#include <incmode>. #const imin = 3. #show p/1.\n#program step(t). p(t).");
  await expect(playground.verdict).toHaveText("3 answers");
  await playground.button("Next answer").click();
  await ask(page, "p(2)");
  await expect(why(page).getByRole("heading")).toHaveText("Why not p(2) in answer 2");
  await playground.tab("Explain").click();
  await expect(playground.panel).toContainText("horizon 1");
  await expect(item(page, "p(1).")).toBeVisible();
  await expect(playground.panel).not.toContainText("p(2)");

  await playground.tab("Answers").click();
  await playground.button("Next answer").click();
  await expect(why(page).getByRole("heading")).toHaveText("Why p(2) in answer 3");
});

test("the conflict of an incremental program is that of its last call", async ({ playground, page }) => {
  await playground.open('#include <incmode>. #const istop = "UNSAT".\n#program step(t).\np(t).\n:- p(t), t = 2.');
  await expect(playground.verdict).toHaveText("No answer at the last horizon");
  await expect(item(page, ":- p(2).")).toBeVisible();
  await expect(playground.lit("conflict")).toHaveText(["p(t).", ":- p(t), t = 2."]);
});

test("explanations fit a phone, and lead to the rule", async ({ playground, page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await playground.open(BIRDS, { view: { atom: "flies(tweety)", view: "fitting", step: "2" } });
  for (const tab of ["Stability", "Explain", "Answers"]) {
    await playground.tab(tab).click();
    await expect(page.getByRole("treeitem").first()).toBeVisible();
    expect(await overflow(playground.panel), tab).toBe(0);
  }
  await playground.button("program.lp:1").click();
  await expect(playground.lit("reason")).toHaveText(["bird(tweety)."]);
  await expect(playground.lit("reason")).toBeInViewport();
});

test("a long run of steps has one count", async ({ playground, page }) => {
  await playground.open("n(0). n(X+1) :- n(X), X < 250.", { view: { panel: "explain", view: "least" } });
  const steps = page.getByRole("region", { name: "Steps" });
  await playground.button("On to the result").click();
  await expect(steps).toContainText(/252 of 252.*Step 252/);
  await playground.button("Previous step").click();
  await expect(steps).toContainText(/200 of 252.*Step 200/);
  await playground.button("Show more").click();
  await expect(playground.panel.locator(":focus")).toContainText("The least model");
  await playground.settled();
  await playground.button("Next step").click();
  await expect(steps).toContainText(/201 of 252.*Step 201/);
});

test("a view and the help use the page's own names", async ({ playground }) => {
  await playground.open("a ; b.", { view: { panel: "explain", view: "fitting" } });
  await expect(playground.panel).toContainText(
    "Completion, Models and Here-and-there cover all rules, and so does the panel",
  );
  await playground.button("Help and licences").click();
  for (const name of ["Stability", "cautious consequences", "all optima", "Here-and-there"]) {
    await expect(playground.dialog.locator(`dt:text-is("${name}") + dd`)).toContainText(".");
  }
});
