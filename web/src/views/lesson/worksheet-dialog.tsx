/** Shows a worksheet or its key, to print or to keep. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { secondsEach } from "../../answers/audit";
import { Derivation } from "../../core/derivation";
import { download } from "../../files/download";
import type { Linked } from "../../keeping/link";
import { usePage } from "../../page";
import { Button, Check, Dialog, Field } from "../controls";

export function WorksheetDialog({ set, onClose }: { set: Linked; onClose(): void }): VNode {
  const { core } = usePage();
  const title = useSignal("Chess puzzles");
  const showsKey = useSignal(false);
  const done = useSignal(0);
  const frame = useRef<HTMLIFrameElement>(null);
  const making = useMemo(() => {
    const puzzles = [...set.puzzles];
    const onNews = (news: { done: number }): number => (done.value = news.done);
    return new Derivation(
      () => ({ title: title.value, puzzles }),
      (request, signal) => core.ask("worksheet", request, { signal, seconds: secondsEach, onNews }),
    );
  }, [set]);
  useEffect(() => making.stop, [making]);

  const made = making.last.value?.value;
  const html = showsKey.value ? made?.key : made?.worksheet;
  const isReady = making.current.value?.value !== undefined;
  const name = showsKey.value ? `${title.value} key` : title.value;
  return (
    <Dialog title="Worksheet" isWide onClose={onClose}>
      <Field label="Heading" value={title.value} onType={(text) => (title.value = text)} />
      <div class="row wrap">
        <Button
          class="primary"
          isOff={!isReady}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          Print
        </Button>
        <Button isOff={!isReady} onClick={() => download(name, "html", html ?? "")}>
          Download
        </Button>
        <Check checked={showsKey.value} onChange={(checked) => (showsKey.value = checked)}>
          Answer key
        </Check>
      </div>
      <p class="note reserved" role="status">
        {!making.current.value && `Solving: ${done.value} of ${set.puzzles.length}…`}
        {making.current.value?.error}
        {isReady && made?.leftOut.length
          ? `Left out, as no solution was found: number ${made.leftOut.join(", ")}.`
          : ""}
      </p>
      <div class="preview">
        {/* A new frame each time, as a frame that changes its page adds a step to Back. */}
        <iframe
          key={html}
          ref={frame}
          title="Preview"
          sandbox="allow-same-origin allow-modals"
          srcdoc={html}
        />
      </div>
    </Dialog>
  );
}
