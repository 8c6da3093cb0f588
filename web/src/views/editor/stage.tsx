/** The board, with what belongs beside it. */

import { useComputed } from "@preact/signals";
import type { VNode } from "preact";
import { cleared } from "../../model/edits";
import { usePage } from "../../page";
import { Board } from "../board/board";
import { Button } from "../controls";
import { editorHands } from "./hands";
import { Palette } from "./palette";

function showList(): void {
  document.getElementById("audit")?.focus({ preventScroll: true });
  document.getElementById("list")?.scrollIntoView({ block: "nearest" });
}

function Heading(): VNode {
  const { work } = usePage();
  const { puzzles, at } = work.list.value;
  const title = work.puzzle.value.title || "Untitled";
  return (
    <div class="row heading">
      <h2 id="heading" class="grow" title={title}>
        {title}
      </h2>
      {puzzles.length > 1 && (
        <>
          <Button aria-label="Previous puzzle" isOff={at === 0} onClick={() => work.goTo(at - 1)}>
            ‹
          </Button>
          <Button
            id="place"
            title="Go to the list"
            onClick={showList}
            style={{ minWidth: `${2 * String(puzzles.length).length + 3}ch` }}
          >
            {" "}
            {at + 1} of {puzzles.length}
          </Button>
          <Button
            aria-label="Next puzzle"
            isOff={at === puzzles.length - 1}
            onClick={() => work.goTo(at + 1)}
          >
            ›
          </Button>
        </>
      )}
    </div>
  );
}

function Toolbar(): VNode {
  const { work, editor, viewing } = usePage();
  const puzzle = work.puzzle.value;
  return (
    <div class="row toolbar" role="group" aria-label="Changes">
      <Button title="Ctrl+Z" isOff={!work.canStep(-1)} onClick={() => work.step(-1)}>
        Undo
      </Button>
      <Button title="Ctrl+Y" isOff={!work.canStep(1)} onClick={() => work.step(1)}>
        Redo
      </Button>
      <Button onClick={() => work.edit(cleared(puzzle))}>Clear</Button>
      <Button
        isOff={editor.refuses("flip")}
        onClick={() => work.edit({ flipped: !puzzle.flipped })}
      >
        Flip
      </Button>
      <Button
        title="Leave the line, and edit the puzzle"
        class={viewing.isEditable.value ? "" : "inviting"}
        isOff={viewing.isEditable.value}
        onClick={() => viewing.returnToEditor()}
      >
        Edit
      </Button>
    </div>
  );
}

/** What there is to say of the board, the most pressing first. */
export function useBoardMessage(): { text: string; tone: "bad" | "cooked" | "caption" | "task" } {
  const { editor, viewing } = usePage();
  const picture = viewing.picture.last.value;
  const { notes = [], task = "" } = editor.inspection.value ?? {};
  const fault = editor.faults.value.board ?? picture?.error;
  if (fault) return { text: [fault, ...notes].join(" "), tone: "bad" };
  if (editor.faults.value.text)
    return { text: "The typed text cannot be read. This is the board before it.", tone: "cooked" };
  if (!viewing.isEditable.value) {
    const part = editor.inspection.value?.parts[viewing.part.value];
    const words = [part !== "diagram" && part, picture?.value?.caption];
    return { text: words.filter(Boolean).join(": ") || "Start", tone: "caption" };
  }
  if (notes.length > 0) return { text: notes.join(" "), tone: "cooked" };
  return { text: task, tone: "task" };
}

function Message(): VNode {
  const { text, tone } = useBoardMessage();
  return (
    <p id="message" class={tone} role="status" tabIndex={0}>
      {text}
    </p>
  );
}

export function Stage(): VNode {
  const page = usePage();
  const { work, editor, viewing, keeper, database } = page;
  const moment = useComputed(() => [
    work.puzzle.value,
    editor.tool.value,
    viewing.isEditable.value,
  ]);
  return (
    <section
      id="stage"
      aria-label="Puzzle"
      aria-busy={
        !editor.isSettled.value ||
        !viewing.picture.current.value ||
        keeper.isBusy.value ||
        database.writes.value > 0
      }
    >
      <Heading />
      <Toolbar />
      <Board
        picture={viewing.picture.last.value}
        hands={editorHands(page)}
        label="Board. Arrow keys choose a square, Enter uses the tool, a letter places that symbol, Delete clears."
        moment={moment.value}
        isStale={editor.faults.value.text !== undefined}
      />
      <Message />
      <Palette />
    </section>
  );
}
