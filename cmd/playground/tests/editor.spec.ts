import { readFileSync } from "node:fs";
import { exampleText, expect, IN_FIREFOX, test } from "./playground.ts";

test("colours the text, and marks errors and findings as one types", async ({ playground, page }) => {
  await playground.open("");
  await playground.editor.pressSequentially("p(1). q(X) :- p(X), not r(X % open");
  await expect(page.locator(".code-keyword")).toHaveText([":-", "not"]);
  await expect(page.locator(".code-variable")).toHaveText(["X", "X", "X"]);
  await expect(page.locator(".code-comment").first()).toHaveText("% open");
  await expect(page.locator(".cm-lint-marker-error")).toBeVisible();
  await expect(page.getByRole("img", { name: "program.lp has an error" })).toBeVisible();

  // The letter outside the Basic Multilingual Plane counts twice in the editor's offsets.
  await playground.write('name("é𝔸"). colour(red). colour(blue).\nok :- colour(bleu), name(_).');
  await expect(page.locator(".cm-lintRange-warning")).toHaveText("bleu");
  const findings = page.getByRole("group", { name: "Findings" });
  await expect(findings).toContainText("did you mean blue?");
  await playground.expectAccessible();
  await findings.getByRole("button", { name: "program.lp:2" }).click();
  await expect(playground.editor).toBeFocused();
  await page.keyboard.press("ControlOrMeta+Delete");
  await page.keyboard.type("red");
  await expect(page.getByText("No findings")).toBeVisible();
  await expect(playground.button("ok")).toBeVisible();
});

test("adds, ticks, includes, renames and deletes files", async ({ playground, page }) => {
  await playground.open({ "a.lp": "a." });
  await playground.fileMenu("New file");
  await page.getByRole("textbox", { name: "Name" }).fill("a.lp");
  await playground.button("Add").click();
  await expect(playground.dialog).toContainText("There is already a file a.lp.");
  await page.getByRole("textbox", { name: "Name" }).fill("b.lp");
  await playground.button("Add").click();
  await playground.write("b.");
  await expect(playground.atoms).toHaveText(["a", "b"]);

  await page.getByLabel("a.lp takes part").uncheck();
  await expect(playground.atoms).toHaveText(["b"]);
  await playground.write('#include "a.lp". c.');
  await expect(playground.atoms).toHaveText(["a", "c"]);

  // Each file has a history of its own.
  await playground.button("a.lp").click();
  await playground.editor.press("ControlOrMeta+z");
  await expect(playground.editor).toHaveText("a.");

  await playground.fileMenu("Rename a.lp");
  await page.getByRole("textbox", { name: "Name" }).fill("other.lp");
  await playground.button("Rename").click();
  await expect(playground.verdict).toHaveText("No result");
  page.once("dialog", (question) => void question.accept());
  await playground.fileMenu("Delete other.lp");
  await expect(playground.button("other.lp")).toBeHidden();

  await page.getByLabel("b.lp takes part").uncheck();
  await expect(playground.panel).toContainText("No file takes part.");
});

test("opens, takes dropped and saves files, and writes over none", async ({ playground, page }) => {
  await playground.open({ "a.lp": "mine." });
  const chooser = page.waitForEvent("filechooser");
  await playground.fileMenu("Open files");
  const file = (name: string, buffer: Buffer) => ({ name, mimeType: "text/plain", buffer });
  await (
    await chooser
  ).setFiles([
    file("a.lp", Buffer.from("\ufeffopened.\r\n% é\r\n")),
    file("photo.png", Buffer.from([0x89, 0x50, 0xff, 0])),
    file("huge.lp", Buffer.alloc(3e6, "a")),
    file("clues.xlsx", Buffer.from("PK")),
  ]);
  await expect(playground.notices).toContainText("photo.png is not opened: it is not text");
  await expect(playground.notices).toContainText("huge.lp is not opened: it has over 2 MB");
  await expect(playground.notices).toContainText("Save it as CSV");

  const saving = page.waitForEvent("download");
  await playground.fileMenu("Save a-2.lp");
  const saved = await saving;
  expect(saved.suggestedFilename()).toBe("a-2.lp");
  expect(readFileSync(await saved.path(), "utf8")).toBe("opened.\n% é\n");

  await playground.drop("b.lp", "dropped.");
  await expect(playground.atoms).toHaveText(["dropped", "mine"]);
});

test("opens UTF-8 and UTF-16, and refuses what it would misread", async ({ playground, page }) => {
  await playground.open("");
  const chooser = page.waitForEvent("filechooser");
  await playground.fileMenu("Open files");
  const buffers = {
    "little.lp": Buffer.from('\ufeffa("é").\r\n', "utf16le"),
    "big.lp": Buffer.from('\ufeffb("ü").', "utf16le").swap16(),
    "latin.lp": Buffer.from('c.\nname("Müller";"Möller").', "latin1"),
  };
  await (
    await chooser
  ).setFiles(Object.entries(buffers).map(([name, buffer]) => ({ name, buffer, mimeType: "text/plain" })));
  await expect(playground.atoms).toHaveText(['a("é")', 'b("ü")']);
  await expect(playground.notices).toContainText("latin.lp is not opened: line 2 has a character");
});

test("says that an opened file joins the program, and can run it alone", async ({ playground }) => {
  await playground.open("theirs. #show theirs/0.");
  await playground.drop("mine.lp", "mine.");
  await expect(playground.notices).toContainText("runs together with program.lp");
  await playground.button("Run it alone").click();
  await expect(playground.atoms).toHaveText(["mine"]);
});

test("starts an empty program from the examples", async ({ playground }) => {
  await playground.open("old.");
  await playground.example("start an empty program");
  await expect(playground.editor).not.toContainText("old.");
  await expect(playground.editor).toBeFocused();
});

test("a new program or file gets the cursor, also on a phone", async ({ playground, page }) => {
  await page.setViewportSize({ width: 360, height: 700 });
  await playground.open("old.");
  await playground.button("My work").click();
  await playground.button("New program").click();
  await expect(playground.editor).toBeFocused();
  await playground.fileMenu("New file");
  await playground.button("Add").click();
  await expect(page.getByRole("textbox", { name: "Text of program-2.lp" })).toBeFocused();
});

test("a file that is opened again may replace the first, and does not run beside it", async ({ playground, page }) => {
  const tabs = page.getByRole("list", { name: "Files" }).getByRole("button");
  await playground.open({ "a.lp": "old.", "b.lp": "% old" });
  await playground.drop("a.lp", "old.");
  await expect(playground.notices).toContainText("already has a.lp, with the same text");
  await playground.drop("a (1).lp", "new.");
  await expect(page.getByLabel("a (1).lp takes part")).not.toBeChecked();
  await playground.drop("b.lp", "% new");
  await playground.button("Replace b.lp").click();
  await playground.button("Replace a.lp").click();
  await expect(tabs).toHaveText(["a.lp", "b.lp"]);
  await expect(playground.editor).toBeFocused();
  await expect(playground.atoms).toHaveText(["new"]);
  await playground.editor.press("ControlOrMeta+z");
  await expect(playground.atoms).toHaveText(["old"]);
});

test("goes to where a predicate is derived, from its name or from a list", IN_FIREFOX, async ({ playground, page }) => {
  const line = page.locator(".cm-lineNumbers .cm-activeLineGutter");
  await playground.open({ "a.lp": 'q("é𝔸") :- p(1).', "b.lp": "p(1,2). eq.\np(1) :- not z.\n\np(2) :- z." });
  await playground.editor.press("End");
  for (let count = 0; count < 4; count++) await page.keyboard.press("ArrowLeft");
  await page.keyboard.press("F12");
  await expect(page.getByRole("textbox", { name: "Text of b.lp" })).toBeFocused();
  await expect(line).toHaveText("2");
  await playground.editor.getByText("p(1)").click({ modifiers: ["ControlOrMeta"], position: { x: 4, y: 8 } });
  await expect(line).toHaveText("4");

  await playground.fileMenu("Go to a predicate");
  await expect(playground.dialog.getByRole("listitem")).toHaveText([/^eq\/0/, /^p\/1/, /^p\/2/, /^q\/1/]);
  await playground.expectAccessible();
  await page.getByRole("searchbox").fill("q");
  await expect(playground.dialog.getByRole("listitem")).toHaveText([/^q\/1/, /^eq\/0/]);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("textbox", { name: "Text of a.lp" })).toBeFocused();
});

test("a quick fix mends a misspelt predicate, and can be undone", IN_FIREFOX, async ({ playground, page }) => {
  await playground.open("colour(red).\nok :- color(red).");
  await playground.button("Change color to colour").click();
  await expect(playground.atoms).toHaveText(["ok", "colour(red)"]);
  await expect(playground.editor).toBeFocused();
  await page.keyboard.press("ControlOrMeta+z");
  await expect(playground.editor).toContainText("color(red)");
});

test("a #const says that a field overrides it", async ({ playground, page }) => {
  await playground.open("#const n = 1.\np(n).");
  await page.getByLabel("n =").fill("2");
  await expect(page.locator(".cm-line").first()).toHaveText("#const n = 1.overridden under Constants: n = 2");
  await playground.write("p(n).\n#const n = 3.");
  await expect(page.locator(".cm-line").last()).toHaveText("#const n = 3.overridden under Constants: n = 2");
  await page.getByLabel("n =").fill("");
  await expect(playground.editor).not.toContainText("overridden");
});

test("gives advice that fits the page, and none on flags", async ({ playground, page }) => {
  await playground.open("p(1..n).");
  await expect(page.getByText("define it with")).toHaveText("define it with #const n = ...");
  await playground.write("12..\n..1.\n2...\n...1\n");
  await expect(playground.panel).toContainText("paste it on the grid");
});

test("sets constants", async ({ playground, page }) => {
  await playground.open("#const n = 1. p(n,m).");
  await page.getByLabel("n =").fill("2+3");
  await expect(playground.atoms).toHaveText(["p(5,m)"]);
  await playground.button("Set a constant").click();
  await page.getByRole("textbox", { name: "Name" }).fill("m");
  await page.getByLabel("Value").fill("f(x)");
  await page.keyboard.press("Enter");
  await expect(playground.atoms).toHaveText(["p(5,f(x))"]);
  await page.getByLabel("n =").fill("(");
  await expect(playground.verdict).toHaveText("No result");
  await page.getByLabel("n =").fill("");
  await expect(playground.atoms).toHaveText(["p(1,f(x))"]);
});

test("a constant too many is refused, and drops no other", async ({ playground, page }) => {
  const constants = Array.from({ length: 100 }, (_, i) => ({ name: `c${i}`, value: "1" }));
  await playground.open("#const n = 1. p(c0,n).", { constants });
  await page.getByLabel("n =").fill("2");
  await expect(playground.notices).toContainText("n is not set");
  await expect(playground.atoms).toHaveText(["p(1,1)"]);
});

test("folds doc comments, but keeps them in the file", async ({ playground, page }) => {
  await playground.visit();
  await expect(playground.editor).toContainText("A cell of the grid …");
  await expect(playground.editor).not.toContainText("#pos(X,Y).");
  const saving = page.waitForEvent("download");
  await playground.editor.press("ControlOrMeta+s");
  expect(readFileSync(await (await saving).path(), "utf8")).toBe(exampleText("sudoku/encoding.lp"));
  await page.getByText("A cell of the grid …").click();
  await expect(playground.editor).toContainText("#pos(X,Y).");
});
