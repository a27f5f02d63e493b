// The atom or the cell that the student has chosen, to be told why it holds or why not.
import { computed } from "@preact/signals";
import type { Position } from "../engine/protocol.ts";
import { keyOf } from "../grid/Board.tsx";
import { setting, setView } from "../work/store.ts";
import { shownAnswer } from "./solving.ts";

const atom = setting("atom");
const row = setting("row");
const column = setting("column");

/** The chosen cell, or the one that holds the chosen atom. */
export const chosenCell = computed<Position | undefined>(() => {
  if (row.value !== undefined && column.value !== undefined) return { row: row.value, column: column.value };
  return shownAnswer.value?.grid?.cells.find((cell) => cell.atoms.some((other) => other === atom.value));
});

/**
 * The chosen atom, which need not hold. For a cell it is the one that the shown answer has there,
 * and so follows the answer. An empty cell has one only if the predicate just marks cells.
 */
export const chosenAtom = computed<string | undefined>(() => {
  const grid = shownAnswer.value?.grid;
  const position = chosenCell.value;
  if (atom.value !== undefined) return atom.value;
  if (!grid || !position || !grid.rows.includes(position.row) || !grid.columns.includes(position.column))
    return undefined;
  const cell = grid.cells.find((other) => keyOf(other) === keyOf(position));
  if (cell || !grid.predicate.endsWith("/2")) return cell?.atoms[0];
  return `${grid.predicate.slice(0, -"/2".length)}(${position.row},${position.column})`;
});

/** Chooses an atom, or with undefined nothing. The cell, if given, stays outlined on the grid. */
export function chooseAtom(next: string | undefined, cell?: Position): void {
  setView({ atom: next, row: cell?.row, column: cell?.column });
}

export function chooseCell(cell: Position): void {
  chooseAtom(undefined, cell);
}
