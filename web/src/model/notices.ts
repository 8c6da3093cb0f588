/** What the page has to say that belongs to no control. */

import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  /** A fault stays until it is dismissed. */
  isFault: boolean;
}

const noticeMilliseconds = 6000;

export class Notices {
  readonly shown = signal<Notice>();
  /** Text that the clipboard refused, for the user to copy by hand. */
  readonly uncopied = signal<string>();

  tell(text: string): void {
    const notice = (this.shown.value = { text, isFault: false });
    setTimeout(() => this.shown.value === notice && this.dismiss(), noticeMilliseconds);
  }

  complain(text: string): void {
    this.shown.value = { text, isFault: true };
  }

  dismiss(): void {
    this.shown.value = undefined;
  }

  async copy(text: string, what: string): Promise<void> {
    try {
      await navigator.clipboard.writeText(text);
      this.tell(`${what} is copied.`);
    } catch {
      this.uncopied.value = text;
    }
  }
}
