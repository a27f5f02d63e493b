import type { Fix, Message, Range } from "../engine/protocol.ts";
import { reveal } from "../shell/spotlight.ts";
import { count, toneIcons } from "./controls.tsx";

/** A text that is no program can have an error on each line. */
const MAX_LISTED = 50;

/** A place in a file, as a button that goes there. */
export function Place({ range, onGo }: { range: Range; onGo?: () => void }) {
  function go() {
    reveal(range, true);
    onGo?.();
  }
  return (
    <button type="button" class="link place" onClick={go}>
      {range.file}:{range.line}
    </button>
  );
}

/** One place for each line that has any of the ranges. */
export function Places({ ranges, onGo }: { ranges: readonly Range[]; onGo?: () => void }) {
  const lines = new Map<string, Range>();
  for (const range of ranges) {
    const key = `${range.file}:${range.line}`;
    if (!lines.has(key)) lines.set(key, range);
  }
  return [...lines].slice(0, MAX_LISTED).map(([key, range]) => <Place key={key} range={range} onGo={onGo} />);
}

/** The engine's errors, warnings and notes. With onFix, each that has a fix offers it. */
export function Messages({ messages, onFix }: { messages: readonly Message[]; onFix?: (fix: Fix) => void }) {
  if (messages.length === 0) return null;
  return (
    <ul class="plain messages">
      {messages.slice(0, MAX_LISTED).map(({ severity, text, hint, range, fix }, index) => {
        const tone = severity === "note" ? "info" : severity;
        const Icon = toneIcons[tone];
        return (
          <li key={index} class={tone}>
            <Icon role="img" aria-label={severity} />
            <p>
              {range && (
                <>
                  <Place range={range} />{" "}
                </>
              )}
              {text}
              {hint && <span class="muted hint">{hint}</span>}
              {fix && onFix && (
                <button class="fix" onClick={() => onFix(fix)}>
                  {fix.title}
                </button>
              )}
            </p>
          </li>
        );
      })}
      {messages.length > MAX_LISTED && <li class="muted">and {count(messages.length - MAX_LISTED, "other")}</li>}
    </ul>
  );
}
