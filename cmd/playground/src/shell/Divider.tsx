import { signal } from "@preact/signals";

/** The editor's part of the width, in percent. The rest holds a 9×9 grid beside its explanation, even at 1024 pixels. */
export const editorShare = signal(innerWidth < 1200 ? 34 : 40);

const MIN = 20;
const MAX = 70;
const KEY_STEPS: Partial<Record<string, number>> = { ArrowLeft: -2, ArrowRight: 2 };

function resize(share: number): void {
  editorShare.value = Math.round(Math.min(Math.max(share, MIN), MAX) * 10) / 10;
}

/** The line between the editor and the results, which can be dragged. */
export function Divider() {
  return (
    <div
      class="divider"
      role="separator"
      tabIndex={0}
      aria-label="Width of the editor"
      aria-orientation="vertical"
      aria-valuemin={MIN}
      aria-valuemax={MAX}
      aria-valuenow={editorShare.value}
      onKeyDown={(event) => resize(editorShare.value + (KEY_STEPS[event.key] ?? 0))}
      onPointerDown={(event) => event.currentTarget.setPointerCapture(event.pointerId)}
      onPointerMove={(event) => {
        if (event.currentTarget.hasPointerCapture(event.pointerId)) resize((100 * event.clientX) / innerWidth);
      }}
    />
  );
}
