/** What the page asks of the C++ core, which alone knows the rules. See apps/wasm. */

import type { Fields, Puzzle } from "../model/puzzle";

/** Rows count from the top, as White sees the board. */
export type Move = [
  fromRow: number,
  fromColumn: number,
  toRow: number,
  toColumn: number,
  promotion?: string,
];

export interface Reading {
  puzzles: Fields[];
  notes: string[];
}

/** A control is named by its id on the page. */
export interface Inspection {
  text: string;
  task: string;
  faults: Record<string, string>;
  notes: string[];
  /** The controls that the puzzle has no use for. */
  refused: string[];
  options: Record<string, [value: string, label: string][]>;
  /** A problem's twins, and its duplex. */
  parts: string[];
}

export interface Defences {
  caption: string;
  choices: { label: string; line: Move[] }[];
}

/** From the best to the worst. */
export const tones = ["good", "several", "plain", "undecided", "cooked", "bad"] as const;
export type Tone = (typeof tones)[number];

/** Where a move stands in the text of the play. See `PlayText` in include/mansuba/write.hpp. */
export type Mention = [
  start: number,
  size: number,
  move: Move,
  /** The index of the move before it, or -1. */
  after: number,
  isAside: boolean,
  isInLine: boolean,
];

/** To one part of a puzzle. */
export interface Answer {
  verdict: string;
  tone: Tone;
  summary: string;
  /** There is a solution for a pupil to find. */
  isSolved: boolean;
  /** A tour's or a walk's. */
  line: Move[];
  play: string;
  mentions: Mention[];
  /** The play answers every defence, to the end. */
  isWhole: boolean;
  length?: number;
  /** A stored answer may lack them. */
  themes?: [name: string, moves: string][];
}

/** A version of a problem that is sound, and the fields in which it differs. */
export interface Repair {
  label: string;
  edit: Partial<Puzzle>;
}

/** A puzzle after some moves. `length` is what an answer or a brief gave. */
export interface Game {
  puzzle: Puzzle;
  line: Move[];
  part?: number;
  length?: number;
}

export interface Scene extends Game {
  /** How many moves are on the board. Without it, all are drawn as arrows. */
  step?: number;
  playing?: boolean;
}

export interface Drawing {
  svg: string;
  rows: string[];
  /** In cells. Missing when the picture is too coarse to point at. */
  margin?: number;
  targets?: string[];
  labels?: string[];
  caption?: string;
  /** What can be played, right or wrong. */
  moves?: Move[];
  defences?: Defences;
}

export interface Brief {
  task: string;
  length: number;
}

export interface Ruling {
  outcome: "impossible" | "wrong" | "right" | "solved";
  reason: string;
  reply?: Move;
}

export type Wish = Record<"kind" | "moves" | "men" | "targets" | "side" | "seed" | "count", string>;

/** A kind of puzzle that can be composed, and the fields of a wish that it has no use for. */
export interface Genre {
  name: string;
  label: string;
  refused: (keyof Wish)[];
}

export type Exercise = [
  title: string,
  diagram: string,
  task: string,
  answer: string,
  identity: string,
];

export interface Worksheet {
  worksheet: string;
  key: string;
  /** How many exercises it leaves out, as it has them already. */
  repeats: number;
}

export type SearchNews =
  { parts: string[] } | { part: number; proved: string } | { part: number; answer: Answer };

export interface Operations {
  open: [request: { text: string }, result: Reading, news: { done: number; puzzle?: Fields }];
  read: [{ text: string; puzzle: Puzzle; format?: string }, Reading, unknown];
  inspect: [{ puzzle: Puzzle }, Inspection, never];
  inspectAll: [{ puzzles: readonly Puzzle[] }, Inspection[], never];
  draw: [Scene, Drawing, never];
  solve: [{ puzzle: Puzzle }, unknown, SearchNews];
  repairs: [{ puzzle: Puzzle }, string, Repair];
  brief: [{ puzzle: Puzzle; part: number }, Brief, never];
  follow: [Game, Move[], never];
  judge: [Game & { move: Move }, Ruling, never];
  kinds: [object, Genre[], never];
  men: [object, [code: string, name: string][], never];
  compose: [{ wish: Wish }, unknown, { puzzle: Fields }];
  exercises: [{ puzzles: readonly Puzzle[] }, Exercise[], { done: number }];
  worksheet: [{ title: string; exercises: Exercise[] }, Worksheet, never];
  /** `leftOut` has the numbers of the puzzles, and of the parts, that make no sense. */
  games: [{ puzzles: readonly Puzzle[] }, { text: string; leftOut: string[] }, { done: number }];
}

export interface ToWorker {
  module: WebAssembly.Module;
  request: { operation: keyof Operations; seconds?: number; text?: string };
}

/** A worker that is spent has failed, or holds much memory. */
export type FromWorker =
  { news: unknown } | { result?: unknown; error?: string; isSpent: boolean; needsWhole?: boolean };
