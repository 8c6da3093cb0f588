/** A small board that stays in view while a line is followed and the large one does not. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import { useEffect } from "preact/hooks";
import { usePage } from "../../page";
import { Svg } from "../board/symbol";
import { Button } from "../controls";
import { useBoardMessage } from "../editor/stage";
import { Stepper } from "./lines";

function useIsInView(id: string, share: number): boolean {
  const isInView = useSignal(true);
  useEffect(() => {
    const observer = new IntersectionObserver(
      (entries) => (isInView.value = (entries.at(-1)?.intersectionRatio ?? 0) > share),
      { threshold: share },
    );
    observer.observe(document.getElementById(id) as HTMLElement);
    return () => observer.disconnect();
  }, []);
  return isInView.value;
}

export function Follower(): VNode | null {
  const { viewing } = usePage();
  const { text } = useBoardMessage();
  const [seesBoard, seesAnswer] = [useIsInView("board", 0.9), useIsInView("answer", 0)];
  const svg = viewing.picture.last.value?.value?.svg;
  if (viewing.isEditable.value || seesBoard || !seesAnswer || !svg) return null;
  return (
    <div id="follower" role="group" aria-label="The line on a small board">
      <Svg svg={svg} class="picture" />
      <p>{text}</p>
      <div class="row toolbar">
        <Stepper />
      </div>
      <Button onClick={() => viewing.returnToEditor()}>Leave line</Button>
    </div>
  );
}
