import { expect, IN_FIREFOX, test } from "./playground.ts";

test("steps through the answers, and finds more", async ({ playground, page }) => {
  await playground.open("1 { p(1..25) } 1.");
  await expect(playground.verdict).toHaveText("At least 10 answers");
  const atoms = page.getByRole("toolbar", { name: /^Atoms of/ });
  const seen = new Set<string>();
  for (let number = 1; number <= 12; number++) {
    await expect(atoms).toHaveAccessibleName(`Atoms of answer ${number}`);
    seen.add(await atoms.innerText());
    await playground.button("Next answer").click();
  }
  expect(seen.size).toBe(12);
  await expect(playground.verdict).toHaveText("At least 20 answers");
  await playground.button("Previous answer").click();
  await expect(playground.panel).toContainText("Answer 12 of 20+");
  await playground.expectAccessible();
  await playground.button("Find 10 more").click();
  await expect(playground.verdict).toHaveText("25 answers");
  await expect(playground.button("Find all")).toBeHidden();
});

test("shows costs, in each mode and under a bound", async ({ playground, page }) => {
  await playground.open("1 { a; b; c } 1. #minimize { 2,a : a; 2,b : b; 5 : c }.");
  await expect(playground.verdict).toHaveText("An optimal answer");
  await expect(playground.button("Answer 1 cost 2 optimal")).toBeVisible();
  await page.getByLabel("Costs").selectOption("all optima");
  await expect(playground.verdict).toHaveText("2 optimal answers");
  await page.getByLabel("Costs").selectOption("any cost");
  await expect(playground.verdict).toHaveText("3 answers");
  await expect(playground.panel).toContainText("cost 5");
  await page.getByLabel("Cost at most").fill("4");
  await expect(playground.verdict).toHaveText("2 answers within the bound");
  await page.getByLabel("Cost at most").fill("1");
  await expect(playground.verdict).toHaveText("No answer within the bound");
  await page.getByLabel("Cost at most").fill("cheap");
  await expect(page.getByRole("alert")).toContainText("write an integer");
  await expect(playground.verdict).toHaveText("3 answers");
});

test("finds consequences and projected answers", async ({ playground, page }) => {
  await playground.open("a. b ; c. { hidden }. #show a/0. #show b/0. #show c/0.");
  await expect(playground.verdict).toHaveText("4 answers");
  const find = page.getByLabel("Find", { exact: true });
  const atoms = page.getByRole("toolbar", { name: "Atoms of consequences" }).getByRole("button");
  await find.selectOption("projected answers");
  await expect(playground.verdict).toHaveText("2 projected answers");
  await find.selectOption("brave consequences");
  await expect(atoms).toHaveText(["a", "b", "c"]);
  await find.selectOption("cautious consequences");
  await expect(atoms).toHaveText(["a"]);
});

test("consequences say which answers they speak of", async ({ playground, page }) => {
  await playground.open("1 { a; b; c } 1. cheap :- not c. #minimize { 1 : a; 2 : b; 5 : c }.", {
    view: { mode: "cautious" },
  });
  const atoms = page.getByRole("toolbar", { name: "Atoms of consequences" }).getByRole("button");
  await expect(playground.verdict).toHaveText("True in every optimal answer");
  await expect(atoms).toHaveText(["a", "cheap"]);
  await page.getByLabel("Costs").selectOption("any cost");
  await expect(playground.verdict).toHaveText("True in every answer");
  await expect(atoms).toHaveCount(0);
  await page.getByLabel("Cost at most").fill("2");
  await expect(playground.verdict).toHaveText("True in every answer within the bound");
  await expect(atoms).toHaveText(["cheap"]);
  await expect(playground.button("Consequences")).toBeVisible();
  await page.getByLabel("Costs").selectOption("ignored");
  await expect(playground.verdict).toHaveText("True in every answer");
  await page.getByLabel("Costs").selectOption("one optimum");
  await page.getByLabel("Find", { exact: true }).selectOption("brave consequences");
  await expect(playground.verdict).toHaveText("True in some optimal answer");
  await playground.write("{ a }. b :- a. #project a/0.");
  await expect(playground.verdict).toHaveText("True in some answer, among the facts and the atoms of #project");
});

test("answers are not worded as the consequences that are on their way", async ({ playground, page }) => {
  await playground.open("a ; b.");
  await expect(playground.verdict).toHaveText("2 answers");
  await playground.settled();
  const release = await playground.holdEngine();
  await page.getByLabel("Find", { exact: true }).selectOption("cautious consequences");
  await expect(page.locator("[aria-busy=true]").getByRole("button", { name: /^Answer 2/ })).toBeVisible();
  await expect(playground.panel).not.toContainText(/True in|Consequences/);
  await release();
  await expect(playground.verdict).toHaveText("True in every answer");
});

test("forced cells are said to be those of the optimal answers", async ({ playground, page }) => {
  await playground.open(`v(1..2). hint(1,1,1). { cell(R,C,V) : v(V) } = 1 :- v(R), v(C). cell(R,C,V) :- hint(R,C,V).
    #minimize { V,R,C : cell(R,C,V) }. #show cell/3.`);
  await expect(playground.cell(2, 2)).toHaveAccessibleName(/1, forced/);
  await expect(page.getByRole("list", { name: "Legend" })).toContainText("among the optimal answers");
});

test("draws atoms that form a grid, or lists them", async ({ playground, page }) => {
  await playground.visit();
  await playground.example("Queens");
  await expect(page.getByLabel(/^Row \d, column \d: marked/)).toHaveCount(8);
  await playground.button("Find all").click();
  await expect(playground.verdict).toHaveText("92 answers");
  await playground.button("List").click();
  await expect(page.getByRole("button", { name: /^queen\(\d,\d\)$/ })).toHaveCount(8);
});

test("shows no answer of an earlier program beside an error", async ({ playground }) => {
  await playground.open("old.");
  await expect(playground.button("old")).toBeVisible();
  await playground.write("p(X) :- not q(X).");
  await expect(playground.verdict).toHaveText("No result");
  await expect(playground.panel).toContainText("unsafe");
  await expect(playground.button("old")).toBeHidden();
  await playground.write("a :- not a.");
  await expect(playground.verdict).toHaveText("No answer");
});

const KNAPSACK = `item(tent,30,70). item(stove,20,50). item(book,45,60). item(rope,12,10).
{ take(I) } :- item(I,_,_).
:- #sum { W,I : take(I), item(I,W,_) } > 50.
#maximize { V,I : take(I), item(I,_,V) }.`;

test("a knapsack has a value, which can be bounded from below", IN_FIREFOX, async ({ playground, page }) => {
  await playground.open(`${KNAPSACK} #show take/1.`);
  await expect(playground.button("Answer 1 value 120 optimal")).toBeVisible();
  await page.getByLabel("Costs").selectOption("any cost");
  await page.getByLabel("Value at least").fill("70");
  await expect(playground.verdict).toHaveText("3 answers within the bound");
  await expect(page.getByRole("button", { name: /^Answer \d.* best/ })).toHaveText([/value 120/]);
  await playground.button("Show the best").click();
  await expect(playground.atoms).toHaveText(["take(stove)", "take(tent)"]);
  await page.getByLabel("Value at least").fill("121");
  await expect(playground.verdict).toHaveText("No answer within the bound");
});

test("priorities are named, and a link's bound still counts costs", async ({ playground, page }) => {
  await playground.open("1 { a; b } 1. #minimize { 3@2 : a; 3@2 : b }. #maximize { 7@1 : a; 4@1 : b }.", {
    view: { costs: "enum", bound: "3,-5" },
  });
  await expect(playground.verdict).toHaveText("Exactly 1 answer within the bound");
  await expect(playground.button("Answer 1 cost 3 at priority 2 value 7 at priority 1")).toBeVisible();
  await expect(page.getByLabel("No worse than cost@2, value@1")).toHaveValue("3,5");
});

test("a value may be negative, and a priority that also minimises has a cost", async ({ playground, page }) => {
  await playground.open("1 { a; b } 1. #maximize { -3 : a; -5 : b }.", { view: { costs: "enum" } });
  await page.getByLabel("Value at least").pressSequentially("-4");
  await expect(playground.verdict).toHaveText("Exactly 1 answer within the bound");
  await expect(playground.button("Answer 1 value -3")).toBeVisible();
  await playground.open("1 { a; b } 1. #maximize { 3 : a }. #minimize { 1 : b }.");
  await expect(playground.button("Answer 1 cost -3 optimal")).toBeVisible();
});

test("the list has pages, and tells long answers apart", async ({ playground, page }) => {
  await playground.open("common(1..30). 1 { rare(1..25) } 1.");
  const rows = page.getByRole("list", { name: "Answers" }).getByRole("button", { name: /^Answer/ });
  await expect(rows.nth(1)).toHaveText(/against 1: \+rare\(\d+\) −rare\(\d+\)$/);
  await playground.button("Find 10 more").click();
  await expect(rows.first()).toHaveText("Answer 11");
  await expect(page.getByRole("group", { name: "Pages of answers" })).toHaveText("11 to 20 of 20 answers");
  await playground.button("Find all").click();
  await expect(rows).toHaveCount(5);
  await expect(page.getByRole("group", { name: "Step through the answers" })).toBeFocused();
  await playground.button("Previous page").click();
  await expect(rows.first()).toHaveText("Answer 11");
});

test("what is no grid is a table for each predicate", IN_FIREFOX, async ({ playground, page }) => {
  await playground.open(`${KNAPSACK} done. said("a, b",f(1,2)).`);
  const table = (name: string) => page.getByRole("table", { name });
  await expect(table("take/1").getByRole("row")).toHaveText(["stove", "tent"]);
  await expect(table("item/3").getByRole("row").first().getByRole("cell")).toHaveText(["book", "45", "60", ""]);
  await expect(table("said/2").getByRole("cell")).toHaveText(['"a, b"', "f(1,2)", ""]);
  await expect(playground.button("done")).toBeVisible();
  await table("take/1").getByText("tent").click();
  await expect(page.getByRole("heading", { name: "Why take(tent)" })).toBeVisible();
  await playground.expectAccessible();
});

test("long tables are cut, and the explanation stays beside a row far down", async ({ playground, page }) => {
  await playground.open("likes(1..3000,(tea;coffee)). z(1,1).");
  await expect(page.getByRole("table", { name: "likes/2" }).getByRole("row")).toHaveCount(20);
  await expect(playground.panel).toContainText("5,980 more atoms");
  await playground.button("Show more").click();
  await expect(page.locator("table :focus")).toHaveAccessibleName("Why likes(11,coffee)");
  await page.getByLabel("Why likes(400,tea)").click();
  await expect(page.locator("h3", { hasText: "Why likes(400,tea)" })).toBeInViewport();
});

test("Show more puts the focus on the first new atom", async ({ playground }) => {
  await playground.open("p(1..210).");
  await playground.button("Show more").click();
  await expect(playground.button("p(201)")).toBeFocused();
});
