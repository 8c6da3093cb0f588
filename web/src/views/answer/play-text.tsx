/** The play as the command prints it, with each move a button. */

import { useSignal } from "@preact/signals";
import type { ComponentChildren, VNode } from "preact";
import { mentionsOf } from "../../answers/mentions";
import type { Answer } from "../../core/protocol";
import { countOf } from "../../model/words";
import { usePage } from "../../page";
import { Button } from "../controls";

/** A browser takes seconds over tens of thousands of buttons. */
const rowsAtOnce = 300;

export function PlayText({
  part,
  answer: { play, mentions },
}: {
  part: number;
  answer: Answer;
}): VNode {
  const { viewing } = usePage();
  const shown = useSignal(rowsAtOnce);
  const played =
    viewing.part.value === part ? viewing.line.value.slice(0, viewing.step.value ?? 0) : [];
  const current = mentionsOf(mentions, played);
  const rows = play.trimEnd().split("\n");

  function move(index: number, label: string): VNode {
    function choose({ currentTarget }: Event): void {
      viewing.chooseMove(part, index);
      (currentTarget as HTMLElement).scrollIntoView({ block: "nearest" });
    }
    return (
      <button type="button" class="move" aria-pressed={current.has(index)} onClick={choose}>
        {label}
      </button>
    );
  }

  let [rowStart, next] = [0, 0];
  function row(text: string): VNode {
    const depth = text.length - text.trimStart().length;
    const end = rowStart + text.length;
    const pieces: ComponentChildren[] = [];
    let at = rowStart + depth;
    for (let mention = mentions[next]; mention && mention[0] < end; mention = mentions[++next]) {
      const [start, size] = mention;
      // A move stays on one line with its number and its marks.
      const [, before, number] = /^(.*?)([\d.]*)$/.exec(play.slice(at, start)) as string[];
      const [marks] = /^[!?,]*/.exec(play.slice(start + size, end)) as string[];
      pieces.push(
        before,
        <span>
          {number}
          {move(next, play.slice(start, start + size))}
          {marks}
        </span>,
      );
      at = start + size + (marks as string).length;
    }
    rowStart = end + 1;
    return (
      <p class={text.endsWith(":") ? "caption" : ""} style={{ "--depth": depth }}>
        {pieces}
        {play.slice(at, end)}
      </p>
    );
  }

  return (
    <div class="play">
      {rows.slice(0, shown.value).map(row)}
      {rows.length > shown.value && (
        <Button onClick={() => (shown.value *= 4)}>
          Show more of the {countOf(rows.length, "line")}
        </Button>
      )}
    </div>
  );
}
