// Colours for clingo's language. Only the engine parses: this goes by the look of each token.
import { HighlightStyle, StreamLanguage, syntaxHighlighting, type StringStream } from "@codemirror/language";
import { tags } from "@lezer/highlight";

interface State {
  /** How many block comments are open. They nest. */
  depth: number;
}

const TOKENS: [RegExp, string | null][] = [
  [/^%.*/, "comment"],
  [/^"(?:[^"\\]|\\.)*"?/, "string"],
  [/^(?:#sum\+|#[a-z]+|not(?![\w']))/, "keyword"],
  [/^[_']*[a-z][\w']*/, null],
  [/^(?:[_']*[A-Z][\w']*|_)/, "variableName"],
  [/^(?:0x[\da-fA-F]+|0o[0-7]+|0b[01]+|\d+)/, "number"],
  [/^:[-~]/, "keyword"],
  [/^(?:\.\.|[-+*/\\^?&~|<>=!@])/, "operator"],
];

function skipComment(stream: StringStream, state: State): void {
  while (state.depth > 0 && !stream.eol()) {
    if (stream.match("%*")) state.depth++;
    else if (stream.match("*%")) state.depth--;
    // As in clingo, a line comment inside a block hides the rest of its line.
    else if (stream.next() === "%") stream.skipToEnd();
  }
}

const language = StreamLanguage.define<State>({
  name: "clingo",
  startState: () => ({ depth: 0 }),
  token(stream, state) {
    if (state.depth === 0 && stream.match("%*")) state.depth = 1;
    if (state.depth > 0) {
      skipComment(stream, state);
      return "comment";
    }
    for (const [pattern, style] of TOKENS) {
      if (stream.match(pattern)) return style;
    }
    stream.next();
    return null;
  },
  languageData: { commentTokens: { line: "%" } },
});

const colours = HighlightStyle.define([
  { tag: tags.comment, class: "code-comment" },
  { tag: tags.string, class: "code-string" },
  { tag: tags.keyword, class: "code-keyword" },
  { tag: tags.variableName, class: "code-variable" },
  { tag: tags.number, class: "code-number" },
  { tag: tags.operator, class: "code-operator" },
]);

export const clingo = [language, syntaxHighlighting(colours)];
