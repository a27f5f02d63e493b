// The page is light or dark as the system is, until the student chooses the other.
import { attempt } from "../work/shelf.ts";

const KEY = "gringo-lite/theme";
const page = document.documentElement;

export function restoreTheme(): void {
  page.dataset.theme = attempt(() => localStorage.getItem(KEY)) ?? "";
}

export function switchTheme(): void {
  const other = matchMedia("(prefers-color-scheme: dark)").matches ? "light" : "dark";
  const theme = page.dataset.theme === other ? "" : other;
  page.dataset.theme = theme;
  attempt(() => localStorage.setItem(KEY, theme));
}
