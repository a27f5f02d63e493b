// The controls that several parts of the page share.
import { CircleAlert, CircleCheck, Info, TriangleAlert, X, type LucideIcon } from "lucide-preact";
import type { ComponentChildren } from "preact";
import { useId, useLayoutEffect, useRef } from "preact/hooks";

export type Tone = "info" | "good" | "warning" | "error";

/** Each tone has a shape, so that none is told by its colour alone. */
export const toneIcons: Record<Tone, LucideIcon> = {
  info: Info,
  good: CircleCheck,
  warning: TriangleAlert,
  error: CircleAlert,
};

interface IconButtonProps {
  icon: LucideIcon;
  label: string;
  onClick: () => void;
  /** It keeps the focus, which a button with the attribute "disabled" would drop. */
  disabled?: boolean;
}

export function IconButton({ icon: Icon, label, onClick, disabled }: IconButtonProps) {
  return (
    <button
      type="button"
      class="quiet icon"
      title={label}
      aria-label={label}
      aria-disabled={disabled}
      onClick={disabled ? undefined : onClick}
    >
      <Icon />
    </button>
  );
}

export function Callout({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  const Icon = toneIcons[tone];
  return (
    <div class={`callout ${tone}`} role={tone === "error" ? "alert" : "status"}>
      <Icon />
      <div class="stack">{children}</div>
    </div>
  );
}

/** The heading of a result, which a screen reader announces when it changes. */
export function Verdict({ tone, children }: { tone: Tone; children: ComponentChildren }) {
  const Icon = toneIcons[tone];
  return (
    <h2 class={`verdict ${tone}`} aria-live="polite">
      <Icon />
      {children}
    </h2>
  );
}

interface SelectProps<T> {
  label: string;
  value: T;
  /** Each begins with a value and its text. */
  options: readonly (readonly [T, string, ...unknown[]])[];
  onChange: (value: T) => void;
}

export function Select<T extends string>({ label, value, options, onChange }: SelectProps<T>) {
  const id = useId();
  return (
    <span class="row">
      <label for={id} class="muted">
        {label}
      </label>
      <select id={id} value={value} onChange={(event) => onChange(event.currentTarget.value as T)}>
        {options.map(([option, text]) => (
          <option key={option} value={option}>
            {text}
          </option>
        ))}
      </select>
    </span>
  );
}

export function Checkbox(props: {
  checked: boolean;
  onChange: (checked: boolean) => void;
  children: ComponentChildren;
}) {
  return (
    <label>
      <input
        type="checkbox"
        checked={props.checked}
        onChange={(event) => props.onChange(event.currentTarget.checked)}
      />
      {props.children}
    </label>
  );
}

interface DialogProps {
  title: string;
  class?: string;
  onClose: () => void;
  children: ComponentChildren;
}

/** A modal dialog, which is open for as long as it is rendered. */
export function Dialog({ title, class: name, onClose, children }: DialogProps) {
  const id = useId();
  const dialog = useRef<HTMLDialogElement>(null);
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    // Closing gives the focus back to where it was.
    return () => element?.close();
  }, []);
  return (
    <dialog ref={dialog} class={name} aria-labelledby={id} onClose={onClose} closedby="any">
      <div class="stack">
        <div class="row">
          <h2 id={id}>{title}</h2>
          <span class="push">
            <IconButton icon={X} label="Close" onClick={onClose} />
          </span>
        </div>
        {children}
      </div>
    </dialog>
  );
}

/** Returns "1 answer" or "2 answers". */
export function count(number: number, noun: string): string {
  return `${number.toLocaleString("en")} ${noun}${number === 1 ? "" : "s"}`;
}
