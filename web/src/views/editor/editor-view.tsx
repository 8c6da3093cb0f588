/** The page as the editor. */

import { useSignal, useSignalEffect } from "@preact/signals";
import type { VNode } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { tabs } from "../../model/puzzle";
import { tabNames } from "../../model/words";
import { usePage, type Page } from "../../page";
import { Button } from "../controls";
import { ComposeDialog, firstWish } from "../lesson/compose-dialog";
import { AnswerCard } from "../answer/answer-card";
import { ListCard } from "./list-card";
import { RulesCard } from "./rules-card";
import { SetCard } from "./set-card";
import { ShareCard } from "./share-card";
import { Stage } from "./stage";
import { TextCard } from "./text-card";

/** The fields have no history of their own: Ctrl+Z in them is the page's. */
function listen({ work, opener }: Page): () => void {
  const control = new AbortController();
  const options = { signal: control.signal };
  const onKey = (event: KeyboardEvent): void => {
    const key = event.key.toLowerCase();
    const isChord = (event.ctrlKey || event.metaKey) && !event.altKey && ["z", "y"].includes(key);
    if (!isChord || document.querySelector("dialog[open]")) return;
    event.preventDefault();
    work.step(key === "y" || event.shiftKey ? 1 : -1);
  };
  const onDrag = (event: DragEvent): void => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    if (event.type === "drop") void opener.open([...event.dataTransfer.files]);
  };
  addEventListener("keydown", onKey, options);
  addEventListener("dragover", onDrag, options);
  addEventListener("drop", onDrag, options);
  return () => control.abort();
}

function Header(): VNode {
  const { work, opener } = usePage();
  const picker = useRef<HTMLInputElement>(null);
  const isComposing = useSignal(false);
  const wish = useSignal(firstWish());

  function open(input: HTMLInputElement): void {
    void opener.open([...(input.files ?? [])]);
    // So that the same file can be chosen again.
    input.value = "";
  }

  return (
    <header>
      <h1>Mansuba</h1>
      <div class="row">
        <Button onClick={() => picker.current?.click()}>Open a file</Button>
        <input ref={picker} type="file" hidden onChange={(event) => open(event.currentTarget)} />
        <Button onClick={() => (isComposing.value = true)}>Compose</Button>
      </div>
      <nav aria-label="Kind of puzzle">
        {tabs.map((tab) => (
          <Button key={tab} aria-pressed={work.tab.value === tab} onClick={() => work.show(tab)}>
            {tabNames[tab]}
          </Button>
        ))}
      </nav>
      {isComposing.value && (
        <ComposeDialog wish={wish} onClose={() => (isComposing.value = false)} />
      )}
    </header>
  );
}

export function EditorView(): VNode {
  const page = usePage();
  useLayoutEffect(() => listen(page), [page]);
  useSignalEffect(() => {
    document.title = [page.work.puzzle.value.title, "Mansuba"].filter(Boolean).join(" – ");
  });
  return (
    <>
      <Header />
      <main class="editing">
        <Stage />
        <AnswerCard />
        <div id="side">
          <RulesCard />
          <TextCard />
          <ListCard />
          <SetCard />
          <ShareCard />
        </div>
      </main>
    </>
  );
}
