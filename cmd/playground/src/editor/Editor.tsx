// CodeMirror on the open file. The work holds the texts; the editor adds a cursor and a history to each.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type ChangeSpec } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lights, revealed } from "../shell/spotlight.ts";
import { changeFile, openFile } from "../work/files.ts";
import type { File } from "../work/format.ts";
import { opening } from "../work/store.ts";
import { checked } from "./check.ts";
import { foldDocComments, folding } from "./folding.ts";
import { clingo } from "./language.ts";
import { showFindings, showLights, spotlight, within } from "./marks.ts";
import "./editor.css";

/** Marks a change that the work already has. */
const fromWork = Annotation.define<true>();

function createState({ name, text }: File): EditorState {
  // Tab is not bound, so that it leaves the editor. Ctrl+Enter belongs to the page, which runs the program.
  const keys = [...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...historyKeymap, ...lintKeymap];
  const extensions = [
    lintGutter(),
    lineNumbers(),
    highlightActiveLineGutter(),
    folding,
    history(),
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    keymap.of(keys.filter(({ key }) => key !== "Mod-Enter")),
    placeholder("Write rules here, such as  wet :- rain."),
    clingo,
    spotlight,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": `Text of ${name}`, tabindex: "0" }),
    // The page opens a dropped file, which CodeMirror would paste into this one.
    EditorView.domEventHandlers({ drop: (event) => Boolean(event.dataTransfer?.files.length) }),
    EditorView.updateListener.of((update) => {
      const isTyped = update.transactions.some((change) => change.docChanged && !change.annotation(fromWork));
      if (isTyped) changeFile(name, { text: update.state.doc.toString() });
    }),
  ];
  const state = EditorState.create({ doc: text, extensions });
  return state.update({ effects: foldDocComments(state) }).state;
}

/** Returns the one change that makes after of before, so that the cursor and the marks around it stay. */
function difference(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let from = 0;
  while (from < shorter && before[from] === after[from]) from++;
  let kept = 0;
  while (from + kept < shorter && before.at(-1 - kept) === after.at(-1 - kept)) kept++;
  return { from, to: before.length - kept, insert: after.slice(from, after.length - kept) };
}

/** Makes view follow the page, and returns what ends that. */
function connect(view: EditorView): (() => void)[] {
  const left = new Map<string, { state: EditorState; scroll: ReturnType<EditorView["scrollSnapshot"]> }>();
  let shown = { opening: -1, name: "" };

  function showOpenFile(): File {
    const file = openFile.value;
    const isSameWork = shown.opening === opening.value;
    if (!isSameWork || shown.name !== file.name) {
      left.set(shown.name, { state: view.state, scroll: view.scrollSnapshot() });
      if (!isSameWork) left.clear();
      const known = left.get(file.name);
      view.setState(known?.state ?? createState(file));
      view.dispatch({ effects: known?.scroll ?? EditorView.scrollIntoView(0, { y: "start", yMargin: 100 }) });
      shown = { opening: opening.value, name: file.name };
    }
    const before = view.state.doc.toString();
    const after = view.state.toText(file.text).toString();
    if (before !== after) view.dispatch({ changes: difference(before, after), annotations: fromWork.of(true) });
    return file;
  }

  return [
    effect(() => {
      const { name } = showOpenFile();
      view.dispatch(showLights(view.state, name, lights.value));
      // Until the new findings come, the old ones move with the text.
      const findings = checked.fresh.value;
      if (findings) view.dispatch(showFindings(view.state, name, findings.messages));
    }),
    effect(() => {
      const { range, focus } = revealed.value ?? {};
      if (range?.file !== openFile.peek().name) return;
      const { from } = within(view.state, range);
      const effects = EditorView.scrollIntoView(from, { y: "center" });
      view.dispatch(focus ? { effects, selection: { anchor: from } } : { effects });
      // On a phone the editor has yet to appear.
      if (focus) requestAnimationFrame(() => view.focus());
    }),
  ];
}

export function Editor() {
  const parent = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const view = new EditorView({ parent: parent.current ?? undefined });
    const ends = connect(view);
    return () => {
      for (const end of ends) end();
      view.destroy();
    };
  }, []);
  return <div class="editor" ref={parent} />;
}
