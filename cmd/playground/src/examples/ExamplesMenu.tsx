import { focusEditor } from "../shell/spotlight.ts";
import { Dialog } from "../ui/controls.tsx";
import type { Work } from "../work/format.ts";
import { blank, open } from "../work/store.ts";
import { menu } from "./examples.ts";

export function ExamplesMenu({ onClose }: { onClose: () => void }) {
  function choose(work: Work) {
    open(work);
    if (work === blank) focusEditor();
    onClose();
  }
  return (
    <Dialog title="Examples" class="examples" onClose={onClose}>
      <p class="muted">
        An example opens beside your own work, which stays under My work. You can also{" "}
        <button class="link" onClick={() => choose(blank)}>
          start an empty program
        </button>
        .
      </p>
      <div class="example-groups">
        {Object.entries(menu).map(([heading, examples]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <ul class="plain">
              {examples.map((example) => (
                <li key={example.title}>
                  <button class="quiet" onClick={() => choose(example)}>
                    {example.title}
                  </button>
                </li>
              ))}
            </ul>
          </section>
        ))}
      </div>
    </Dialog>
  );
}
