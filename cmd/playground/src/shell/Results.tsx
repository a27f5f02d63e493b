import { useErrorBoundary } from "preact/hooks";
import { Callout } from "../ui/controls.tsx";
import { rove } from "../ui/roving.ts";
import { program } from "../work/program.ts";
import { opening, setting } from "../work/store.ts";
import { panels, type Panel } from "./panels.ts";
import { RunBar } from "./RunBar.tsx";

const panelId = setting("panel");

export function Results() {
  const shown = panels.find(({ id }) => id === panelId.value) ?? panels[0];
  return (
    <section class="pane results" aria-label="Results">
      <div class="bar">
        <div class="tabs" role="tablist" aria-label="Results" onKeyDown={(event) => rove(event)?.click()}>
          {panels.map(({ id, title }) => (
            <button
              key={id}
              id={`tab-${id}`}
              class={id === shown.id ? "quiet tab current" : "quiet tab"}
              role="tab"
              aria-selected={id === shown.id}
              tabIndex={id === shown.id ? 0 : -1}
              onClick={() => (panelId.value = id)}
            >
              {title}
            </button>
          ))}
        </div>
        <RunBar />
      </div>
      <div
        key={`${opening.value} ${shown.id}`}
        class="panel"
        role="tabpanel"
        aria-labelledby={`tab-${shown.id}`}
        tabIndex={0}
      >
        {program.value || shown.needsNoTick ? (
          <Guarded panel={shown} />
        ) : (
          <Callout tone="info">No file takes part. Tick one above the editor.</Callout>
        )}
      </div>
    </section>
  );
}

/** A fault in one panel leaves the editor and the other panels working. */
function Guarded({ panel: { component: Content } }: { panel: Panel }) {
  const [error, reset] = useErrorBoundary(reportError) as [unknown, () => void];
  if (!(error instanceof Error)) return <Content />;
  return (
    <Callout tone="error">
      <p>
        The page could not draw this: {error.message}. Your files are untouched.{" "}
        <button class="link" onClick={reset}>
          Try again
        </button>
      </p>
    </Callout>
  );
}
