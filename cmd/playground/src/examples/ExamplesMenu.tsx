import { Dialog } from "../ui/controls.tsx";
import { open } from "../work/store.ts";
import { menu } from "./examples.ts";

export function ExamplesMenu({ onClose }: { onClose: () => void }) {
  return (
    <Dialog title="Examples" class="examples" onClose={onClose}>
      <p class="muted">An example opens beside your own work, which stays under My work.</p>
      <div class="example-groups">
        {Object.entries(menu).map(([heading, examples]) => (
          <section key={heading}>
            <h3>{heading}</h3>
            <ul class="plain">
              {examples.map((example) => (
                <li key={example.title}>
                  <button
                    class="quiet"
                    onClick={() => {
                      open(example);
                      onClose();
                    }}
                  >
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
