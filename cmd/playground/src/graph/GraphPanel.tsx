import { useMemo } from "preact/hooks";
import type { Edge, Graph, Node } from "../engine/protocol.ts";
import { useAnalysis } from "../shell/analysis.ts";
import { Outcome } from "../shell/Outcome.tsx";
import { reveal, useSpotlight } from "../shell/spotlight.ts";
import { Callout, count } from "../ui/controls.tsx";
import { Place, Places } from "../ui/Messages.tsx";
import { program } from "../work/program.ts";
import { setting } from "../work/store.ts";
import { LABEL_SIZE, labelOf, layOut, MAX_EDGES, MAX_NODES } from "./layout.ts";
import "./graph.css";

const chosen = setting("predicate");

const LOOPS = { positive: "on a positive loop", negative: "on a loop through negation" };
/** The list of edges ends here. */
const MAX_LISTED = 1000;

export function GraphPanel() {
  const graphing = useAnalysis("graph", program.value);
  const ranges = graphing.fresh.value?.nodes.find(({ predicate }) => predicate === chosen.value)?.ranges;
  useSpotlight(ranges && { tone: "reason", ranges });
  return (
    <Outcome of={graphing}>
      {(graph) => {
        const isLarge = graph.edges.length > MAX_EDGES || graph.nodes.length > MAX_NODES;
        if (graph.nodes.length === 0) return <Callout tone="info">The program has no predicates yet.</Callout>;
        return (
          <>
            <h2>Dependency graph</h2>
            <p class="muted">
              An arrow runs from a predicate in a rule’s body to one in its head. Choose a predicate to see its rules.
            </p>
            {isLarge ? (
              <Callout tone="info">
                With {count(graph.nodes.length, "predicate")} and {count(graph.edges.length, "arrow")}, the graph is too
                large to draw.
              </Callout>
            ) : (
              <>
                <Drawing graph={graph} />
                <Legend />
              </>
            )}
            <Description node={graph.nodes.find(({ predicate }) => predicate === chosen.value)} />
            <EdgeList edges={graph.edges} isOpen={isLarge} />
          </>
        );
      }}
    </Outcome>
  );
}

function choose({ predicate, ranges }: Node): void {
  const isNew = chosen.value !== predicate;
  chosen.value = isNew ? predicate : undefined;
  if (isNew && ranges[0]) reveal(ranges[0]);
}

/** The layout is in pixels. The drawing's own size of text, which graph.css fits to its room, scales it. */
const em = (pixels: number) => `${pixels / LABEL_SIZE}em`;

function Drawing({ graph }: { graph: Graph }) {
  const { width, height, nodes, edges } = useMemo(() => layOut(graph), [graph]);
  return (
    <div class="card drawing">
      <div
        style={{ "--width": width / LABEL_SIZE, width: em(width), height: em(height) }}
        role="group"
        aria-label="Predicates"
      >
        <svg viewBox={`0 0 ${width} ${height}`} aria-hidden="true">
          {["plain", "positive", "negative"].map((loop) => (
            <marker
              key={loop}
              id={`head-${loop}`}
              class={`loop-${loop}`}
              viewBox="0 0 12 12"
              refX="11"
              refY="6"
              markerWidth="12"
              markerHeight="12"
              markerUnits="userSpaceOnUse"
              orient="auto"
            >
              <path d="M0,1 L12,6 L0,11 z" />
            </marker>
          ))}
          {edges.map(({ edge, path, x, y }, index) => (
            <g key={index}>
              <Arrow path={path} {...edge} />
              <text x={x} y={y}>
                {labelOf(edge)}
              </text>
            </g>
          ))}
        </svg>
        {nodes.map(({ node, label, x, y, width, height }) => (
          <button
            key={node.predicate}
            class={`node ${node.role}`}
            style={{ left: em(x - width / 2), top: em(y - height / 2), width: em(width), height: em(height) }}
            title={`${node.predicate}, ${node.role}`}
            aria-pressed={node.predicate === chosen.value}
            onClick={() => choose(node)}
          >
            {label}
          </button>
        ))}
      </div>
    </div>
  );
}

/**
 * Dashes say "not", and dots "not not". A loop is thick if it passes a negation, and doubled if it is
 * positive. An arrow on both kinds has the one within the other.
 */
function Arrow({ path, negations = [], loops = [] }: { path: string } & Partial<Edge>) {
  const kind = loops.at(-1) ?? "plain";
  const sign = negations.includes("not") ? "negated" : negations.length > 0 && "doubly-negated";
  return (
    <g
      class={["arrow", sign, ...(loops.length > 0 ? loops : ["plain"]).map((loop) => `loop-${loop}`)]
        .filter(Boolean)
        .join(" ")}
    >
      <path d={path} />
      <path class="core" d={path} marker-end={`url(#head-${kind})`} />
    </g>
  );
}

function Legend() {
  const arrows: [string, Partial<Edge>][] = [
    ["positive", {}],
    ["under not", { negations: ["not"] }],
    ["under not not", { negations: ["not not"] }],
    ["positive loop", { loops: ["positive"] }],
    ["loop through negation", { loops: ["negative"] }],
    ["both loops", { loops: ["positive", "negative"] }],
  ];
  return (
    <ul class="plain row wide legend small" aria-label="Legend">
      {arrows.map(([name, edge]) => (
        <li key={name}>
          <svg width="40" height="14" aria-hidden="true">
            <Arrow path="M0,7 H38" {...edge} />
          </svg>{" "}
          {name}
        </li>
      ))}
      {["input", "auxiliary", "output"].map((role) => (
        <li key={role}>
          <span class={`node ${role}`} /> {role}
        </li>
      ))}
    </ul>
  );
}

function Description({ node }: { node: Node | undefined }) {
  if (!node) return null;
  return (
    <p class="row" role="status">
      <code>{node.predicate}</code> <span class="badge">{node.role}</span> {node.description}
      <Places ranges={node.ranges} />
    </p>
  );
}

function EdgeList({ edges, isOpen }: { edges: Edge[]; isOpen: boolean }) {
  return (
    <details open={isOpen}>
      <summary>The {count(edges.length, "arrow")} as a list</summary>
      <ul class="edges" aria-label="Arrows">
        {edges.slice(0, MAX_LISTED).map(({ from, to, negations, loops, range }, index) => (
          <li key={index}>
            <code>{to}</code> depends on <code>{negations.map((sign) => `${sign} ${from}`).join(", ") || from}</code>
            {loops.map((loop) => `, ${LOOPS[loop]}`).join("")} {range && <Place range={range} />}
          </li>
        ))}
        {edges.length > MAX_LISTED && <li>and {count(edges.length - MAX_LISTED, "other")}</li>}
      </ul>
    </details>
  );
}
