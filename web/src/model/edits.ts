/** Changes to a puzzle. Each gives the fields that change. */

import { blank, columnsOf, empty, isSame, squareName, symbolAt } from "./puzzle";
import type { Cell, Puzzle } from "./puzzle";

export type Edit = Partial<Puzzle>;

export const marks = ["target", "end", "endBeside"] as const;

/** The fields that a file's claims about the solution do not depend on. */
const besideClaims = [
  "title",
  "flipped",
  "unread",
  "max",
  "first",
  "count",
  "intended",
  "tries",
  "refutations",
  "setPlay",
  "tree",
];

/** The puzzle itself, if nothing changes. */
export function edited(puzzle: Puzzle, edit: Edit): Puzzle {
  const changed = (Object.keys(edit) as (keyof Puzzle)[]).filter(
    (name) => !isSame(edit[name], puzzle[name]),
  );
  if (changed.length === 0) return puzzle;
  const keepsClaims = changed.every((name) => besideClaims.includes(name));
  return { ...puzzle, ...edit, claims: keepsClaims ? puzzle.claims : "" };
}

/** Without a stipulation, the shortest mate is sought. */
export function stipulated(text: string): Edit {
  return text.trim()
    ? { question: "problem", stipulation: text }
    : { question: "mate", stipulation: blank("mate").stipulation };
}

function rowsWith(rows: readonly string[], [row, column]: Cell, symbol: string): string[] {
  return rows.map((cells, index) =>
    index === row ? cells.slice(0, column) + symbol + cells.slice(column + 1) : cells,
  );
}

/** `move` gives "" for a mark that goes. */
function movedMarks(puzzle: Puzzle, move: (square: string) => string): Edit {
  return {
    targets: [...new Set(puzzle.targets.map(move))].filter(Boolean),
    end: puzzle.end && move(puzzle.end),
    endBeside: puzzle.endBeside && move(puzzle.endBeside),
  };
}

/** A tool is a symbol or a mark. Using it where it has been used takes it back. */
export function toolUsed(puzzle: Puzzle, tool: string, cell: Cell): Edit {
  const name = squareName(puzzle, cell);
  const unmarked = movedMarks(puzzle, (square) => (square === name ? "" : square));
  if (tool === "target")
    return {
      targets: puzzle.targets.includes(name) ? unmarked.targets : [...puzzle.targets, name],
    };
  if (tool === "end" || tool === "endBeside")
    return { end: "", endBeside: "", [tool]: puzzle[tool] === name ? "" : name };
  const rows = rowsWith(puzzle.rows, cell, symbolAt(puzzle, cell) === tool ? empty : tool);
  return tool === empty ? { rows, ...unmarked } : { rows };
}

export function placed(puzzle: Puzzle, symbol: string, cell: Cell): Edit {
  return { rows: rowsWith(puzzle.rows, cell, symbol) };
}

/** Moves the man, or on an empty square the marks. With nowhere to go, it leaves the board. */
export function moved(puzzle: Puzzle, from: Cell, to?: Cell): Edit {
  const symbol = symbolAt(puzzle, from);
  if (symbol === empty) {
    const destination = to ? squareName(puzzle, to) : "";
    const origin = squareName(puzzle, from);
    return movedMarks(puzzle, (square) => (square === origin ? destination : square));
  }
  const rows = rowsWith(puzzle.rows, from, empty);
  return { rows: to ? rowsWith(rows, to, symbol) : rows };
}

/** A chessboard keeps a1 where it is, and a grid its top left. */
export function resized(puzzle: Puzzle, columns: number, rowCount: number): Edit {
  const fromCorner = (rows: readonly string[]): readonly string[] =>
    puzzle.question === "walk" ? rows : [...rows].reverse();
  const old = fromCorner(puzzle.rows);
  const rows = Array.from({ length: rowCount }, (_, row) =>
    (old[row] ?? "").padEnd(columns, empty).slice(0, columns),
  );
  const fits = (square: string): boolean =>
    square.charCodeAt(0) - 97 < columns && Number(square.slice(1)) <= rowCount;
  return {
    rows: fromCorner(rows),
    ...movedMarks(puzzle, (square) => (fits(square) ? square : "")),
  };
}

/** The start of a new puzzle of the same size, under the same rules. */
export function cleared(puzzle: Puzzle): Puzzle {
  const { flipped, stipulation, conditions, tolls, lives, diagonal, rules } = puzzle;
  const rows = puzzle.rows.map(() => empty.repeat(columnsOf(puzzle)));
  return {
    ...blank(puzzle.question),
    rows,
    flipped,
    stipulation,
    conditions,
    tolls,
    lives,
    diagonal,
    rules,
  };
}
