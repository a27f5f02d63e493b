// Asks the engine for an explanation, and lights up in the editor and on the grid what that rests on.
import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import type { ExplainRequest, Explanation } from "../engine/protocol.ts";
import { useAnalysis } from "../shell/analysis.ts";
import { Outcome } from "../shell/Outcome.tsx";
import { reveal, useSpotlight, type Light } from "../shell/spotlight.ts";
import { Messages } from "../ui/Messages.tsx";
import { openFile } from "../work/files.ts";
import { linesOf, marksOf, reachOf, type Line } from "./lines.ts";
import { newPointer, PointerContext, type Pointer } from "./pointer.ts";
import { subject } from "./subject.ts";
import "./explain.css";

/** How long lists may be at first, where 0 leaves it to the engine, and after each call for more. */
const ROWS = [0, 400, 4000];

interface QuestionProps {
  /** While there is none, the last explanation stays, faded. */
  asks: Omit<ExplainRequest, "program" | "rows"> | undefined;
  /** Returns what is lit while the student points at no line. */
  light?: (explanation: Explanation) => Omit<Light, "tone">;
  children: (explanation: Explanation, lines: readonly Line[]) => ComponentChildren;
}

export function Question({ asks, light, children }: QuestionProps) {
  const lifts = useSignal(0);
  const request = useRef<ExplainRequest>(undefined);
  if (asks && subject.value) request.current = { ...subject.value, ...asks, rows: ROWS[lifts.value] };
  const explaining = useAnalysis("explain", request.current);
  const fresh = asks && explaining.fresh.value;
  const pointer = useMemo(newPointer, [explaining.result.value]);
  const frame = useRef<HTMLDivElement>(null);
  function showMore() {
    lifts.value++;
    // The button goes once nothing is cut.
    frame.current?.focus({ preventScroll: true });
  }
  return (
    <PointerContext.Provider value={pointer}>
      {fresh && <Lights explanation={fresh} pointer={pointer} resting={light?.(fresh)} />}
      <Outcome of={explaining}>
        {(explanation) => (
          <div ref={frame} class="stack" aria-busy={!asks} tabIndex={-1}>
            {/* A warning with a place is marked in the editor already. */}
            <Messages messages={explanation.messages.filter(({ range }) => !range)} />
            {children(explanation, linesOf(explanation))}
            {explanation.cut && lifts.value + 1 < ROWS.length && (
              <p class="muted small">
                Long lists are cut.{" "}
                <button class="link" onClick={showMore}>
                  Show more
                </button>
              </p>
            )}
          </div>
        )}
      </Outcome>
    </PointerContext.Provider>
  );
}

/** All the rules of an explanation, and the clues that it blames. */
export const wholeLight = (explanation: Explanation) => ({
  ranges: marksOf(linesOf(explanation)).ranges,
  cells: explanation.blamed,
});

export const conflictLight = (explanation: Explanation) => (explanation.noAnswer ? wholeLight(explanation) : {});

/** It is a component of its own, so that pointing at a line does not draw all lines anew. */
function Lights({
  explanation,
  pointer,
  resting,
}: {
  explanation: Explanation;
  pointer: Pointer;
  resting?: Omit<Light, "tone">;
}) {
  const line = pointer.hovered.value ?? pointer.selected.value;
  const marks = line ? marksOf(reachOf(linesOf(explanation), line)) : resting;
  useSpotlight(marks && { ...marks, tone: explanation.noAnswer ? "conflict" : "reason" });

  // The editor scrolls to what is lit, unless the student is writing in it. It stays with its file.
  useEffect(() => {
    const first = resting?.ranges?.find(({ file }) => file === openFile.peek().name);
    if (first && !document.activeElement?.closest(".cm-editor")) reveal(first);
  }, [JSON.stringify(resting)]);
  return null;
}
