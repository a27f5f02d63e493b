import { CircleCheck } from "lucide-preact";
import { count } from "../ui/controls.tsx";
import { Messages } from "../ui/Messages.tsx";
import { program } from "../work/program.ts";
import { applyFix, checked } from "./check.ts";
import { Constants } from "./Constants.tsx";
import { Editor } from "./Editor.tsx";
import { FileBar } from "./FileBar.tsx";

export function ProgramPane() {
  return (
    <section class="pane program" aria-label="Program">
      <FileBar />
      <Editor />
      <Constants />
      {program.value && <Findings />}
    </section>
  );
}

function Findings() {
  const messages = checked.result.value?.messages;
  const failure = checked.failure.value;
  if (failure !== undefined || !messages) {
    return <p class="findings muted">{failure === undefined ? "Checking…" : `Not checked. ${failure}`}</p>;
  }
  if (messages.length === 0) {
    return (
      <p class="findings verdict good" aria-busy={checked.running}>
        <CircleCheck /> No findings
      </p>
    );
  }
  return (
    <details class="findings" aria-busy={checked.running} open>
      <summary>{count(messages.length, "finding")}</summary>
      <div tabIndex={0} role="group" aria-label="Findings">
        <Messages messages={messages} onFix={applyFix} />
      </div>
    </details>
  );
}
