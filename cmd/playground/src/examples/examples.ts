// The menu of examples. Their texts are the files in examples/, as they are when the page is built.
import type { Work } from "../work/format.ts";

const FOLDER = "../../../../examples/";
const texts = import.meta.glob<string>("../../../../examples/**/*.lp", {
  query: "?raw",
  import: "default",
  eager: true,
});

interface Setup {
  /** Further files, which take no part until they are ticked or compared. */
  off?: string[];
  constants?: Work["constants"];
  view?: Work["view"];
}

function example(title: string, paths: string[], { off = [], constants = [], view = {} }: Setup = {}): Work {
  const files = [...paths, ...off].map((path) => {
    const text = texts[`${FOLDER}${path}.lp`];
    if (text === undefined) throw new Error(`examples/${path}.lp is missing`);
    return { name: `${path.slice(path.lastIndexOf("/") + 1)}.lp`, text, ...(off.includes(path) && { off: true }) };
  });
  return { title, files, constants, view };
}

const explain = (view: string): Setup => ({ view: { panel: "explain", view } });
const SUDOKU = ["sudoku/encoding", "sudoku/instance"];
const PAPER = "sudoku/paper-instance";

export const firstExample = example("Sudoku", SUDOKU);

/** The groups follow the lectures of docs/course/index.md. */
export const menu: Record<string, Work[]> = {
  "1. Stable models": [
    example("Birds that fly", ["semantics/birds"], { view: { atom: "flies(tweety)" } }),
    example("Tea or coffee", ["semantics/drinks"]),
    example("A paradox", ["semantics/paradox"]),
    example("Pizza toppings", ["semantics/pizza"]),
  ],
  "2. Grounding": [
    example("Reachability, step by step", ["semantics/reach"], explain("least")),
    example("Grounding the birds", ["semantics/birds"], explain("grounding")),
  ],
  "3. Approximations": [
    example("A game, by Fitting’s operator", ["semantics/game"], explain("fitting")),
    example("A circle, well-founded", ["semantics/circle"], explain("wellfounded")),
  ],
  "4. Completion and loops": [
    example("A completion with a loop", ["semantics/lecture"], explain("completion")),
    example("Supported, but not stable", ["semantics/circle"], explain("models")),
  ],
  "5. Equivalence": [
    example("Disjunction or negation", ["semantics/either"], {
      off: ["semantics/drinks"],
      view: { panel: "compare", strong: "yes" },
    }),
    example("Here and there", ["semantics/drinks"], explain("ht")),
  ],
  "6. Modelling Sudoku": [
    firstExample,
    example("Sudoku with one solution", ["sudoku/encoding", PAPER]),
    example("One clue too many", [...SUDOKU, "semantics/extra-clue"]),
    example("Forgotten boxes", SUDOKU, { off: ["mistakes/forgotten-boxes"], view: { panel: "compare" } }),
    example("An empty 4×4", ["sudoku/encoding"], { constants: [{ name: "dim", value: "2" }] }),
  ],
  "Classic problems": [
    example("Queens", ["classic/queens"]),
    example("Graph colouring", ["classic/colouring", "classic/petersen"]),
    example("A colouring with two slips", ["mistakes/slips"]),
    example("Hamiltonian cycle", ["classic/hamilton", "classic/cube"]),
    example("Towers of Hanoi", ["classic/hanoi"]),
  ],
  Planning: [example("Crossing the river", ["planning/river"], { view: { form: "grid" } })],
  "Other Sudoku models": [
    example("Binary variables", ["formulations/binary", PAPER]),
    example("All-different", ["formulations/all-different", PAPER]),
    example("Counting", ["formulations/counting", PAPER]),
    example("Counting, with a penalty", ["formulations/penalty", PAPER]),
    example("A penalty alone", ["formulations/penalty-alone", PAPER]),
  ],
};
