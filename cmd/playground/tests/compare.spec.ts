import { expect, IN_FIREFOX, test } from "./playground.ts";

test("draws the witness, with the cells and the rule that reject it", async ({ playground, page }) => {
  await playground.visit();
  await playground.example("Forgotten boxes");
  await expect(playground.verdict).toHaveText("Different answers");
  await expect(playground.panel).toContainText("An answer of forgotten-boxes.lp that encoding.lp rejects");
  const marked = page.getByRole("grid", { name: "Witness" }).getByLabel(/in the conflict$/);
  await expect(marked).toHaveCount(2);
  const [first, second] = await marked.allInnerTexts();
  expect(first).toBe(second);
  await expect(playground.lit("conflict").last()).toContainText("subgrid(X',Y',S)");
  await playground.expectAccessible();
});

test("compares as one types, plainly, strongly and strictly", async ({ playground, page }) => {
  await playground.open(
    {
      "a.lp": "p ; q. #show p/0. #show q/0.",
      "b.lp": "p :- not q. q :- not p. #show p/0. #show q/0.",
      "open.lp": "{ given }.",
    },
    { view: { panel: "compare" } },
  );
  await expect(playground.panel).toContainText("Choose a second encoding");
  await page.getByLabel("with", { exact: true }).selectOption("b.lp");
  await expect(playground.verdict).toHaveText("The same answers on p/0 and q/0");
  await page.getByLabel("Strong equivalence").check();
  await expect(playground.verdict).toHaveText("Not strongly equivalent");
  await expect(playground.panel).toContainText("p :- q.");
  await page.getByLabel("Strong equivalence").uncheck();

  await playground.write("p ; q. :- p, given. #show p/0. #show q/0.");
  await playground.settled();
  await expect(playground.verdict).toHaveText("Different answers");

  await playground.write("p ; q. r. #show p/0. #show q/0. #show r/0.");
  await playground.settled();
  await expect(playground.verdict).toHaveText("The same answers on p/0 and q/0. Not compared: r/0");
  await page.getByLabel(/^Strict/).check();
  await expect(playground.verdict).toHaveText("Different answers");
});

const pair = (a: string, b: string, view = {}) =>
  [{ "a.lp": a, "b.lp": b }, { view: { panel: "compare", second: "b.lp", ...view } }] as const;

test("a verdict keeps the words of its own request, and fades at once", async ({ playground, page }) => {
  await playground.open(...pair("p ; q.", "p :- not q. q :- not p."));
  await expect(playground.verdict).toHaveText("The same answers on p/0 and q/0");
  await playground.settled();
  const release = await playground.holdEngine();
  await page.getByLabel("Strong equivalence").check();
  // Neither of these waits.
  expect(await playground.verdict.innerText()).toBe("The same answers on p/0 and q/0");
  const opacity = (heading: Element) => getComputedStyle(heading.closest("[aria-busy=true]") ?? heading).opacity;
  expect(Number(await playground.verdict.evaluate(opacity))).toBeLessThan(0.6);
  await release();
  await expect(playground.verdict).toHaveText("Not strongly equivalent");
});

test("the headline says what was compared, and is green only if that is all", async ({ playground }) => {
  const costly = (weight: number) => `1 { p; q } 1. :~ p. [${weight}] :~ q. [9]`;
  const cases = [
    [pair("p.", "p."), "good", "The same answers on p/0"],
    [pair("p.", "p. q."), "warning", "The same answers on p/0. Not compared: q/0"],
    [
      pair("p :- not r. #show p/0.", "p. #show p/0."),
      "warning",
      "The same answers on p/0. Not tried with facts for r/0",
    ],
    [pair(costly(1), costly(1)), "good", "The same optimal answers on p/0 and q/0"],
    [pair(costly(1), costly(2)), "error", "Different optimal costs"],
    [
      pair(costly(1), costly(2), { ignoreCosts: "yes" }),
      "warning",
      "The same optimal answers on p/0 and q/0. Not compared: the optimal costs",
    ],
    [pair("p. q.", "q. p :- q.", { strong: "yes" }), "good", "Strongly equivalent"],
    [pair("p. #show.", "p.", { strong: "yes" }), "warning", "Strongly equivalent. Not compared: what is shown"],
  ] as const;
  for (const [[files, rest], tone, words] of cases) {
    await playground.open(files, rest);
    await expect(playground.verdict).toHaveText(words);
    await expect(playground.verdict).toContainClass(tone);
  }
});

test("the grounds quote a rule whole, point to it, and name the page's controls", async ({ playground }) => {
  const choice = "#const rows = 1. { p(1) }.\n";
  await playground.open(...pair(choice, `${choice}:- p(X), X --rows = 2.`));
  const grounds = playground.panel.locator(".grounds");
  await expect(grounds.locator("code").filter({ hasText: ":-" })).toHaveText(":- p(X), X --rows = 2.");
  await expect(grounds.getByRole("button", { name: "b.lp:2" })).toBeVisible();

  await playground.open(...pair("p. q.", "p."));
  await expect(grounds).toContainText("Note: “Strict” would also require q/0 of b.lp.");
});

test("the pair stays, whatever is ticked", IN_FIREFOX, async ({ playground, page }) => {
  const files = [
    { name: "a.lp", text: "p." },
    { name: "b.lp", text: "p :- not q.", off: true },
  ];
  await playground.open("", { files, view: { panel: "compare" } });
  await expect(playground.verdict).toContainText("The same answers");
  for (const name of ["b.lp", "a.lp", "b.lp"]) {
    await page.getByLabel(`${name} takes part`).click();
    await playground.settled();
    await expect(page.getByLabel("with", { exact: true })).toHaveValue("b.lp");
    await expect(playground.verdict).toContainText("The same answers");
  }
});
