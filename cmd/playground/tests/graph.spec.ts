import { expect, IN_FIREFOX, test } from "./playground.ts";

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

test(
  "tells not not apart, closes both loops of an arrow, and links all rules",
  IN_FIREFOX,
  async ({ playground, page }) => {
    await playground.open("a :- b.\nb :- a.\na :- not b.\nc :- not not a.", { view });
    const drawing = page.getByRole("group", { name: "Predicates" });
    await expect(drawing.locator("g:has(> .doubly-negated)")).toHaveText("not not");
    await expect(drawing.locator(".arrow.loop-positive.loop-negative")).toHaveCount(2);
    await playground.button("a/0").click();
    await expect(playground.panel.getByRole("status").getByRole("button")).toHaveText(["program.lp:1", "program.lp:3"]);
  },
);

test("a wide graph shrinks to its room", async ({ playground }) => {
  await playground.open("all :- p1, p2, p3, p4, p5, p6, p7, p8, p9.", { view });
  for (const name of ["p1/0", "p9/0"]) await expect(playground.button(name)).toBeInViewport({ ratio: 1 });
});

/** Returns the predicates that an arrow runs through. */
function crossed(drawing: Element): string[] {
  const points = [...drawing.querySelectorAll<SVGPathElement>(".arrow .core")].flatMap((path) =>
    Array.from({ length: 100 }, (_, index) =>
      path.getPointAtLength((path.getTotalLength() * index) / 100).matrixTransform(path.getScreenCTM() ?? undefined),
    ),
  );
  return [...drawing.querySelectorAll("button")].flatMap((node) => {
    const { left, right, top, bottom } = node.getBoundingClientRect();
    return points.some(({ x, y }) => x > left + 2 && x < right - 2 && y > top + 2 && y < bottom - 2)
      ? node.textContent
      : [];
  });
}

test("no arrow runs through a predicate", async ({ playground, page }) => {
  let seed = 1;
  const random = (below: number) => (seed = (seed * 48271) % 2147483647) % below;
  const atom = () => ["a", "bb", "a_long_name", "c", "d", "e", "f", "g", "middle", "h"][random(10)] ?? "";
  const rule = () => `${atom()} :- ${"not ".repeat(random(5) % 3)}${atom()}.`;
  const texts = Array.from({ length: 12 }, (_, size) => Array.from({ length: 6 + 2 * size }, rule).join(" "));
  await playground.open("", { view });
  for (const text of ["b :- c. c :- b. d. e. f :- f. g :- g. h :- i. i. j :- not k. k :- not j.", ...texts]) {
    await playground.write(text);
    await playground.settled();
    expect(await page.getByRole("group", { name: "Predicates" }).evaluate(crossed), text).toEqual([]);
  }
});
