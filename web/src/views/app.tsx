/** The whole page. */

import type { VNode } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { usePage } from "../page";
import { Ghost } from "./board/symbol";
import { Button, Dialog } from "./controls";
import { EditorView } from "./editor/editor-view";
import { PlayView } from "./play/play-view";

function Notice(): VNode {
  const { notices, opener } = usePage();
  const progress = opener.progress.value;
  const notice = notices.shown.value;
  const text = progress ?? notice?.text;
  const tone = !progress && notice?.isFault ? "bad" : "";
  return (
    <aside id="notice" class={text ? `shown ${tone}` : ""} aria-label="Notice">
      <p class="grow" role="alert">
        {text}
      </p>
      {text && (
        <Button onClick={() => (progress ? opener.stop() : notices.dismiss())}>
          {progress ? "Stop" : "Dismiss"}
        </Button>
      )}
    </aside>
  );
}

function CopyByHand({ text }: { text: string }): VNode {
  const { notices } = usePage();
  const area = useRef<HTMLTextAreaElement>(null);
  useEffect(() => {
    area.current?.focus();
    area.current?.select();
  }, []);
  return (
    <Dialog title="Copy it yourself" onClose={() => (notices.uncopied.value = undefined)}>
      <label class="field">
        The browser did not let the page use the clipboard. Here is the text.
        <textarea ref={area} readOnly rows={6} value={text} />
      </label>
    </Dialog>
  );
}

function Content(): VNode {
  const { address } = usePage();
  const played = address.played.value;
  // The editor would show an earlier puzzle, as if it were the link's.
  if (address.isAwaitingSolver.value)
    return (
      <main>
        <p role="status">Opening the link…</p>
      </main>
    );
  return played ? <PlayView linked={played} isTrial={played.isTrial} /> : <EditorView />;
}

export function App(): VNode {
  const { notices } = usePage();
  return (
    <>
      <Content />
      <footer>
        Chessboard puzzles, solved exactly. Nothing leaves this browser. Pieces by Pictogrammers.{" "}
        <a href="licences.txt">Licences</a>
      </footer>
      <Notice />
      <Ghost />
      {notices.uncopied.value && <CopyByHand text={notices.uncopied.value} />}
    </>
  );
}
