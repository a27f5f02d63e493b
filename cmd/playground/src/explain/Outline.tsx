// The lines of an explanation: a paragraph for each at the top, and a tree or a table for those under it.
import { useContext, useMemo } from "preact/hooks";
import type { Line } from "../engine/protocol.ts";
import { runsOf, textOf } from "./lines.ts";
import { Columns, Pieces } from "./Pieces.tsx";
import { hovering, PointerContext } from "./pointer.ts";
import { Tree } from "./Tree.tsx";

/** So many lines of a tree are unfolded at first, unless it has less room. */
const ROOM = 40;

function formOf({ kind, depth }: Line): "table" | "tree" | "paragraph" {
  if (kind === "header" || kind === "row") return "table";
  return depth > 0 ? "tree" : "paragraph";
}

const beginsBlock = (line: Line, first: Line) => formOf(line) !== formOf(first) || formOf(line) === "paragraph";

/** Pass the same array for as long as the lines are the same, or their trees fold up again. */
export function Outline({ lines, room = ROOM }: { lines: readonly Line[]; room?: number }) {
  const blocks = useMemo(() => runsOf(lines, beginsBlock), [lines]);
  return (
    <div class="outline">
      {blocks.map((block, index) => {
        const label = textOf(blocks[index - 1]?.[0] ?? block[0]);
        switch (formOf(block[0])) {
          case "table":
            return <Table key={block} lines={block} label={label} />;
          case "tree":
            return <Tree key={block} lines={block} label={label} room={room} />;
          case "paragraph":
            return <Paragraph key={block} line={block[0]} />;
        }
      })}
    </div>
  );
}

/** The first sentence of a topic, with its number if it has one, and the rest. */
const TITLE = /^((?:\d+\. )?[^.]+)\.\s*(.*)$/s;

function Paragraph({ line }: { line: Line }) {
  if (line.kind === "step") return <h3>{textOf(line).replace(/[:.]$/, "")}</h3>;
  const [first, ...pieces] = line.columns.flat();
  const [, title, text = ""] = TITLE.exec(first?.text ?? "") ?? [];
  if (line.kind !== "topic" || !title) {
    return (
      <p>
        <Columns line={line} />
      </p>
    );
  }
  return (
    <>
      <h3>{title}</h3>
      <p>
        {text}
        <Pieces line={line} pieces={pieces} />
      </p>
    </>
  );
}

function Table({ lines: [header, ...rows], label }: { lines: [Line, ...Line[]]; label: string }) {
  const pointer = useContext(PointerContext);
  const width = Math.max(...[header, ...rows].map(({ columns }) => columns.length));
  return (
    <div class="table" role="group" aria-label={label} tabIndex={0}>
      <table>
        <thead>
          <tr>
            {header.columns.map((pieces, index) => (
              <th key={index} scope="col" colSpan={index === header.columns.length - 1 ? width - index : 1}>
                <Pieces line={header} pieces={pieces} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((line) => (
            <tr key={line} {...hovering(pointer, line)}>
              {line.columns.map((pieces, index) => (
                <td key={index} colSpan={index === line.columns.length - 1 ? width - index : 1}>
                  <Pieces line={line} pieces={pieces} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
