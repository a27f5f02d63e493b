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

/** That of the font of the labels, and the width that all its characters have. */
export const LABEL_SIZE = 15;
const CHARACTER_WIDTH = 9.1;
const MAX_LABEL = 32;
const HEIGHT = 38;
/** How far an ear, which is an edge from a node to itself, is pulled out. */
const EAR = 56;

export const labelOf = ({ negations }: Edge) => negations.join(", ");

const labelWidth = (edge: Edge) => labelOf(edge).length * CHARACTER_WIDTH + 4;
const isEar = ({ from, to }: Edge) => from === to;

/** Returns the room that an edge from a node to itself takes beside that. */
const earWidth = (edge: Edge) => (edge.negations.length > 0 ? 1.5 * EAR + labelWidth(edge) : 0.75 * EAR);

export function layOut({ nodes, edges }: Graph): Layout {
  const graph = new dagre.graphlib.Graph({ multigraph: true });
  graph.setGraph({ rankdir: "TB", nodesep: 36, ranksep: 44, edgesep: 28, marginx: 24, marginy: 16 });
  // dagre writes the places into the objects that it is given. It does not see the ears, only the room for them.
  const rooms = nodes.map((node) => {
    const label = node.predicate.length > MAX_LABEL ? `…${node.predicate.slice(1 - MAX_LABEL)}` : node.predicate;
    const ears = edges.filter((edge) => isEar(edge) && edge.from === node.predicate);
    const own = label.length * CHARACTER_WIDTH + 28;
    const room = {
      node,
      label,
      ears,
      own,
      x: 0,
      y: 0,
      width: own + 2 * Math.max(0, ...ears.map(earWidth)),
      height: HEIGHT,
    };
    graph.setNode(node.predicate, room);
    return room;
  });
  const routes = edges
    .filter((edge) => !isEar(edge))
    .map((edge, index) => {
      const route = { edge, x: 0, y: 0, width: labelWidth(edge), height: 18, labelpos: "c", points: [] as Point[] };
      graph.setEdge(edge.from, edge.to, route, String(index));
      return route;
    });
  dagre.layout(graph);
  const placed = rooms.map((room) => ({ ...room, width: room.own }));
  const byName = new Map(placed.map((node) => [node.node.predicate, node]));
  const { width = 0, height = 0 } = graph.graph() as { width?: number; height?: number };
  return {
    width,
    height,
    nodes: placed,
    edges: [
      ...routes.map(({ edge, x, y, points }) => {
        const [from = origin, to = origin] = [byName.get(edge.from), byName.get(edge.to)];
        return { edge, x, y, path: curve(corridor(from, points.slice(1, -1), to, placed)) };
      }),
      ...placed.flatMap((node) => node.ears.map((edge) => ({ edge, ...ear(node, edge) }))),
    ],
  };
}

type Box = Point & { width: number };
const origin: Box = { x: 0, y: 0, width: 0 };

/**
 * Returns a way by the given points that meets no node. It leaves and enters a node at its top or
 * bottom, and passes each row of nodes straight down or up, in the gap that dagre has left for it.
 */
function corridor(from: Box, points: readonly Point[], to: Box, nodes: readonly Point[]): Point[] {
  const half = (Math.sign(to.y - from.y) * HEIGHT) / 2;
  const port = (node: Box, toward: Point = node) =>
    node.x + Math.tanh((toward.x - node.x) / node.width) * (node.width / 2 - 12);
  const isInRow = ({ y }: Point) => nodes.some((node) => Math.abs(node.y - y) < HEIGHT / 2);
  return [
    { x: port(from, points[0]), y: from.y + half },
    ...points.flatMap((point) =>
      isInRow(point) ? [-2, -1, 1, 2].map((side) => ({ x: point.x, y: point.y + side * half * 0.75 })) : point,
    ),
    { x: port(to, points.at(-1)), y: to.y - half },
  ];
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

/** Returns the way from a node to itself. A negative one goes round a positive one. */
function ear({ x, y, width }: Box, edge: Edge): Point & { path: string } {
  const side = x + width / 2;
  const [reach, gap] = edge.negations.length > 0 ? [2 * EAR, 17] : [EAR, 9];
  const path = `M${side},${y - gap} C${side + reach},${y - 2.2 * gap} ${side + reach},${y + 2.2 * gap} ${side},${y + gap}`;
  return { path, x: side + 0.75 * reach + labelWidth(edge) / 2, y };
}
