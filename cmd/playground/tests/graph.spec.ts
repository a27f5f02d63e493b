import { expect, test } from "./playground.ts";

const view = { panel: "graph" };

test("tells negative edges and loops apart, and lights a predicate's rules", async ({ playground, page }) => {
  await playground.open("a :- not b.\nb :- not a.\nc :- d.\nd :- c.\nc :- a.\ne :- not c.\nf :- f.", { view });
  const drawing = page.getByRole("group", { name: "Predicates" });
  await expect(drawing.getByRole("button")).toHaveCount(6);
  await expect(drawing.locator(".arrow.negated.loop-negative")).toHaveCount(2);
  await expect(drawing.locator(".arrow.loop-positive:not(.negated)")).toHaveCount(3);
  await expect(drawing.locator(".arrow.negated.loop-plain")).toHaveCount(1);
  await expect(drawing.locator(".arrow.loop-plain:not(.negated)")).toHaveCount(1);

  await playground.button("c/0").click();
  await expect(playground.lit("reason")).toHaveCount(2);
  await page.getByText("The 7 arrows as a list").click();
  await expect(page.getByRole("list", { name: "Arrows" })).toContainText(
    "a/0 depends on not b/0, on a loop through negation",
  );
  await playground.expectAccessible();
  await playground.tab("Answers").click();
  await expect(playground.lit("reason")).toHaveCount(0);
});

test("lists a graph that is too large to draw", async ({ playground, page }) => {
  await playground.open(Array.from({ length: 400 }, (_, i) => `p${i + 1} :- p${i}.`).join("\n") + "p0.", { view });
  await expect(playground.panel).toContainText("too large to draw");
  await expect(page.getByRole("list", { name: "Arrows" }).getByRole("listitem")).toHaveCount(400);
});
