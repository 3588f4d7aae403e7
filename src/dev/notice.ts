let shown: HTMLElement | undefined;

/** Tells the writer why the page could not do as asked. Without a message, takes the last one down. */
export function showNotice(message?: string): void {
  shown?.remove();
  if (!message) return;
  shown = document.body.appendChild(document.createElement("p"));
  shown.role = "alert";
  shown.textContent = message;
  shown.style.cssText = `position: fixed; inset: 0 0 auto; z-index: 1000; margin: 0; padding: 12px 16px;
    background: #7a1f1f; color: #fff; font: 15px/1.5 system-ui, sans-serif; white-space: pre-wrap`;
  shown.onclick = () => showNotice();
}
