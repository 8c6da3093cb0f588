/** Versioned values in the browser's local storage. */

import type { Notices } from "../model/notices";

const version = 1;
const prefix = "mansuba.";

export class Shelf {
  /** Names whose values a later release wrote. They are left alone. */
  private readonly foreign = new Set<string>();

  constructor(private readonly notices: Notices) {}

  /** `decode` throws for a value that is damaged, which is then set aside. */
  load<Value>(name: string, decode: (stored: never) => Value): Value | undefined {
    const text = this.textOf(name);
    if (text === null) return undefined;
    try {
      const stored = JSON.parse(text) as { version: number };
      if (stored.version === version) return decode(stored as never);
      if (!(stored.version > version)) throw new TypeError("The version is missing.");
      this.foreign.add(name);
      this.notices.complain(
        "A later release of this page stored your work. It is safe, but this one can neither show it nor add to it.",
      );
    } catch {
      if (this.write(`${name}.damaged`, text)) localStorage.removeItem(prefix + name);
      this.notices.complain("Some stored work was damaged, and has been set aside.");
    }
    return undefined;
  }

  /** False if the browser has no room for it, or keeps nothing. */
  save(name: string, value: object): boolean {
    return this.foreign.has(name) || this.write(name, JSON.stringify({ version, ...value }));
  }

  /** Calls back when another window has changed the value. */
  watch(name: string, onChange: () => void): void {
    addEventListener("storage", ({ key }) => key === prefix + name && onChange());
    // A page that was left, and kept alive for Back, has missed those events.
    addEventListener("pageshow", ({ persisted }) => persisted && onChange());
  }

  private textOf(name: string): string | null {
    try {
      return localStorage.getItem(prefix + name);
    } catch {
      return null;
    }
  }

  private write(name: string, text: string): boolean {
    try {
      localStorage.setItem(prefix + name, text);
      return true;
    } catch {
      return false;
    }
  }
}
