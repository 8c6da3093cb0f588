/** Connects the page's controls. */

import { element } from "./dom";
import { cleared } from "./edits";
import { download, readText } from "./files";
import { Page } from "./page";
import type { Question } from "./puzzle";

function connect(page: Page): void {
  const text = element<HTMLTextAreaElement>("text");
  const picker = element<HTMLInputElement>("file");
  const record = element<HTMLInputElement>("record");
  const share = element("share");

  async function open(file?: File): Promise<void> {
    if (!file) return;
    try {
      text.value = await readText(file);
      page.readText(0, true);
    } catch (error) {
      page.showError((error as Error).message);
    }
    picker.value = "";
  }

  async function copyLink(): Promise<void> {
    try {
      await navigator.clipboard.writeText(location.href);
      share.textContent = "Copied";
    } catch {
      share.textContent = "Copy the address";
    }
    setTimeout(() => (share.textContent = "Copy link"), 2500);
  }

  for (const tab of document.querySelectorAll<HTMLElement>("[data-question]")) {
    tab.onclick = () => page.switchTo(tab.dataset.question as Question);
  }
  text.oninput = () => page.readText();
  record.oninput = () =>
    record.value && record.checkValidity() && page.readText(record.valueAsNumber - 1);
  picker.onchange = () => open(picker.files?.[0]);
  share.onclick = copyLink;
  element("solve").onclick = () => page.solve();
  element("clear").onclick = () => page.edit(cleared(page.puzzle));
  element("download").onclick = () => download(`${page.puzzle.question}.svg`, page.board.svg);
  document.ondragover = (event) => event.preventDefault();
  document.ondrop = (event) => {
    const file = event.dataTransfer?.files[0];
    if (file) event.preventDefault();
    void open(file);
  };
  onhashchange = () => page.followLink(location.hash);
  page.followLink(location.hash);
}

connect(new Page());
