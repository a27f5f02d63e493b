// Where the nodes and the edges of the dependency graph are drawn.
import dagre from "@dagrejs/dagre";
import type { Edge, Graph, Node } from "../engine/protocol.ts";

interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** Each has its centre. */
  nodes: (Point & { node: Node; label: string; width: number; height: number })[];
  /** Each has an SVG path, and the point for its label. */
  edges: (Point & { edge: Edge; path: string })[];
}

/** The layout runs on the page's thread, and takes about a second for a dense graph of this size. */
export const MAX_EDGES = 150;
export const MAX_NODES = 150;

/** That of the font of the labels, which all characters share. */
const CHARACTER_WIDTH = 9.1;
const MAX_LABEL = 32;
/** The room beside a node for an edge to itself. */
const EAR = 56;

export function layOut({ nodes, edges }: Graph): Layout {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: "TB", nodesep: 36, ranksep: 44, edgesep: 28, marginx: 24, marginy: 16 });
  const placedNodes = nodes.map((node) => {
    const label = node.predicate.length > MAX_LABEL ? `…${node.predicate.slice(1 - MAX_LABEL)}` : node.predicate;
    return { node, label, x: 0, y: 0, width: label.length * CHARACTER_WIDTH + 28, height: 38 };
  });
  const placedEdges = edges.map((edge) => ({
    edge,
    x: 0,
    y: 0,
    width: edge.from === edge.to ? EAR : edge.negative ? 32 : 1,
    height: 18,
    labelpos: "c",
    points: [] as Point[],
  }));
  // dagre writes the places into the objects that it is given.
  for (const placed of placedNodes) graph.setNode(placed.node.predicate, placed);
  placedEdges.forEach((placed, index) => graph.setEdge(placed.edge.from, placed.edge.to, placed, String(index)));
  dagre.layout(graph);
  const routes = placedEdges.map(({ edge, x, y, points }) => {
    const node = placedNodes.find((placed) => placed.node.predicate === edge.from);
    return node && edge.from === edge.to ? { edge, ...ear(node, edge.negative) } : { edge, x, y, path: curve(points) };
  });
  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return {
    width,
    height,
    nodes: placedNodes,
    edges: routes,
  };
}

/** Returns a smooth path from the first point to the last, which the others pull aside. */
function curve(points: Point[]): string {
  return points
    .map(({ x, y }, index) => {
      const next = points[index + 1];
      if (index === 0) return `M${x},${y}`;
      if (!next) return `L${x},${y}`;
      return `Q${x},${y} ${(x + next.x) / 2},${(y + next.y) / 2}`;
    })
    .join(" ");
}

/** Returns the way from a node to itself, for which dagre only makes room. A negative one goes round a positive one. */
function ear({ x, y, width }: Point & { width: number }, isNegative: boolean): Point & { path: string } {
  const side = x + width / 2;
  const [reach, gap] = isNegative ? [1.5 * EAR, 17] : [EAR, 9];
  const path = `M${side},${y - gap} C${side + reach},${y - 2.2 * gap} ${side + reach},${y + 2.2 * gap} ${side},${y + gap}`;
  return { path, x: side + 0.75 * reach, y };
}
