import { useSignal } from "@preact/signals";
import { LoaderCircle, Play, Square } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { activity, runAgain, stopAll } from "./analysis.ts";

/** A run shows itself only after one tick of so many milliseconds, so that a quick one does not flicker. */
const TICK = 400;

/** What the engine is doing, and one button that runs or stops it. */
export function RunBar() {
  const isRunning = activity.value !== undefined;
  const elapsed = useSignal(0);
  useEffect(() => {
    elapsed.value = 0;
    if (!isRunning) return undefined;
    const start = performance.now();
    const timer = setInterval(() => (elapsed.value = performance.now() - start), TICK);
    return () => clearInterval(timer);
  }, [isRunning]);
  const isLong = isRunning && elapsed.value > 0;
  return (
    <div class="run push" data-running={isRunning}>
      <span class="muted small progress">
        {isLong && <LoaderCircle class="spin" />}
        <span role="status">{isLong && activity.value}</span>
        {isLong && <span>{Math.floor(elapsed.value / 1000)} s</span>}
      </span>
      <button class="primary" title={isLong ? "Ctrl+." : "Ctrl+Enter"} onClick={isLong ? stopAll : runAgain}>
        {isLong ? <Square /> : <Play />}
        {isLong ? "Stop" : "Run"}
      </button>
    </div>
  );
}
