/** What gestures on the board do in the editor. */

import { moved, toolUsed } from "../../model/edits";
import { moveTool } from "../../model/editor";
import { empty, squareName, symbolAt, type Question } from "../../model/puzzle";
import type { Page } from "../../page";
import type { Hands } from "../board/board";

/** As in FEN, capitals are White's. */
function toolForKey(question: Question, key: string): string | undefined {
  if (key === "Delete" || key === "Backspace") return empty;
  if (question === "walk") return /^[a-z0-9#.]$/i.test(key) ? key.toUpperCase() : undefined;
  if (question === "tour" && key === "*") return "target";
  return /^[kqrbnp.]$/i.test(key) ? key : undefined;
}

export function editorHands({ work, editor, viewing, notices }: Page): Hands {
  function mayEdit(): boolean {
    if (!viewing.isEditable.value)
      notices.tell("The board shows a line of the answer. Choose Edit to change the puzzle.");
    return viewing.isEditable.value;
  }
  return {
    grip(cell) {
      if (!viewing.isEditable.value) return undefined;
      const puzzle = work.puzzle.value;
      if (symbolAt(puzzle, cell) !== empty) return symbolAt(puzzle, cell);
      const isTarget = puzzle.targets.includes(squareName(puzzle, cell));
      return isTarget && !editor.refuses("target") ? "target" : undefined;
    },
    tap(cell) {
      if (!mayEdit()) return true;
      if (editor.tool.value === moveTool) return false;
      work.edit(toolUsed(work.puzzle.value, editor.tool.value, cell));
      return true;
    },
    move: (from, to) => work.edit(moved(work.puzzle.value, from, to)),
    press(key, cell) {
      const tool = toolForKey(work.tab.value, key);
      if (tool === undefined || editor.refuses(tool)) return false;
      if (mayEdit()) work.edit(toolUsed(work.puzzle.value, tool, cell));
      return true;
    },
  };
}
