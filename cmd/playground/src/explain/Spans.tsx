import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import type { Span } from "../engine/protocol.ts";
import { reveal } from "../shell/spotlight.ts";
import type { Line } from "./lines.ts";
import { PointerContext } from "./pointer.ts";

/** An answer set of more characters would bury the sentence that it is only the setting of. */
const SHORT_SET = 60;

interface SpansProps {
  line: Line;
  spans: readonly Span[];
  /** That of its buttons. */
  tabIndex?: number;
}

/** A sentence or a column of a line. */
export function Spans({ line, spans, tabIndex }: SpansProps) {
  const { selected } = useContext(PointerContext);
  return spans.map((span, index) => {
    const { kind, text } = span;
    if (kind === "words" || kind === "advice" || kind === "omission") return text;
    if (kind === "set" && text.length > SHORT_SET) return <LongSet key={index} text={text} />;
    if (kind === "phrase") return <Phrase key={index} span={span} />;
    if (kind !== "place") return <code key={index}>{text}</code>;
    const range = line.ranges.get(span);
    if (!range) return text;
    const go = () => {
      selected.value = line;
      reveal(range, true);
    };
    const press = (event: KeyboardEvent) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      go();
    };
    // A line may break on both sides of a real button, and so part it from its brackets.
    return (
      <span key={index} class="where" role="button" tabIndex={tabIndex ?? 0} onClick={go} onKeyDown={press}>
        {text}
      </span>
    );
  });
}

/** The author's words for an atom or a rule, which shows on hovering. */
function Phrase({ span }: { span: Span }) {
  return (
    <span class="phrase" title={span.for}>
      {span.text}
    </span>
  );
}

function LongSet({ text }: { text: string }) {
  const isOpen = useSignal(false);
  return (
    <>
      <button
        class="link code"
        title="The atoms of the set"
        aria-expanded={isOpen}
        onClick={() => (isOpen.value = !isOpen.value)}
      >
        {"{…}"}
      </button>
      {isOpen.value && <code> = {text}</code>}
    </>
  );
}

const isPlace = (spans: readonly Span[]) => spans.length === 1 && spans[0]?.kind === "place";

/** The columns of a line, one after the other. One that is just a place stands in the margin. */
export function Columns({ line, tabIndex }: { line: Line; tabIndex?: number }) {
  const [main = [], ...details] = line.cells.filter((spans) => spans.length > 0 && !isPlace(spans));
  // A rule is too long to stand out well.
  const isClaim = details.length > 0 && main.at(-1)?.kind !== "rule";
  const column = (name: string) => (spans: readonly Span[]) => (
    <span key={spans} class={name}>
      <Spans line={line} spans={spans} tabIndex={tabIndex} />{" "}
    </span>
  );
  return (
    <>
      {line.cells.filter(isPlace).map(column("margin"))}
      {line.number && `${line.number}. `}
      {column(isClaim ? "claim" : "main")(main)}
      {details.map(column("detail"))}
    </>
  );
}
