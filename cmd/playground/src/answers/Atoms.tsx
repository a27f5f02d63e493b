import { useSignal } from "@preact/signals";
import { count } from "../ui/controls.tsx";
import { rove } from "../ui/roving.ts";
import { chooseAtom, chosenAtom } from "./chosen.ts";

/** So many atoms are drawn at a time. */
const PAGE = 200;

/** Atoms as buttons that choose them. All are one stop for Tab. */
export function Atoms({ atoms, label }: { atoms: readonly string[]; label: string }) {
  const limit = useSignal(PAGE);
  const shown = atoms.slice(0, limit.value);
  const stop = Math.max(shown.indexOf(chosenAtom.value ?? ""), 0);
  return (
    <>
      <div class="atoms" role="toolbar" aria-label={label} onKeyDown={rove}>
        {shown.map((atom, index) => (
          <button
            key={atom}
            class="atom"
            tabIndex={index === stop ? 0 : -1}
            aria-pressed={atom === chosenAtom.value}
            onClick={() => chooseAtom(atom === chosenAtom.value ? undefined : atom)}
          >
            {atom}
          </button>
        ))}
      </div>
      {atoms.length > shown.length && (
        <p class="muted small">
          {count(atoms.length - shown.length, "more atom")}.{" "}
          <button class="link" onClick={() => (limit.value += 5 * PAGE)}>
            Show more
          </button>
        </p>
      )}
    </>
  );
}
