/** Small helpers. Users' text reaches the page only as text, never as markup. */

export function element<T extends HTMLElement = HTMLElement>(id: string): T {
  return document.getElementById(id) as T;
}

export function button(label: string, pressed: boolean, onClick: () => void): HTMLButtonElement {
  const made = document.createElement("button");
  made.type = "button";
  made.textContent = label;
  made.setAttribute("aria-pressed", String(pressed));
  made.onclick = onClick;
  return made;
}

/** Replaces a group's buttons without losing the keyboard's place among them. */
export function fillGroup(group: HTMLElement, caption: string, buttons: HTMLButtonElement[]): void {
  const focused = [...group.querySelectorAll("button")].findIndex(
    (old) => old === document.activeElement,
  );
  const label = Object.assign(document.createElement("span"), { textContent: caption });
  group.replaceChildren(...(caption && buttons.length > 0 ? [label] : []), ...buttons);
  buttons[focused]?.focus();
}

export function parseSvg(svg: string): Element {
  return new DOMParser().parseFromString(svg, "image/svg+xml").documentElement;
}
