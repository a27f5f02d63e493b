import { useSignal } from "@preact/signals";
import { useContext } from "preact/hooks";
import type { Line, Piece } from "../engine/protocol.ts";
import { reveal } from "../shell/spotlight.ts";
import { PointerContext } from "./pointer.ts";

/** An answer set of more characters would bury the sentence that it is only the setting of. */
const SHORT_SET = 60;

interface PiecesProps {
  line: Line;
  pieces: readonly Piece[];
  /** That of its buttons. */
  tabIndex?: number;
}

/** A sentence or a column of a line. */
export function Pieces({ line, pieces, tabIndex }: PiecesProps) {
  const { selected } = useContext(PointerContext);
  return pieces.map(({ kind, text, range }, index) => {
    if (kind === "words") return text;
    if (kind === "set" && text.length > SHORT_SET) return <LongSet key={index} text={text} />;
    if (kind !== "place") return <code key={index}>{text}</code>;
    if (!range) return text;
    const go = () => {
      selected.value = line;
      reveal(range, true);
    };
    return (
      <button key={index} class="link where" tabIndex={tabIndex} onClick={go}>
        {text}
      </button>
    );
  });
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

const isPlace = (pieces: readonly Piece[]) => pieces.length === 1 && pieces[0]?.kind === "place";

/** The columns of a line, one after the other. One that is just a place stands in the margin. */
export function Columns({ line, tabIndex }: { line: Line; tabIndex?: number }) {
  const [main = [], ...details] = line.columns.filter((pieces) => !isPlace(pieces));
  // A rule, which ends in a dot, is too long to stand out well.
  const isClaim = details.length > 0 && !main.at(-1)?.text.endsWith(".");
  const column = (name: string) => (pieces: readonly Piece[]) => (
    <span key={pieces} class={name}>
      <Pieces line={line} pieces={pieces} tabIndex={tabIndex} />{" "}
    </span>
  );
  return (
    <>
      {line.columns.filter(isPlace).map(column("margin"))}
      {column(isClaim ? "claim" : "main")(main)}
      {details.map(column("detail"))}
    </>
  );
}
