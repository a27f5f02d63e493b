import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { Answer } from "../engine/protocol.ts";
import { count } from "../ui/controls.tsx";
import { rove } from "../ui/roving.ts";
import { chooseAtom, chosenAtom } from "./chosen.ts";

/** So many atoms are drawn at first, and then at each call for more. */
const FIRST_ATOMS = 200;
const MORE = 1000;

/** Atoms as buttons that choose them. All are one stop for Tab. */
export function Atoms({ atoms, label }: { atoms: readonly string[]; label: string }) {
  return (
    <Paged items={atoms} first={FIRST_ATOMS}>
      {(shown) => {
        const stop = Math.max(shown.indexOf(chosenAtom.value ?? ""), 0);
        return (
          <div class="atoms" role="toolbar" aria-label={label} onKeyDown={rove}>
            {shown.map((atom, index) => (
              <button
                key={atom}
                class="atom"
                tabIndex={index === stop ? 0 : -1}
                aria-pressed={atom === chosenAtom.value}
                onClick={() => toggleAtom(atom)}
              >
                {atom}
              </button>
            ))}
          </div>
        );
      }}
    </Paged>
  );
}

export function toggleAtom(atom: string): void {
  chooseAtom(atom === chosenAtom.peek() ? undefined : atom);
}

interface PagedProps<T> {
  items: readonly T[];
  first: number;
  children: (shown: T[]) => ComponentChildren;
}

/** Has children draw the first items, each with one button. On a call for more, the first new one gets the focus. */
export function Paged<T>({ items, first, children }: PagedProps<T>) {
  const limit = useSignal(first);
  const frame = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    if (limit.value > first) frame.current?.querySelectorAll("button")[limit.value - MORE]?.focus();
  }, [limit.value]);
  return (
    <div ref={frame} class="stack">
      {children(items.slice(0, limit.value))}
      {items.length > limit.value && (
        <p class="muted small">
          {count(items.length - limit.value, "more atom")}.{" "}
          <button class="link" onClick={() => (limit.value += MORE)}>
            Show more
          </button>
        </p>
      )}
    </div>
  );
}

export function Omitted({ answer: { omitted } }: { answer: Answer }) {
  return omitted ? <p class="muted small">The page leaves out {count(omitted, "further atom")}.</p> : null;
}
