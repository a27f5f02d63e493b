// What explains the answers. Where it has no room beside them, a button leads to it.
import { signal } from "@preact/signals";
import { createRef } from "preact";
import { useEffect } from "preact/hooks";
import { ConflictAside, hasConflict } from "../explain/ConflictAside.tsx";
import { WhyAside } from "../explain/WhyAside.tsx";
import { chosenAtom } from "./chosen.ts";
import { isStale, shownAnswer } from "./solving.ts";

/** The lowest part of the window does not count: the head of a card down there is easily missed. */
const IN_VIEW = { rootMargin: "0px 0px -20% 0px" };

const aside = createRef<HTMLDivElement>();
const isInView = signal(true);

export function Aside() {
  useEffect(() => {
    const observer = new IntersectionObserver((news) => (isInView.value = !!news.at(-1)?.isIntersecting), IN_VIEW);
    if (aside.current) observer.observe(aside.current);
    return () => observer.disconnect();
  }, []);
  return (
    <div ref={aside} class="stack aside" aria-busy={isStale} tabIndex={-1}>
      <WhyAside />
      <ConflictAside />
    </div>
  );
}

function showAside(): void {
  aside.current?.scrollIntoView();
  aside.current?.focus({ preventScroll: true });
}

export function SeeWhy() {
  const isAtomChosen = shownAnswer.value !== undefined && chosenAtom.value !== undefined;
  if (isInView.value || !(isAtomChosen || hasConflict.value)) return null;
  return (
    <button class="see-why" onClick={showAside}>
      See why
    </button>
  );
}
