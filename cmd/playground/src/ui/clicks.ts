// The first click of a double click may close a dialog or move what is under the pointer. The second
// must then not press the control that happens to be there, such as a key that types a clue.

const CONTROL =
  "button, a, label, input, select, summary, [role=button], [role=gridcell], [role=treeitem], [contenteditable]";

let first: Element | null = null;

function guard(event: MouseEvent): void {
  if (!(event.target instanceof Element) || event.detail === 0) return;
  // A label passes its click on to its field.
  const control = event.target.closest("label") ?? event.target.closest(CONTROL);
  if (event.detail === 1) {
    if (event.type === "mousedown") first = control;
  } else if (control && control !== first) {
    event.preventDefault();
    event.stopPropagation();
  }
}

export function guardDoubleClicks(): void {
  addEventListener("mousedown", guard, true);
  addEventListener("click", guard, true);
}
