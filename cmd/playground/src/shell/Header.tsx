import { signal } from "@preact/signals";
import { BookOpen, CircleHelp, FolderClock, Link2, SunMoon } from "lucide-preact";
import type { ComponentType } from "preact";
import { ExamplesMenu } from "../examples/ExamplesMenu.tsx";
import { IconButton } from "../ui/controls.tsx";
import { MyWork } from "../work/MyWork.tsx";
import { Share } from "../work/Share.tsx";
import { refused } from "../work/shelf.ts";
import { edit, work, workId } from "../work/store.ts";
import { Help } from "./Help.tsx";
import { switchTheme } from "./theme.ts";

const shownDialog = signal<ComponentType<{ onClose: () => void }>>();

const MENUS = [
  { label: "Examples", icon: BookOpen, dialog: ExamplesMenu },
  { label: "My work", icon: FolderClock, dialog: MyWork },
  { label: "Share", icon: Link2, dialog: Share },
];

export function Header() {
  const ShownDialog = shownDialog.value;
  return (
    <header class="header">
      <h1>
        <Logo />
        gringo-lite <span class="muted">playground</span>
      </h1>
      <Title />
      <nav aria-label="Playground">
        {MENUS.map(({ label, icon: Icon, dialog }) => (
          <button key={label} class="quiet" aria-haspopup="dialog" onClick={() => (shownDialog.value = dialog)}>
            <Icon /> {label}
          </button>
        ))}
      </nav>
      <div class="extras">
        <IconButton icon={SunMoon} label="Switch between light and dark" onClick={switchTheme} />
        <IconButton icon={CircleHelp} label="Help and licences" onClick={() => (shownDialog.value = Help)} />
      </div>
      {ShownDialog && <ShownDialog onClose={() => (shownDialog.value = undefined)} />}
    </header>
  );
}

function Title() {
  const id = workId.value;
  return (
    <div class="title">
      <input
        aria-label="Title"
        value={work.value.title}
        maxLength={100}
        onInput={(event) => edit({ title: event.currentTarget.value })}
      />
      {id !== undefined &&
        (refused.value.has(id) ? <span class="badge warning">Not saved</span> : <span class="muted small">Saved</span>)}
    </div>
  );
}

/** The neck of a rule. */
function Logo() {
  return (
    <svg class="logo" viewBox="0 0 32 32" aria-hidden="true">
      <rect width="32" height="32" rx="8" />
      <path d="M10 11.5v.01M10 20.5v.01M17 16h7" />
    </svg>
  );
}
