// An answer as a table for each predicate. A row is an atom, and chooses it.
import { CircleHelp } from "lucide-preact";
import type { Answer, Relation } from "../engine/protocol.ts";
import { count } from "../ui/controls.tsx";
import { rove } from "../ui/roving.ts";
import { Atoms, Omitted, Paged, toggleAtom } from "./Atoms.tsx";
import { chosenAtom } from "./chosen.ts";

export function Tables({ answer }: { answer: Answer }) {
  const { atoms, relations } = answer;
  const inTables = new Set(relations.flatMap(({ tuples }) => tuples.map(({ atom }) => atom)));
  const others = atoms.filter((_, index) => !inTables.has(index));
  return (
    <div class="stack">
      <div class="relations">
        {relations.map((relation) => (
          <Table key={relation.predicate} relation={relation} atoms={atoms} />
        ))}
      </div>
      {others.length > 0 && <Atoms atoms={others} label="Other atoms" />}
      {atoms.length === 0 && <p class="muted">No atom is shown.</p>}
      <Omitted answer={answer} />
    </div>
  );
}

function Table({ relation: { predicate, tuples }, atoms }: { relation: Relation; atoms: readonly string[] }) {
  return (
    <Paged items={tuples.map(({ atom, arguments: cells }) => ({ atom: atoms[atom] ?? "", cells }))}>
      {(rows) => {
        const stop = rows.find(({ atom }) => atom === chosenAtom.value) ?? rows[0];
        return (
          <div class="table">
            <table aria-label={predicate} onKeyDown={rove}>
              <caption>
                <code>{predicate}</code> <span class="muted small">{count(tuples.length, "atom")}</span>
              </caption>
              <tbody>
                {rows.map((row) => (
                  <tr key={row.atom} onClick={() => toggleAtom(row.atom)}>
                    {row.cells.map((cell, index) => (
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
