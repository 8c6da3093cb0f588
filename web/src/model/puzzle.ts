/** A puzzle as the user has made it. It may be unfinished, or make no sense. */

export const questions = ["mate", "problem", "walk", "tour"] as const;
export type Question = (typeof questions)[number];

/** A shortest mate and a composed problem are two questions about one kind of board. */
export const tabs = ["mate", "walk", "tour"] as const;
export type Tab = (typeof tabs)[number];

export function tabOf(question: Question): Tab {
  return question === "problem" ? "mate" : question;
}

/** Earlier releases had a tab for each question, and stored its name. */
export function tabNamed(name: unknown): Tab | undefined {
  const question = questions.find((one) => one === name);
  return question && tabOf(question);
}

export const empty = ".";

/** Numbers are kept as they were typed. */
export interface Puzzle {
  readonly question: Question;
  readonly title: string;
  /** From the top, a character a square. */
  readonly rows: readonly string[];
  readonly flipped: boolean;
  /** What its file says of the solution, as EPD operations. */
  readonly claims: string;
  /** Text that was typed for it and has not been read. */
  readonly unread: string | null;

  readonly turn: string;
  readonly castling: string;
  readonly enPassant: string;
  readonly max: string;
  readonly first: boolean;

  readonly stipulation: string;
  readonly conditions: string;
  readonly twins: string;
  readonly duplex: boolean;
  readonly exchanged: boolean;
  readonly intended: string;
  readonly setPlay: boolean;
  readonly tries: boolean;
  /** The most refutations that a try may have. */
  readonly refutations: string;
  readonly tree: boolean;

  readonly tolls: Readonly<Record<string, string>>;
  readonly lives: string;
  readonly diagonal: boolean;

  readonly rules: string;
  readonly targets: readonly string[];
  readonly end: string;
  readonly endBeside: string;
  readonly ordered: boolean;
  readonly avoidAttacked: boolean;
  readonly count: boolean;
}

/** A puzzle without the fields that are as in a blank one. */
export type Fields = Partial<Puzzle> & Pick<Puzzle, "question">;

export type FieldOf<Type> = {
  [Name in keyof Puzzle]: Puzzle[Name] extends Type ? Name : never;
}[keyof Puzzle];

export type Cell = readonly [row: number, column: number];

/** Links and stored work leave these values out, so they must never change. */
export function blank(question: Question): Puzzle {
  return {
    question,
    title: "",
    rows: Array<string>(8).fill(empty.repeat(8)),
    flipped: false,
    claims: "",
    unread: null,
    turn: "w",
    castling: question === "problem" ? "KQkq" : "",
    enPassant: "",
    max: "5",
    first: false,
    stipulation: "#2",
    conditions: "",
    twins: "",
    duplex: false,
    exchanged: false,
    intended: "",
    setPlay: false,
    tries: false,
    refutations: "1",
    tree: false,
    tolls: {},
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

export function isSame(one: unknown, other: unknown): boolean {
  if (typeof one !== "object" || one === other) return one === other;
  return JSON.stringify(one) === JSON.stringify(other);
}

/** A long list is stored at every change, so its puzzles are not gone through each time. */
const knownFields = new WeakMap<Puzzle, Fields>();

export function fieldsOf(puzzle: Puzzle): Fields {
  const known = knownFields.get(puzzle);
  if (known) return known;
  const usual = blank(puzzle.question);
  const unusual = Object.entries(puzzle).filter(
    ([name, value]) => !isSame(value, usual[name as keyof Puzzle]),
  );
  const fields = { question: puzzle.question, ...Object.fromEntries(unusual) };
  knownFields.set(puzzle, fields);
  return fields;
}

function hasShapeOf(usual: unknown, value: unknown): boolean {
  if (usual === null) return value === null || typeof value === "string";
  if (typeof usual !== "object") return typeof value === typeof usual;
  return (
    typeof value === "object" &&
    value !== null &&
    Array.isArray(value) === Array.isArray(usual) &&
    Object.values(value).every((item) => typeof item === "string")
  );
}

/** Throws for anything but the fields of a puzzle. */
export function toPuzzle(fields: unknown): Puzzle {
  const question = questions.find((name) => name === (fields as Fields).question);
  if (!question) throw new TypeError("The kind of puzzle is unknown.");
  const usual = blank(question);
  const puzzle = { ...usual, ...(fields as Fields) };
  const isWellFormed =
    Object.entries(fields as Fields).every(([name, value]) =>
      hasShapeOf(usual[name as keyof Puzzle], value),
    ) &&
    columnsOf(puzzle) > 0 &&
    puzzle.rows.every((row) => row.length === columnsOf(puzzle));
  if (!isWellFormed) throw new TypeError("The puzzle's fields are malformed.");
  return puzzle;
}

export function columnsOf({ rows }: Pick<Puzzle, "rows">): number {
  return rows[0]?.length ?? 0;
}

export function isBlank({ rows }: Puzzle): boolean {
  return rows.every((row) => [...row].every((symbol) => symbol === empty));
}

export function symbolAt({ rows }: Pick<Puzzle, "rows">, [row, column]: Cell): string {
  return rows[row]?.[column] ?? empty;
}

export function squareName(puzzle: Puzzle, [row, column]: Cell): string {
  if (puzzle.question === "walk") return `row ${row + 1}, column ${column + 1}`;
  return String.fromCharCode(97 + column) + (puzzle.rows.length - row);
}
