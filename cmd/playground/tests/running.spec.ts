import { expect, IN_FIREFOX, test } from "./playground.ts";

/** Thirty pigeons in one hole fewer, in plain clauses. No search lives to see that they do not fit. */
const PIGEONS = `
  { in(1..30,1..29) }.
  placed(P) :- in(P,H), on.
  :- P = 1..30, not placed(P), on.
  clash(P,Q) :- in(P,H), in(Q,H), P < Q.
  :- clash(P,Q), on.
  { on }. #maximize { 1 : on }. #show on/0.`;

test("a long run shows progress, leaves the page working and can be stopped", async ({ playground, page }) => {
  await playground.open(PIGEONS);
  await expect(playground.verdict).toHaveText("An answer, not proved optimal");
  await expect(page.getByRole("status").filter({ hasText: /^solving$/ })).toBeVisible();
  await playground.button("Help and licences").click();
  await page.keyboard.press("Escape");
  await playground.button("Stop").click();
  await expect(playground.panel).toContainText("Stopped.");
  await expect(playground.panel).toContainText("best so far");
  await playground.expectAccessible();

  await playground.button("Run again").click();
  await expect(playground.button("Stop")).toBeEnabled();
  await playground.write("quick.");
  await expect(playground.atoms).toHaveText(["quick"]);
});

test("Stop twice leaves a run stopped, with its answers", IN_FIREFOX, async ({ playground, page }) => {
  await playground.open(PIGEONS);
  await expect(playground.verdict).toHaveText("An answer, not proved optimal");
  await playground.button("Stop").dblclick({ delay: 100 });
  await playground.button("Stop").focus();
  await page.keyboard.press("Enter");
  await playground.settled();
  await expect(playground.panel).toContainText("Stopped.");
  await expect(playground.panel).toContainText("best so far");
});

test("an error that is mended goes, though the search is long or stopped", async ({ playground, page }) => {
  await playground.open(`${PIGEONS} on. p(X).`);
  await expect(playground.panel).toContainText("unsafe");
  await playground.write(`${PIGEONS} on.`);
  await expect(playground.verdict).toHaveText("Solving…");
  await expect(page.getByText("unsafe")).toHaveCount(0);
  await playground.button("Stop").click();
  await expect(page.getByText("unsafe")).toHaveCount(0);
});

test("a check that is stopped leaves no mark of an earlier error", async ({ playground, page }) => {
  await playground.open("p(X).");
  const marks = page.locator(".cm-lintRange-error, .dot-conflict");
  await expect(marks).toHaveCount(2);
  await playground.settled();
  await playground.holdEngine();
  await playground.write("p(1).");
  await playground.button("Stop").click();
  await expect(page.getByText("Not checked.")).toBeVisible();
  await expect(marks).toHaveCount(0);
});

test("a search that is stopped before a further answer keeps those it has", async ({ playground }) => {
  const pigeons = PIGEONS.replace("{ in(1..30,1..29) }.", "{ in(1..30,1..29) } :- on.").replace(/#maximize.*/, "");
  await playground.open(`${pigeons} { easy(1..10) } = 1 :- not on. #show easy/1.`);
  await expect(playground.verdict).toHaveText("At least 10 answers");
  await playground.button("Find 10 more").click();
  await playground.button("Stop").click();
  await expect(playground.panel).toContainText("Stopped.");
  await expect(playground.verdict).toHaveText("At least 10 answers");
});

test("the answer of an earlier program does not outlast a long or stopped run", async ({ playground }) => {
  const latin = `v(1..2). hint(1,1,1). { cell(R,C,V) : v(V) } = 1 :- v(R), v(C). cell(R,C,V) :- hint(R,C,V).
    :- cell(R,1,V), cell(R,2,V). :- cell(1,C,V), cell(2,C,V). #show cell/3.`;
  await playground.open(latin);
  await expect(playground.cell(2, 2)).toHaveAccessibleName(/1, forced/);
  await playground.write(`${latin.replace("hint(1,1,1)", "hint(1,1,2)")} ${PIGEONS} on.`);
  await expect(playground.verdict).toHaveText("Solving…");
  await expect(playground.cell(1, 1)).toHaveAccessibleName(/2, clue/);
  await playground.button("Stop").click();
  await expect(playground.verdict).toHaveText("No result");
  await expect(playground.cell(2, 2)).toHaveText("");
});

test("a runaway program gets a message that names its rule", async ({ playground }) => {
  await playground.open("p(0).\np(X+1) :- p(X).");
  await expect(playground.verdict).toHaveText("No result", { timeout: 120_000 });
  await expect(playground.panel.getByRole("button", { name: "program.lp:2" })).toBeVisible();
  await playground.write("p(0).");
  await expect(playground.atoms).toHaveText(["p(0)"]);
});

test("lists many thousands of answers", async ({ playground }) => {
  await playground.open("{ p(1..15) }.");
  await playground.button("Find all").click();
  await expect(playground.verdict).toHaveText("32,768 answers");
});

test("a huge answer is shown a piece at a time", async ({ playground }) => {
  await playground.open("p(1..80000).");
  await expect(playground.atoms).toHaveCount(200);
  await expect(playground.panel).toContainText(/leaves out [\d,]+ further atoms/);
  await playground.button("Show more").click();
  await expect(playground.atoms).toHaveCount(1200);
});
