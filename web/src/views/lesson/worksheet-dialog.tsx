/** Shows a worksheet or its key, to print or to keep. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect, useMemo, useRef } from "preact/hooks";
import { Derivation } from "../../core/derivation";
import { download } from "../../files/download";
import { countOf } from "../../model/words";
import { usePage } from "../../page";
import { Button, Check, Dialog, Field } from "../controls";
import { useReview, type HandoutProps } from "./review";

export function WorksheetDialog(props: HandoutProps): VNode {
  const { core } = usePage();
  const { puzzles, review } = useReview(props, "The sheet");
  const title = useSignal(props.set.name?.replace(/(\.[a-z]{2,5})+$/, "") || "Chess puzzles");
  const showsKey = useSignal(false);
  const done = useSignal(0);
  const frame = useRef<HTMLIFrameElement>(null);
  const { solving, making } = useMemo(() => {
    const onNews = (news: { done: number }): number => (done.value = news.done);
    const exercises = new Derivation(
      () => (puzzles.value?.length ? { puzzles: puzzles.value } : undefined),
      (request, signal) => core.ask("exercises", request, { signal, onNews }),
    );
    const sheet = new Derivation(
      () =>
        exercises.current.value?.value && {
          title: title.value,
          exercises: exercises.current.value.value,
        },
      (request, signal) => core.ask("worksheet", request, { signal }),
    );
    return { solving: exercises, making: sheet };
  }, []);
  useEffect(() => () => (solving.stop(), making.stop()), []);

  const hasPuzzles = Boolean(puzzles.value?.length);
  const made = hasPuzzles ? making.last.value?.value : undefined;
  const html = showsKey.value ? made?.key : made?.worksheet;
  const isReady = making.current.value?.value !== undefined;
  return (
    <Dialog title="Worksheet" isWide onClose={props.onClose}>
      {review}
      <Field label="Heading" value={title.value} onType={(text) => (title.value = text)} />
      <div class="row wrap">
        <Button
          class="primary"
          isOff={!isReady}
          onClick={() => frame.current?.contentWindow?.print()}
        >
          Print
        </Button>
        <Button
          isOff={!isReady}
          onClick={() => download(title.value, "html", html ?? "", showsKey.value ? ".key" : "")}
        >
          Download
        </Button>
        <Check checked={showsKey.value} onChange={(checked) => (showsKey.value = checked)}>
          Answer key
        </Check>
      </div>
      <p class="note reserved" role="status">
        {hasPuzzles &&
          !solving.current.value &&
          `Writing the key: ${done.value} of ${puzzles.value?.length}…`}
        {solving.current.value?.error}
        {isReady &&
          !!made?.repeats &&
          `It leaves out ${countOf(made.repeats, "repeat")} of an earlier puzzle, so it prints fewer.`}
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
