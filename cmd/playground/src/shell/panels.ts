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
  /** It is rendered only while its tab is chosen and a file is ticked, so its analyses run only then. */
  component: ComponentType;
}

/** The tabs beside the editor. To add a panel, add a row. */
export const panels: [Panel, ...Panel[]] = [
  { id: "answers", title: "Answers", component: AnswersPanel },
  { id: "explain", title: "Explain", component: ExplainPanel },
  { id: "stability", title: "Stability", component: StabilityPanel },
  { id: "graph", title: "Graph", component: GraphPanel },
  { id: "compare", title: "Compare", component: ComparePanel },
];
