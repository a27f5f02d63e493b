import { LoaderCircle, Play, Square } from "lucide-preact";
import { activity, elapsed, isLong, runAgain, stopAll } from "./analysis.ts";

/** What the engine is doing, and one button that runs or stops it. */
export function RunBar() {
  const canStop = isLong.value;
  return (
    <div class="run push" data-running={activity.value !== undefined}>
      <span class="muted small progress">
        {canStop && <LoaderCircle class="spin" />}
        <span role="status">{canStop && activity.value}</span>
        {canStop && <span>{Math.floor(elapsed.value / 1000)} s</span>}
      </span>
      <button class="primary" title={canStop ? "Ctrl+." : "Ctrl+Enter"} onClick={canStop ? stopAll : runAgain}>
        {canStop ? <Square /> : <Play />}
        {canStop ? "Stop" : "Run"}
      </button>
    </div>
  );
}
