import type { ComponentType } from "preact";
import { AnswersPanel } from "../answers/AnswersPanel.tsx";
import { ComparePanel } from "../compare/ComparePanel.tsx";
import { ExplainPanel } from "../explain/ExplainPanel.tsx";
import { StabilityPanel } from "../explain/StabilityPanel.tsx";
import { GraphPanel } from "../graph/GraphPanel.tsx";

export interface Panel {
  /** Links and saved work hold it, so it never changes. */
  id: string;
  title: string;
  /** Its line in the help. */
  help: string;
  /** It has something to show when no file is ticked. */
  needsNoTick?: boolean;
  /** It is rendered only while its tab is chosen, so its analyses run only then. */
  component: ComponentType;
}

/** The tabs beside the editor. To add a panel, add a row. */
export const panels: [Panel, ...Panel[]] = [
  {
    id: "answers",
    title: "Answers",
    help: "The answers, as a grid, tables or a list, and why an atom holds.",
    component: AnswersPanel,
  },
  {
    id: "explain",
    title: "Explain",
    help: "The whole program as a lecture shows it: grounding, least model, completion and more.",
    component: ExplainPanel,
  },
  {
    id: "stability",
    title: "Stability",
    help: "Whether the atoms that you tick form an answer set, and why.",
    component: StabilityPanel,
  },
  { id: "graph", title: "Graph", help: "How the predicates depend on each other.", component: GraphPanel },
  {
    id: "compare",
    title: "Compare",
    help: "Whether two files have the same answers, with the other ticked files as their instance.",
    needsNoTick: true,
    component: ComparePanel,
  },
];
