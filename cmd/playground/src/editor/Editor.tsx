// CodeMirror on the open file. The work holds the texts and their history; the editor adds a cursor to each.
import { closeBrackets, closeBracketsKeymap } from "@codemirror/autocomplete";
import { defaultKeymap } from "@codemirror/commands";
import { bracketMatching } from "@codemirror/language";
import { lintGutter, lintKeymap } from "@codemirror/lint";
import { search, searchKeymap } from "@codemirror/search";
import { Annotation, EditorState, type Transaction } from "@codemirror/state";
import { EditorView, highlightActiveLineGutter, keymap, lineNumbers, placeholder } from "@codemirror/view";
import { effect } from "@preact/signals";
import { useLayoutEffect, useRef } from "preact/hooks";
import { lights, revealed } from "../shell/spotlight.ts";
import { openFile } from "../work/files.ts";
import type { File } from "../work/format.ts";
import { difference, type Direction } from "../work/history.ts";
import { constants, opening } from "../work/store.ts";
import { directionOf, retrace, takeText } from "../work/undo.ts";
import { checked } from "./check.ts";
import { foldDocComments, folding } from "./folding.ts";
import { goToDefinition } from "./GoTo.tsx";
import { clingo } from "./language.ts";
import { layers, showFindings, showLights, showOverrides, within } from "./marks.ts";
import "./editor.css";

/** Marks a change that the work already has. */
const fromWork = Annotation.define<true>();

/** Undoes or redoes the last step in the open file, and puts the cursor there. */
function retraceIn(view: EditorView, direction: Direction): void {
  const change = retrace(direction, openFile.peek().name);
  if (!change) return;
  const anchor = Math.min(change.from + change.inserted.length, view.state.doc.length);
  view.dispatch({ selection: { anchor }, scrollIntoView: true });
}

/** What the browser's own menu and a phone's gestures ask for. */
const INPUT_TYPES: Partial<Record<string, Direction>> = { historyUndo: "undo", historyRedo: "redo" };

/** Says whether a change is one of a run of keys. What replaces a selection is none, and so is undone by itself. */
function isKey(change: Transaction): boolean {
  const isTyped = ["input.type", "delete.backward", "delete.forward"].some((event) => change.isUserEvent(event));
  return isTyped && change.startState.selection.main.empty;
}

function createState({ name, text }: File): EditorState {
  // Tab is not bound, so that it leaves the editor. Ctrl+Enter belongs to the page, which runs the program.
  const keys = [...closeBracketsKeymap, ...defaultKeymap, ...searchKeymap, ...lintKeymap];
  function goOn({ state }: EditorView) {
    void goToDefinition(name, state.selection.main.head);
    return true;
  }
  const extensions = [
    lintGutter(),
    lineNumbers(),
    highlightActiveLineGutter(),
    folding,
    bracketMatching(),
    closeBrackets(),
    search({ top: true }),
    keymap.of([{ key: "F12", run: goOn }, ...keys.filter(({ key }) => key !== "Mod-Enter")]),
    placeholder("Write rules here, such as  wet :- rain."),
    clingo,
    layers,
    EditorView.lineWrapping,
    EditorView.contentAttributes.of({ "aria-label": `Text of ${name}`, tabindex: "0" }),
    EditorView.domEventHandlers({
      // The page opens a dropped file, which CodeMirror would paste into this one.
      drop: (event) => Boolean(event.dataTransfer?.files.length),
      beforeinput(event, view) {
        const direction = INPUT_TYPES[event.inputType];
        // The browser also sends this here when a field has nothing left to undo.
        if (direction && view.hasFocus) retraceIn(view, direction);
        return direction !== undefined;
      },
      mousedown(event, view) {
        const offset = (event.ctrlKey || event.metaKey) && event.button === 0 ? view.posAtCoords(event) : null;
        if (offset !== null) void goToDefinition(name, offset);
        return offset !== null;
      },
      keydown(event, view) {
        const direction = directionOf(event);
        if (direction) retraceIn(view, direction);
        return direction !== undefined;
      },
    }),
    EditorView.updateListener.of((update) => {
      const own = update.transactions.filter((change) => change.docChanged && !change.annotation(fromWork));
      if (own.length > 0) takeText(name, update.state.doc.toString(), own.every(isKey));
    }),
  ];
  const state = EditorState.create({ doc: text, extensions });
  return state.update({ effects: foldDocComments(state) }).state;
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
    if (before !== after) {
      // Only the part that differs is changed, so that the cursor and the marks around it stay.
      const { from, removed, inserted } = difference(before, after);
      view.dispatch({ changes: { from, to: from + removed.length, insert: inserted }, annotations: fromWork.of(true) });
    }
    return file;
  }

  return [
    effect(() => {
      const { name } = showOpenFile();
      view.dispatch(showLights(view.state, name, lights.value));
      // While stale findings stay, they move with the text.
      const findings = checked.result.value;
      if (findings !== checked.fresh.value) return;
      view.dispatch(showFindings(view.state, name, findings?.messages ?? []));
      view.dispatch(showOverrides(view.state, name, findings?.constants ?? [], constants.value));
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
