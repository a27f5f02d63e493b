import { useSignal } from "@preact/signals";
import { Copy } from "lucide-preact";
import { useEffect } from "preact/hooks";
import { Callout, count, Dialog } from "../ui/controls.tsx";
import { FormatError } from "./format.ts";
import { pack } from "./link.ts";
import { work } from "./store.ts";

export function Share({ onClose }: { onClose: () => void }) {
  const link = useSignal<string | FormatError>();
  useEffect(() => {
    pack(work.peek()).then(
      (fragment) => (link.value = new URL(fragment, location.href).href),
      (error: unknown) => (link.value = error as FormatError),
    );
  }, []);
  return (
    <Dialog title="Share a link" onClose={onClose}>
      {link.value instanceof Error && (
        <Callout tone="error">This work {link.value.message}. Save its files instead.</Callout>
      )}
      {typeof link.value === "string" && <Link link={link.value} />}
    </Dialog>
  );
}

function Link({ link }: { link: string }) {
  const outcome = useSignal("");
  async function copy() {
    try {
      await navigator.clipboard.writeText(link);
      outcome.value = "Copied.";
    } catch {
      outcome.value = "The browser did not allow that. Select the link and copy it.";
    }
  }
  return (
    <>
      <p class="muted">
        The link itself holds your files, your constants and what you are looking at. Nothing is sent to a server.
      </p>
      <input class="code" aria-label="Link" readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
      <div class="row">
        <button class="primary" onClick={() => void copy()}>
          <Copy /> Copy link
        </button>
        <span role="status">{outcome}</span>
        <span class="muted small push">{count(link.length, "character")}</span>
      </div>
      {location.protocol === "file:" && (
        <Callout tone="info">
          <p>
            This page is a file on your computer. Others can add the part from <code>#</code> on to the address of their
            own copy.
          </p>
        </Callout>
      )}
    </>
  );
}
