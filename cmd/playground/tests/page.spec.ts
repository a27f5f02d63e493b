import { expect, test } from "./playground.ts";

test("opens on the documented Sudoku, solved", async ({ playground }) => {
  await playground.visit();
  await expect(playground.verdict).toHaveText("2 answers");
  await expect(playground.cell(1, 4)).toHaveAccessibleName(/: 7, clue$/);
  await expect(playground.page.getByLabel(/: \d, (clue|forced|open)$/)).toHaveCount(81);
  await playground.expectAccessible();
});
