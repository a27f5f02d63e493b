import { exampleText, expect, IN_FIREFOX, test, type Playground } from "./playground.ts";

const cells = ({ page }: Playground, kind: string) => page.getByLabel(new RegExp(`^Row .*: \\w+, ${kind}`));

test.beforeEach(async ({ playground }) => {
  await playground.visit();
  await expect(playground.verdict).toHaveText("2 answers");
});

test(
  "tells clues, forced cells and open cells apart, and takes a typed clue",
  IN_FIREFOX,
  async ({ playground, page }) => {
    await expect(cells(playground, "clue")).toHaveCount(35);
    await expect(cells(playground, "forced")).toHaveCount(42);
    await expect(cells(playground, "open")).toHaveCount(4);

    await playground.cell(1, 8).press("8");
    await expect(playground.verdict).toHaveText("Exactly 1 answer");
    await expect(playground.cell(1, 8)).toHaveAccessibleName(/: 8, clue/);
    await expect(playground.cell(1, 9)).toHaveAccessibleName(/: 5, forced/);
    await playground.button("instance.lp").click();
    await expect(playground.editor).toContainText("initial(1,8,8).");

    await playground.cell(1, 8).press("x");
    await expect(playground.panel).toContainText("No value of this puzzle begins with x.");
    await page.keyboard.press("7");
    await expect(playground.verdict).toHaveText("No answer");
    await expect(playground.cell(1, 8)).toHaveAccessibleName(/: 7, clue/);
    await playground.expectAccessible();

    await playground.cell(1, 8).press("Delete");
    await expect(playground.verdict).toHaveText("2 answers");
    await expect(cells(playground, "open")).toHaveCount(4);
  },
);

test("loses none of the clues that are typed in a rush", async ({ playground, page }) => {
  await playground.button("Clear clues").click();
  await playground.cell(1, 1).click();
  for (const digit of "987654321") {
    await page.keyboard.press(digit);
    await page.keyboard.press("ArrowRight");
  }
  await expect(cells(playground, "clue")).toHaveText(["9", "8", "7", "6", "5", "4", "3", "2", "1"]);
});

test("takes a clue of two digits", async ({ playground, page }) => {
  await playground.example("An empty 4×4");
  await page.getByLabel("dim =").fill("4");
  // The page's clock stands still, so that no load can part the two keys.
  await page.clock.setFixedTime(0);
  await playground.cell(16, 16).pressSequentially("12");
  await expect(playground.cell(16, 16)).toHaveAccessibleName(/: 12, clue/);
});

test("takes a table in each form, and refuses a bad one", async ({ playground, page }) => {
  await page.getByLabel("dim =").fill("2");
  await playground.button("instance.lp").click();
  await playground.write("");
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  const forms = [
    "1,,,\n,,2,\n,,,\n,,,4",
    "2;;;\n;;3;\n;;;\n;;;4",
    "3\t\t\t\n\t\t1\t\n\t\t\t\n\t\t\t4",
    "2 . | . .\n. . | 1 .\n----+----\n. . | . .\n. . | . 4",
    "1000003000000004",
  ];
  for (const table of forms) {
    await playground.pasteClues(table);
    await expect(playground.dialog).toBeHidden();
    await expect(cells(playground, "clue")).toHaveText(table.match(/[1-4]/g) ?? []);
    await expect(playground.cell(2, 3)).toHaveAccessibleName(/, clue/);
  }

  await playground.pasteClues("1...\n..2\n....\n...4");
  await expect(playground.dialog).toContainText("The clues are unchanged: line 2");
  await page.getByLabel("Table").fill(exampleText("sudoku/paper.csv"));
  await playground.button("Use these clues").click();
  await expect(playground.dialog).toContainText("the table is 9×9, but the grid is 4×4");
  await playground.expectAccessible();
});

test("takes a table that is pasted on the grid or dropped, and can undo that", async ({ playground, page }) => {
  const table = exampleText("sudoku/paper.csv");
  await page.evaluate((text) => navigator.clipboard.writeText(text), table);
  await playground.cell(3, 3).press("ControlOrMeta+v");
  await expect(playground.verdict).toHaveText("Exactly 1 answer");
  await expect(cells(playground, "clue")).toHaveText(table.match(/\d/g) ?? []);
  await playground.button("Undo").click();
  await expect(playground.verdict).toHaveText("2 answers");
  await playground.drop("paper.csv", table);
  await expect(playground.verdict).toHaveText("Exactly 1 answer");
});

test("takes the usual marks for blanks, and refuses a value that no cell can hold", async ({ playground, page }) => {
  const puzzle = "53..7....6..195....98....6.8...6...34..8.3..17...2...6.6....28....419..5....8..79";
  for (const mark of ["*", "?", "x"]) {
    await playground.button("Clear clues").click();
    await expect(cells(playground, "clue")).toHaveCount(0);
    await playground.pasteClues(puzzle.replaceAll(".", mark));
    await expect(cells(playground, "clue")).toHaveText(puzzle.match(/\d/g) ?? []);
    await expect(playground.verdict).toHaveText("Exactly 1 answer");
  }
  const csv = puzzle.replace(/.{9}/g, (row) => `${row.split("").join(",")}\n`);
  for (const [value, table] of [
    ["O", puzzle.replaceAll(".", "0").replace("0", "O")],
    ["10", csv.replace(".", "10")],
  ] as const) {
    await playground.pasteClues(table);
    await expect(playground.dialog).toContainText(`The clues are unchanged: the clue ${value} in row 1, column 3`);
    await page.keyboard.press("Escape");
  }
  await expect(cells(playground, "clue")).toHaveCount(30);
});

test("takes a mark for a clue if a cell can hold it", async ({ playground }) => {
  await playground.write(`1 { s(R,C,V) : V = (x;o) } 1 :- R = 1..2, C = 1..2. s(R,C,V) :- initial(R,C,V). #show s/3.`);
  await playground.button("instance.lp").click();
  await playground.write("");
  await expect(playground.page.getByRole("gridcell")).toHaveCount(4);
  await playground.pasteClues("x,?\n*,o");
  await expect(cells(playground, "clue")).toHaveText(["x", "o"]);
});

test("says that clues do not fit a smaller grid, and clears them", async ({ playground, page }) => {
  await page.getByLabel("dim =").fill("2");
  await expect(playground.panel).toContainText("30 clues outside the 4×4 grid, and 3 clues with a value that no cell");
  await playground.settled();
  await expect(page.getByLabel(/in the conflict$/)).toHaveCount(0);
  await playground.button("Clear those clues").click();
  await expect(playground.panel).toBeFocused();
  await expect(playground.verdict).toHaveText(/^(At least )?\d+ answers$/);
  await expect(cells(playground, "clue")).toHaveText(["3", "4"]);
});

const latin = (numbers: string) => `n(${numbers}). 1 { s(R,C,V) : n(V) } 1 :- n(R), n(C). s(R,C,V) :- g(R,C,V).
:- s(R,C,V), s(R,D,V), C < D. :- s(R,C,V), s(Q,C,V), R < Q. #show s/3.\n`;

test("draws the boxes that the program has", async ({ playground, page }) => {
  await playground.open(latin("1..4"));
  await expect(page.getByRole("gridcell")).toHaveCount(16);
  await expect(page.locator(".box-top, .box-left")).toHaveCount(0);
  await playground.write(`${latin("1..6")} :- s(R,C,V), s(Q,D,V), R < Q, (R-1)/2 = (Q-1)/2, (C-1)/3 = (D-1)/3.`);
  await expect(playground.cell(3, 4)).toHaveClass(/box-top box-left/);
  await expect(playground.cell(4, 3)).not.toHaveClass(/box/);
});

test("takes clues beside a pool, and says why a grid takes none", async ({ playground }) => {
  await playground.open(`${latin("1..3")}g(1,1,1; 2,2,2).`);
  await expect(cells(playground, "clue")).toHaveText(["1", "2"]);
  await playground.cell(1, 1).press("3");
  await expect(playground.editor).toContainText("g(1,1,3). g(2,2,2).");
  await playground.write(`${latin("0..2")}g(0,0,1).`);
  await expect(playground.panel).toContainText(
    "takes no clues, since its rows and columns are not numbers that count from 1",
  );
});

test("takes a pasted puzzle while no cell is chosen, and the grid is not shown", async ({ playground, page }) => {
  await page.evaluate((text) => navigator.clipboard.writeText(text), exampleText("sudoku/paper.csv"));
  await playground.settled();
  await playground.button("Tables").click();
  await page.keyboard.press("ControlOrMeta+v");
  await expect(playground.verdict).toHaveText("Exactly 1 answer");
});

test("offers a table that gives no clues as records", async ({ playground }) => {
  await playground.drop("pairs.csv", "1,2\n3,4\n");
  await expect(playground.notices).toContainText("pairs.csv gives no clues: the table is 2×2");
  await playground.button("Read its rows as facts").click();
  await expect(playground.dialog).toContainText("pairs(3,4).");
});
