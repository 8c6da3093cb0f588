/** When the focused control goes, or is disabled, hands the focus to the nearest that is left. */

const focusable = ":is(button, input, select, textarea, a[href], [tabindex='0']):not(:disabled)";

export function keepFocus(root: HTMLElement): void {
  /** The focused element, then its ancestors. */
  let path: Element[] = [];
  root.addEventListener("focusin", (event) => {
    path = event.composedPath().filter((target) => target instanceof Element);
  });
  root.addEventListener("pointerdown", ({ target }) => {
    if (!path[0]?.contains(target as Node)) path = [];
  });
  const rescue = (): void => {
    const [focused, ...ancestors] = path;
    if (!focused || (focused.isConnected && !focused.matches(":disabled"))) return;
    if (document.activeElement !== document.body && document.activeElement !== focused) return;
    const heir = ancestors
      .filter((ancestor) => ancestor.isConnected)
      .flatMap((ancestor) => [...ancestor.querySelectorAll<HTMLElement>(focusable)])
      .find((element) => element.offsetParent !== null);
    heir?.focus({ preventScroll: true });
  };
  const watched = { subtree: true, childList: true, attributeFilter: ["disabled"] };
  new MutationObserver(rescue).observe(root, watched);
}
