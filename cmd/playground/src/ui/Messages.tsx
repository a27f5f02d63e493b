import type { Message, Range } from "../engine/protocol.ts";
import { reveal } from "../shell/spotlight.ts";
import { count, toneIcons } from "./controls.tsx";

/** A text that is no program can have an error on each line. */
const MAX_LISTED = 50;

/** A place in a file, as a button that goes there. */
export function Place({ range }: { range: Range }) {
  return (
    <button class="link place" onClick={() => reveal(range, true)}>
      {range.file}:{range.line}
    </button>
  );
}

/** The engine's errors, warnings and notes. */
export function Messages({ messages }: { messages: readonly Message[] }) {
  if (messages.length === 0) return null;
  return (
    <ul class="plain messages">
      {messages.slice(0, MAX_LISTED).map(({ severity, text, hint, range }, index) => {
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
            </p>
          </li>
        );
      })}
      {messages.length > MAX_LISTED && <li class="muted">and {count(messages.length - MAX_LISTED, "other")}</li>}
    </ul>
  );
}
