// What is drawn over the text: the spotlight, the constants that are overridden, and the findings of check.
import { setDiagnostics, type Diagnostic } from "@codemirror/lint";
import {
  StateEffect,
  StateField,
  type EditorState,
  type Range as Placed,
  type TransactionSpec,
} from "@codemirror/state";
import { Decoration, EditorView, WidgetType, type DecorationSet } from "@codemirror/view";
import type { Constant, Definition, Message, Range } from "../engine/protocol.ts";
import type { Light } from "../shell/spotlight.ts";
import { applyFix } from "./check.ts";

/** Returns decorations that move with the text until others are shown. */
function layer() {
  const replace = StateEffect.define<DecorationSet>();
  const field = StateField.define<DecorationSet>({
    create: () => Decoration.none,
    update: (drawn, change) => change.effects.find((effect) => effect.is(replace))?.value ?? drawn.map(change.changes),
    provide: (own) => EditorView.decorations.from(own),
  });
  return { field, show: (marks: Placed<Decoration>[]) => ({ effects: replace.of(Decoration.set(marks, true)) }) };
}

const spotlight = layer();
const overrides = layer();

export const layers = [spotlight.field, overrides.field];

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
  return spotlight.show(marks);
}

class Remark extends WidgetType {
  readonly text: string;

  constructor(text: string) {
    super();
    this.text = text;
  }

  override eq(other: Remark): boolean {
    return other.text === this.text;
  }

  toDOM(): HTMLElement {
    return Object.assign(document.createElement("span"), { className: "badge info remark", textContent: this.text });
  }
}

/** Says after each #const that a field has set its constant to another value. */
export function showOverrides(
  state: EditorState,
  file: string,
  written: readonly Definition[],
  set: readonly Constant[],
): TransactionSpec {
  return overrides.show(
    written.flatMap(({ name, range }) => {
      const value = set.find((constant) => constant.name === name)?.value;
      if (value === undefined || range?.file !== file) return [];
      const widget = new Remark(`overridden under Constants: ${name} = ${value}`);
      return Decoration.widget({ widget, side: 1 }).range(within(state, range).to);
    }),
  );
}

export function showFindings(state: EditorState, file: string, messages: readonly Message[]): TransactionSpec {
  const diagnostics = messages.flatMap(({ range, severity, text, hint, fix }): Diagnostic[] => {
    if (range?.file !== file) return [];
    const message = hint ? `${text}\n${hint}` : text;
    const actions = fix && [{ name: fix.title, apply: () => applyFix(fix) }];
    return [{ ...within(state, range), severity: severity === "note" ? "info" : severity, message, actions }];
  });
  return setDiagnostics(state, diagnostics);
}
