// What is drawn over the text: the spotlight, and the findings of check.
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import { StateEffect, StateField, type EditorState, type TransactionSpec } from "@codemirror/state";
import { Decoration, EditorView, type DecorationSet } from "@codemirror/view";
import type { Message, Range } from "../engine/protocol.ts";
import type { Light } from "../shell/spotlight.ts";

const relight = StateEffect.define<DecorationSet>();

export const spotlight = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update: (lit, change) => change.effects.find((effect) => effect.is(relight))?.value ?? lit.map(change.changes),
  provide: (field) => EditorView.decorations.from(field),
});

/** Cuts a range to the text, which may have changed since the range was found. */
export function within(state: EditorState, { from, to }: Range): { from: number; to: number } {
  return { from: Math.min(from, state.doc.length), to: Math.min(to, state.doc.length) };
}

export function showLights(state: EditorState, file: string, lights: readonly Light[]): TransactionSpec {
  const marks = lights.flatMap(({ tone, ranges = [] }) =>
    ranges
      .filter((range) => range.file === file)
      .map((range) => within(state, range))
      .filter(({ from, to }) => from < to)
      .map(({ from, to }) => Decoration.mark({ class: `lit lit-${tone}` }).range(from, to)),
  );
  return { effects: relight.of(Decoration.set(marks, true)) };
}

export function showFindings(state: EditorState, file: string, messages: readonly Message[]): TransactionSpec {
  const diagnostics = messages.flatMap(({ range, severity, text, hint }): Diagnostic[] => {
    if (range?.file !== file) return [];
    const message = hint ? `${text}\n${hint}` : text;
    return [{ ...within(state, range), severity: severity === "note" ? "info" : severity, message }];
  });
  return setDiagnostics(state, diagnostics);
}
