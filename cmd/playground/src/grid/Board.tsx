// A grid on the screen. It is one stop for Tab, the arrows move within it, and it shows the spotlight.
import { useSignal } from "@preact/signals";
import type { Frame, Grid, Position } from "../engine/protocol.ts";
import { lights } from "../shell/spotlight.ts";
import "./grid.css";

/** What a cell shows. */
export interface Square {
  text: string;
  kind?: "clue" | "forced" | "open";
  /** A small text in the corner, and what it is called. */
  corner?: { text: string; name: string };
}

interface BoardProps {
  frame: Frame;
  label: string;
  squareAt: (position: Position) => Square;
  chosen?: Position;
  onChoose?: (position: Position) => void;
  /** Gets the keys that do not move. */
  onKey?: (position: Position, event: KeyboardEvent) => void;
}

/** A 50×50 grid is redrawn without a stutter, and is more than a screen shows. */
const MAX_CELLS = 2500;

/** A grid with more columns needs the whole width of its panel. */
const LARGE = 12;

export const isDrawable = (frame: Frame) => frame.rows.length * frame.columns.length <= MAX_CELLS;

export const keyOf = ({ row, column }: Position) => `${row}\n${column}`;

/** The text of a cell that its atom only marks. */
export const MARK = "●";

const MOVES: Partial<Record<string, [number, number]>> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  Home: [0, -Infinity],
  End: [0, Infinity],
  PageUp: [-Infinity, 0],
  PageDown: [Infinity, 0],
};

const clamp = (index: number, length: number) => Math.min(Math.max(index, 0), length - 1);

export function Board({ frame, label, squareAt, chosen, onChoose, onKey }: BoardProps) {
  const { rows, columns, boxes } = frame;
  const focused = useSignal<Position>();
  const { row: stopRow = "", column: stopColumn = "" } = chosen ?? focused.value ?? {};
  const stop = [Math.max(rows.indexOf(stopRow), 0), Math.max(columns.indexOf(stopColumn), 0)];
  const tones = new Map(lights.value.flatMap(({ tone, cells = [] }) => cells.map((cell) => [keyOf(cell), tone])));

  function press(event: KeyboardEvent & { currentTarget: HTMLElement }, position: Position) {
    const move = MOVES[event.key];
    if (!move || event.altKey || event.metaKey) {
      onKey?.(position, event);
      return;
    }
    event.preventDefault();
    const r = clamp(rows.indexOf(position.row) + move[0], rows.length);
    const c = clamp(columns.indexOf(position.column) + move[1], columns.length);
    event.currentTarget.closest("tbody")?.rows[r]?.cells[c + 1]?.focus();
  }

  function cell(position: Position, r: number, c: number) {
    const { text, kind, corner } = squareAt(position);
    const tone = tones.get(keyOf(position));
    const edges = boxes ? [r % boxes.rows === 0 && "box-top", c % boxes.columns === 0 && "box-left"] : [];
    const words = [
      text === MARK ? "marked" : text || "empty",
      kind,
      corner && `${corner.name} ${corner.text}`,
      tone && `in the ${tone}`,
    ];
    function focus() {
      focused.value = position;
      onChoose?.(position);
    }
    return (
      <td
        key={position.column}
        role="gridcell"
        class={[kind, tone && `cell-${tone}`, ...edges].filter(Boolean).join(" ")}
        tabIndex={r === stop[0] && c === stop[1] ? 0 : -1}
        aria-label={`Row ${position.row}, column ${position.column}: ${words.filter(Boolean).join(", ")}`}
        aria-selected={onChoose && chosen !== undefined && keyOf(chosen) === keyOf(position)}
        onFocus={focus}
        onClick={focus}
        onKeyDown={(event) => press(event, position)}
      >
        <span>{text}</span>
        {corner && <small>{corner.text}</small>}
      </td>
    );
  }

  return (
    <div
      class={columns.length > LARGE ? "board large" : "board"}
      style={{
        "--rows": rows.length,
        "--columns": columns.length,
        "--label": Math.max(...rows.map((row) => row.length)),
      }}
    >
      <table role="grid" aria-label={label} aria-readonly={!onKey}>
        <thead>
          <tr>
            <th>
              <span class="visually-hidden">Row</span>
            </th>
            {columns.map((column) => (
              <th key={column} scope="col">
                {column}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {rows.map((row, r) => (
            <tr key={row}>
              <th scope="row">{row}</th>
              {columns.map((column, c) => cell({ row, column }, r, c))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}

/** Returns the text of each cell that is not empty, by keyOf. */
export function textsOf(cells: readonly (Position & { values: string[] })[] = []): Map<string, string> {
  return new Map(cells.map((cell) => [keyOf(cell), cell.values.join(" ") || MARK]));
}

/** Returns the squares of a grid that shows its atoms and nothing else. */
export function squaresOf({ cells }: Grid): (position: Position) => Square {
  const texts = textsOf(cells);
  return (position) => ({ text: texts.get(keyOf(position)) ?? "" });
}
