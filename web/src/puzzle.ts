/** A puzzle as the page edits it, and its text. */

import type { Posed } from "./core";

export const questions = ["mate", "walk", "tour"] as const;
export type Question = (typeof questions)[number];

export interface Puzzle {
  question: Question;
  title: string;
  /** From the top, a character a square; "." is empty. */
  rows: string[];

  turn: string;
  castling: string;
  enPassant: string;
  max: number;
  first: boolean;

  tolls: string;
  lives: string;
  diagonal: boolean;

  rules: string;
  targets: string[];
  end: string;
  endBeside: string;
  ordered: boolean;
  avoidAttacked: boolean;
  count: boolean;
}

export function blank(question: Question): Puzzle {
  return {
    question,
    title: "",
    rows: Array<string>(8).fill("........"),
    turn: "w",
    castling: "",
    enPassant: "",
    max: 5,
    first: false,
    tolls: "",
    lives: "",
    diagonal: false,
    rules: "visit",
    targets: [],
    end: "",
    endBeside: "",
    ordered: false,
    avoidAttacked: false,
    count: false,
  };
}

export function example(question: Question): Puzzle {
  const examples: Record<Question, Partial<Puzzle>> = {
    mate: {
      title: "Attributed to Paul Morphy",
      rows: "kbK..... pp...... .P...... ........ ........ ........ ........ R.......".split(" "),
    },
    walk: {
      title: "The long way round",
      rows: "K.CC#AAAA.A A#CC#A#B#BA A#.CCA#BBBA A##C#A###C. AAA#AA.CCCA B#AAA#BB#CA BB.B#BB.CCQ".split(
        " ",
      ),
      tolls: "A=3, B=2, C=4",
    },
    tour: {
      title: "The traveling queen",
      rows: ".......Q ...p.p.. ...pnp.. ..np.p.. ........ ........ ..b..... ........".split(" "),
      targets: ["e6", "c5"],
      endBeside: "c2",
    },
  };
  return { ...blank(question), ...examples[question] };
}

export function columnsOf(puzzle: Puzzle): number {
  return puzzle.rows[0]?.length ?? 0;
}

export function squareName(puzzle: Puzzle, row: number, column: number): string {
  if (puzzle.question === "walk") return `row ${row + 1}, column ${column + 1}`;
  return String.fromCharCode(97 + column) + (puzzle.rows.length - row);
}

/** The grid, or an EPD line that the command reads too. */
export function toText(puzzle: Puzzle): string {
  if (puzzle.question === "walk") return puzzle.rows.join("\n");
  const placement = puzzle.rows.join("/").replace(/\.+/g, (run) => String(run.length));
  const id = puzzle.title && `id "${puzzle.title.replace(/["\\]/g, "\\$&")}";`;
  const words =
    puzzle.question === "mate"
      ? [puzzle.turn, puzzle.castling.replace(/\s/g, "") || "-", puzzle.enPassant || "-"]
      : [
          `w - - rules ${puzzle.rules};`,
          puzzle.targets.length > 0 && `targets ${puzzle.targets.join(" ")};`,
          puzzle.end && `end ${puzzle.end};`,
          puzzle.endBeside && `end-beside ${puzzle.endBeside};`,
          puzzle.ordered && "ordered;",
          puzzle.avoidAttacked && "avoid-attacked;",
        ];
  return [placement, ...words, id].filter(Boolean).join(" ");
}

/** The format of `toText`, so that the core need not guess. */
export function formatOf(question: Question): string {
  return question === "walk" ? "grid" : "epd";
}

export function pose(puzzle: Puzzle): Posed {
  return { ...puzzle, rows: [], text: toText(puzzle), format: formatOf(puzzle.question) };
}
