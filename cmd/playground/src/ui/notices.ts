// Notices are the page's own messages, which stay above the work until they are dismissed.
import { signal } from "@preact/signals";

export interface Notice {
  /** A notice replaces an earlier one on the same topic. */
  topic: string;
  tone: "info" | "warning" | "error";
  text: string;
  action?: { label: string; run: () => void };
  /** It ends when another work is opened. */
  isOfWork?: boolean;
}

export const notices = signal<readonly Notice[]>([]);

export function notify(notice: Notice): void {
  notices.value = [...notices.peek().filter((other) => other.topic !== notice.topic), notice];
}

export function dismiss(topic: string): void {
  notices.value = notices.peek().filter((notice) => notice.topic !== topic);
}
