/** Brings a field of a form into view and gives it the focus, once the page has been redrawn. */
export function focusOn(id: string): void {
  requestAnimationFrame(() => {
    const element = document.getElementById(id);
    element?.closest("details")?.setAttribute("open", "");
    element?.scrollIntoView({ block: "nearest" });
    (element?.querySelector<HTMLElement>("input, select") ?? element)?.focus();
  });
}
