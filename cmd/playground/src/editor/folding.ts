// The comments that document a predicate fold to their first sentence, so that more rules are in view.
import { codeFolding, foldEffect, foldGutter, foldKeymap, foldService } from "@codemirror/language";
import type { EditorState, StateEffect } from "@codemirror/state";
import { keymap } from "@codemirror/view";

interface Span {
  from: number;
  to: number;
}

/** A comment that is not closed within so many lines is left as it is. */
const MAX_LINES = 100;

/** Returns the inside of the doc comment that opens on a line: "%*", "#name(...).", some text, and "*%". */
function docComment({ doc }: EditorState, number: number): Span | null {
  const first = doc.line(number);
  if (first.text !== "%*" || !doc.sliceString(first.to, first.to + 2).endsWith("#")) return null;
  for (let next = number + 1; next <= Math.min(number + MAX_LINES, doc.lines); next++) {
    const { text, from } = doc.line(next);
    if (text.includes("%")) return text === "*%" ? { from: first.to, to: from } : null;
  }
  return null;
}

function summary(state: EditorState, { from, to }: Span): string {
  const [, , description = ""] = state.sliceDoc(from, to).split("\n");
  return description.replace(/(\.\s.*|\.?)$/, " …");
}

export const folding = [
  foldService.of((state, start) => docComment(state, state.doc.lineAt(start).number)),
  codeFolding({
    preparePlaceholder: summary,
    placeholderDOM(_, onclick, textContent: string) {
      return Object.assign(document.createElement("span"), {
        className: "cm-foldPlaceholder",
        title: "Unfold",
        textContent,
        onclick,
      });
    },
  }),
  foldGutter(),
  keymap.of(foldKeymap),
];

/** Returns the effects that fold all doc comments. */
export function foldDocComments(state: EditorState): StateEffect<Span>[] {
  const spans = Array.from({ length: state.doc.lines }, (_, index) => docComment(state, index + 1));
  return spans.flatMap((span) => (span ? [foldEffect.of(span)] : []));
}
