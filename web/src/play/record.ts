/** How a pupil has done on a set. It is stored, and is what the teacher gets. */

import type { Move } from "../core/protocol";
import { countOf } from "../model/words";

const states = ["open", "solved", "shown", "unsolvable"] as const;

export interface Attempt {
  state: (typeof states)[number];
  /** The right moves so far, with the replies. */
  line: Move[];
  mistakes: number;
  hints: number;
}

export interface PlayRecord {
  pupil: string;
  /** By round. */
  attempts: Partial<Record<number, Attempt>>;
}

export function attemptAt(record: PlayRecord, round: number): Attempt {
  return record.attempts[round] ?? { state: "open", line: [], mistakes: 0, hints: 0 };
}

/** Throws for one that is damaged. */
export function decodeRecord({ pupil, attempts }: PlayRecord): PlayRecord {
  const isSound = (attempt?: Attempt): boolean =>
    attempt !== undefined &&
    states.includes(attempt.state) &&
    attempt.line.every(Array.isArray) &&
    [attempt.mistakes, attempt.hints].every(Number.isInteger);
  if (!Object.values(attempts).every(isSound)) throw new TypeError("An attempt is malformed.");
  return { pupil: String(pupil), attempts };
}

export function stateName({ state, line, mistakes, hints }: Attempt): string {
  const open = line.length + mistakes + hints > 0 ? "not finished" : "not tried";
  return { open, solved: "solved", shown: "solution shown", unsolvable: "has no solution" }[state];
}

function describeAttempt(attempt: Attempt): string {
  const { state, mistakes, hints } = attempt;
  if (state === "solved" && mistakes + hints === 0) return "solved at the first try";
  const help = [mistakes && countOf(mistakes, "wrong move"), hints && countOf(hints, "hint")];
  return [stateName(attempt), ...help].filter(Boolean).join(", ");
}

export function resultOf(record: PlayRecord, name: string, rounds: number): string {
  const attempts = Array.from({ length: rounds }, (_, round) => attemptAt(record, round));
  const count = (state: string): number => attempts.filter((one) => one.state === state).length;
  const heading = [record.pupil.trim(), name].filter(Boolean).join(", ");
  const score = `${count("solved")} of ${rounds - count("unsolvable")} solved`;
  const lines = attempts.map((attempt, round) => `${round + 1}. ${describeAttempt(attempt)}`);
  return [heading ? `${heading}: ${score}` : score, ...lines].join("\n");
}
