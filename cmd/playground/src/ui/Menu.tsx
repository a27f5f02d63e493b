import { ChevronDown, type LucideIcon } from "lucide-preact";
import { useId, useRef } from "preact/hooks";
import { rove } from "./roving.ts";

export interface MenuItem {
  icon: LucideIcon;
  label: string;
  run: () => void;
}

/** A button that opens a list of commands below its right edge. The browser closes that on Escape or a click beside it. */
export function Menu({ label, items }: { label: string; items: readonly MenuItem[] }) {
  const id = useId();
  const list = useRef<HTMLDivElement>(null);
  function place({ currentTarget: button }: { currentTarget: HTMLElement }) {
    const { bottom, right } = button.getBoundingClientRect();
    list.current?.style.setProperty("inset", `${bottom}px ${innerWidth - right}px auto auto`);
  }
  function choose({ run }: MenuItem) {
    list.current?.hidePopover();
    run();
  }
  return (
    <>
      <button class="quiet" aria-haspopup="menu" popovertarget={id} onClick={place}>
        {label} <ChevronDown />
      </button>
      <div ref={list} id={id} class="menu" popover="auto" role="menu" aria-label={label} onKeyDown={rove}>
        {items.map((item, index) => (
          <button key={index} class="quiet" role="menuitem" autofocus={index === 0} onClick={() => choose(item)}>
            <item.icon /> {item.label}
          </button>
        ))}
      </div>
    </>
  );
}
