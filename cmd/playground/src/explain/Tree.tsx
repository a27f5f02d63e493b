// Lines that fold. The tree is one stop for Tab, and is drawn as a flat list, since it may be very deep.
import { useSignal } from "@preact/signals";
import { ChevronRight } from "lucide-preact";
import { useContext, useMemo } from "preact/hooks";
import { reveal } from "../shell/spotlight.ts";
import { branchesOf, firstUnfolded, rangesOf, reachOf, visible, type Branch, type Line } from "./lines.ts";
import { Columns } from "./Spans.tsx";
import { hovering, PointerContext } from "./pointer.ts";

interface TreeProps {
  lines: readonly Line[];
  label: string;
  /** How many lines it may show at first. */
  room: number;
}

export function Tree({ lines, label, room }: TreeProps) {
  const pointer = useContext(PointerContext);
  const branches = useMemo(() => branchesOf(lines), [lines]);
  const unfolded = useSignal<ReadonlySet<Branch>>(firstUnfolded(branches, room));
  const shown = visible(branches, unfolded.value);
  const stop = shown.find(({ line }) => line === pointer.selected.value) ?? shown[0];
  const isOpen = (branch: Branch) => branch.children.length > 0 && unfolded.value.has(branch);

  function toggle(branch: Branch) {
    const next = new Set(unfolded.value);
    if (!next.delete(branch)) next.add(branch);
    unfolded.value = next;
  }

  function showRule({ line }: Branch, focus: boolean) {
    const [range] = reachOf(lines, line).flatMap(rangesOf);
    if (range) reveal(range, focus);
  }

  function select(branch: Branch) {
    pointer.hovered.value = undefined;
    pointer.selected.value = branch.line;
    showRule(branch, false);
  }

  function press(event: KeyboardEvent & { currentTarget: HTMLElement }, branch: Branch) {
    const index = shown.indexOf(branch);
    const go = (to: Branch | undefined) => {
      if (to) (event.currentTarget.parentElement?.children[shown.indexOf(to)] as HTMLElement).focus();
    };
    const actions: Partial<Record<string, () => void>> = {
      ArrowUp: () => go(shown[index - 1]),
      ArrowDown: () => go(shown[index + 1]),
      Home: () => go(shown[0]),
      End: () => go(shown.at(-1)),
      ArrowLeft: () => (isOpen(branch) ? toggle(branch) : go(branch.parent)),
      ArrowRight: () => (isOpen(branch) ? go(branch.children[0]) : toggle(branch)),
      " ": () => toggle(branch),
      Enter: () => showRule(branch, true),
      Escape: () => (pointer.selected.value = undefined),
    };
    const action = actions[event.key];
    if (!action || event.target !== event.currentTarget || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    action();
  }

  function click(event: MouseEvent, branch: Branch) {
    const isOnButton = (event.target as Element).closest("button, [role=button]") !== null;
    if (!isOnButton && !getSelection()?.toString()) toggle(branch);
  }

  const folds = branches.some((branch) => branch.children.length > 0);
  const isWhole = shown.length === branches.length;
  return (
    <div class={folds ? "tree folds" : "tree"}>
      <div role="tree" aria-label={label}>
        {shown.map((branch) => (
          <div
            key={branch}
            role="treeitem"
            style={{ "--level": branch.level - 1 }}
            tabIndex={branch === stop ? 0 : -1}
            aria-level={branch.level}
            aria-expanded={branch.children.length > 0 ? isOpen(branch) : undefined}
            aria-selected={branch.line === pointer.selected.value}
            onFocus={() => select(branch)}
            onClick={(event) => click(event, branch)}
            onKeyDown={(event) => press(event, branch)}
            {...hovering(pointer, branch.line)}
          >
            {branch.children.length > 0 && <ChevronRight />}
            <Columns line={branch.line} tabIndex={branch.line === pointer.selected.value ? 0 : -1} />
          </div>
        ))}
      </div>
      {folds && branches.length > room && (
        <button class="link small" onClick={() => (unfolded.value = new Set(isWhole ? [] : branches))}>
          {isWhole ? "Fold all" : "Unfold all"}
        </button>
      )}
    </div>
  );
}
