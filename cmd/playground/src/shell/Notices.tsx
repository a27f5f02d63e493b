import { X } from "lucide-preact";
import { IconButton, toneIcons } from "../ui/controls.tsx";
import { dismiss, notices, type Notice } from "../ui/notices.ts";

export function Notices() {
  return (
    <section class="notices" aria-label="Notices" aria-live="polite">
      {notices.value.map((notice) => (
        <Bar key={notice.topic} notice={notice} />
      ))}
    </section>
  );
}

function Bar({ notice: { topic, tone, text, action } }: { notice: Notice }) {
  const Icon = toneIcons[tone];
  function act() {
    dismiss(topic);
    action?.run();
  }
  return (
    <div class={`notice ${tone}`}>
      <Icon />
      <p>
        {text}{" "}
        {action && (
          <button class="link" onClick={act}>
            {action.label}
          </button>
        )}
      </p>
      <IconButton icon={X} label="Dismiss" onClick={() => dismiss(topic)} />
    </div>
  );
}
