// An answer as a table for each predicate. A row is an atom, and chooses it.
import { computed } from "@preact/signals";
import { CircleHelp } from "lucide-preact";
import type { Answer, Tuple } from "../engine/protocol.ts";
import { count } from "../ui/controls.tsx";
import { rove } from "../ui/roving.ts";
import { Atoms, Omitted, Paged, toggleAtom } from "./Atoms.tsx";
import { chosenAtom } from "./chosen.ts";
import { solved } from "./solving.ts";

/** A table has so many rows at first, so that the next one is not far away. */
const FIRST_ROWS = 20;

const tuples = computed(() => new Map(solved.value?.tuples.map((tuple) => [tuple.atom, tuple])));

/** Returns the atoms with arguments, by predicate. */
export function relationsOf({ atoms }: Answer): Map<string, Tuple[]> {
  const relations = new Map<string, Tuple[]>();
  for (const tuple of atoms.flatMap((atom) => tuples.value.get(atom) ?? [])) {
    const rows = relations.get(tuple.predicate) ?? [];
    rows.push(tuple);
    relations.set(tuple.predicate, rows);
  }
  return relations;
}

export function Tables({ answer }: { answer: Answer }) {
  const { atoms } = answer;
  const others = atoms.filter((atom) => !tuples.value.has(atom));
  return (
    <div class="stack">
      <div class="relations">
        {[...relationsOf(answer)].map(([predicate, all]) => (
          <Table key={predicate} predicate={predicate} all={all} />
        ))}
      </div>
      {others.length > 0 && <Atoms atoms={others} label="Other atoms" />}
      {atoms.length === 0 && <p class="muted">No atom is shown.</p>}
      <Omitted answer={answer} />
    </div>
  );
}

function Table({ predicate, all }: { predicate: string; all: Tuple[] }) {
  return (
    <Paged items={all} first={FIRST_ROWS}>
      {(rows) => {
        const stop = rows.find(({ atom }) => atom === chosenAtom.value) ?? rows[0];
        return (
          <div class="table">
            <table aria-label={predicate} onKeyDown={rove}>
              <caption>
                <code>{predicate}</code> <span class="muted small">{count(all.length, "atom")}</span>
              </caption>
              <tbody>
                {rows.map((row) => (
                  <tr key={row.atom} onClick={() => toggleAtom(row.atom)}>
                    {row.arguments.map((cell, index) => (
                      <td key={index} class="code">
                        {cell}
                      </td>
                    ))}
                    <td>
                      <button
                        class="quiet icon"
                        tabIndex={row === stop ? 0 : -1}
                        aria-label={`Why ${row.atom}`}
                        aria-pressed={row.atom === chosenAtom.value}
                      >
                        <CircleHelp />
                      </button>
                    </td>
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
        );
      }}
    </Paged>
  );
}
