/** Changes to a puzzle. Each gives a new one. */

import { squareName, type Puzzle } from "./puzzle";

/** A symbol to place, or one of the marks of a tour. */
export type Tool = string;
export const marks = { target: "Target", end: "End", endBeside: "End beside" } as const;
export const eraser = ".";

/** Using a tool where it has been used takes it back. */
export function useTool(puzzle: Puzzle, tool: Tool, row: number, column: number): Puzzle {
  const name = squareName(puzzle, row, column);
  const others = puzzle.targets.filter((target) => target !== name);
  if (tool === "target")
    return { ...puzzle, targets: puzzle.targets.includes(name) ? others : [...others, name] };
  if (tool === "end" || tool === "endBeside")
    return { ...puzzle, end: "", endBeside: "", [tool]: puzzle[tool] === name ? "" : name };
  const rows = puzzle.rows.map((cells, index) =>
    index === row
      ? cells.slice(0, column) + (cells[column] === tool ? eraser : tool) + cells.slice(column + 1)
      : cells,
  );
  const edited = { ...puzzle, rows, enPassant: "" };
  return tool === eraser ? keepMarks(edited, (square) => square !== name) : edited;
}

function keepMarks(puzzle: Puzzle, keep: (square: string) => boolean): Puzzle {
  const kept = (square: string): string => (keep(square) ? square : "");
  return {
    ...puzzle,
    targets: puzzle.targets.filter(keep),
    end: kept(puzzle.end),
    endBeside: kept(puzzle.endBeside),
  };
}

/** A chessboard keeps a1 where it is, and a grid its top left. */
export function resized(puzzle: Puzzle, columns: number, rowCount: number): Puzzle {
  const fromCorner = (rows: string[]): string[] =>
    puzzle.question === "walk" ? rows : [...rows].reverse();
  const old = fromCorner(puzzle.rows);
  const rows = Array.from({ length: rowCount }, (_, row) =>
    (old[row] ?? "").padEnd(columns, eraser).slice(0, columns),
  );
  const fits = (square: string): boolean =>
    square.charCodeAt(0) - 97 < columns && Number(square.slice(1)) <= rowCount;
  return keepMarks({ ...puzzle, rows: fromCorner(rows) }, fits);
}

export function cleared(puzzle: Puzzle): Puzzle {
  const rows = puzzle.rows.map((cells) => eraser.repeat(cells.length));
  return keepMarks({ ...puzzle, rows, title: "", castling: "", enPassant: "" }, () => false);
}
