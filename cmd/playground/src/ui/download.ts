/** Hands a text to the browser as a file to save. */
export function download(name: string, text: string): void {
  const link = document.createElement("a");
  link.download = name;
  // With text/plain, some browsers add ".txt" to the name.
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.click();
  // The browser reads it later, perhaps after asking where to put it.
  setTimeout(() => URL.revokeObjectURL(link.href), 60_000);
}
