const STEPS: Partial<Record<string, (index: number, length: number) => number>> = {
  ArrowLeft: (index, length) => (index + length - 1) % length,
  ArrowRight: (index, length) => (index + 1) % length,
  ArrowUp: (index, length) => (index + length - 1) % length,
  ArrowDown: (index, length) => (index + 1) % length,
  Home: () => 0,
  End: (_, length) => length - 1,
};

/**
 * Handles a key for a group of buttons that is one stop for Tab: the arrows, Home and End move the
 * focus within it. Returns the button that has got the focus.
 */
export function rove(event: KeyboardEvent & { currentTarget: HTMLElement }): HTMLElement | undefined {
  const step = STEPS[event.key];
  if (!step || event.altKey || event.metaKey) return undefined;
  event.preventDefault();
  const buttons = [...event.currentTarget.querySelectorAll("button")];
  const next =
    buttons[
      step(
        buttons.findIndex((button) => button === event.target),
        buttons.length,
      )
    ];
  next?.focus();
  return next;
}
