import type { Puzzle } from "../engine/protocol.ts";
import { Callout, count } from "../ui/controls.tsx";
import { Place } from "../ui/Messages.tsx";
import { removeClues } from "./clues.ts";

/** Says that clues do not fit the grid, as after a change of its size, and offers to remove them. */
export function StrayClues({ puzzle: { rows, columns, clues } }: { puzzle: Puzzle }) {
  const strays = clues.filter((clue) => clue.stray);
  const outside = strays.filter(({ row, column }) => !rows.includes(row) || !columns.includes(column)).length;
  if (!strays[0]) return null;
  const faults = [
    outside > 0 && `${count(outside, "clue")} outside the ${rows.length}×${columns.length} grid`,
    strays.length > outside && `${count(strays.length - outside, "clue")} with a value that no cell can hold`,
  ];
  function clear({ currentTarget }: { currentTarget: HTMLElement }) {
    // The button is about to go.
    currentTarget.closest<HTMLElement>("[role=tabpanel]")?.focus();
    removeClues(strays);
  }
  return (
    <Callout tone="warning">
      <p>
        The puzzle has {faults.filter(Boolean).join(", and ")}, starting at <Place range={strays[0].range} />.
      </p>
      <div class="row">
        <button onClick={clear}>Clear those clues</button>
      </div>
    </Callout>
  );
}
