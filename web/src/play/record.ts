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
  /** The hints that have been counted, each named by its position and how much it tells. */
  hinted: string[];
  /** How often the line has been started again. */
  restarts: number;
}

export interface PlayRecord {
  id: string;
  /** The checksum of the puzzles. */
  set: string;
  pupil: string;
  /** By round. */
  attempts: Partial<Record<number, Attempt>>;
}

const untried: Attempt = {
  state: "open",
  line: [],
  mistakes: 0,
  hints: 0,
  hinted: [],
  restarts: 0,
};

export function attemptAt(record: PlayRecord, round: number): Attempt {
  return record.attempts[round] ?? untried;
}

/** Throws for one that is damaged. */
export function decodeRecord({ id, set, pupil, attempts: stored }: PlayRecord): PlayRecord {
  const attempts = Object.entries(stored).map(
    ([round, one]) => [round, { ...untried, ...one }] as const,
  );
  const isSound = ([, attempt]: readonly [string, Attempt]): boolean =>
    states.includes(attempt.state) &&
    attempt.line.every(Array.isArray) &&
    [attempt.mistakes, attempt.hints].every(Number.isInteger);
  if (!attempts.every(isSound)) throw new TypeError("An attempt is malformed.");
  return { id, set, pupil: String(pupil), attempts: Object.fromEntries(attempts) };
}

function isFurther(one: Attempt, other: Attempt): boolean {
  // A round that is over stays as it ended.
  if (other.state === "solved" || other.state === "shown") return false;
  if (one.state === "solved" || one.state === "shown") return true;
  if (one.restarts !== other.restarts) return one.restarts > other.restarts;
  return one.state === "unsolvable" || one.line.length > other.line.length;
}

/** All the progress of two windows in which one pupil plays. */
export function merged(earlier: PlayRecord, later: PlayRecord): PlayRecord {
  const rounds = Object.keys({ ...earlier.attempts, ...later.attempts }).map(Number);
  const attempts = rounds.map((round) => {
    const [old, fresh] = [attemptAt(earlier, round), attemptAt(later, round)];
    const hinted = [...new Set([...old.hinted, ...fresh.hinted])];
    const mistakes = Math.max(old.mistakes, fresh.mistakes);
    const hints = Math.max(old.hints, fresh.hints, hinted.length);
    return [round, { ...(isFurther(fresh, old) ? fresh : old), mistakes, hints, hinted }] as const;
  });
  return { ...later, attempts: Object.fromEntries(attempts) };
}

export function stateName({ state, line, mistakes, hints }: Attempt): string {
  const open = line.length + mistakes + hints > 0 ? "not finished" : "not tried";
  return { open, solved: "solved", shown: "solution shown", unsolvable: "does not count" }[state];
}

function describeAttempt(attempt: Attempt): string {
  const { state, mistakes, hints } = attempt;
  if (state === "solved" && mistakes + hints === 0) return "solved at the first try";
  const help = [mistakes && countOf(mistakes, "wrong move"), hints && countOf(hints, "hint")];
  return [stateName(attempt), ...help].filter(Boolean).join(", ");
}

export function scoreOf({ attempts }: PlayRecord, rounds: number): string {
  const count = (state: string): number =>
    Object.values(attempts).filter((one) => one?.state === state).length;
  return `${count("solved")} of ${rounds - count("unsolvable")} solved`;
}

export function resultOf(record: PlayRecord, name: string, rounds: number): string {
  const attempts = Array.from({ length: rounds }, (_, round) => attemptAt(record, round));
  const heading = [record.pupil.trim(), name].filter(Boolean).join(", ");
  const score = scoreOf(record, rounds);
  const lines = attempts.map((attempt, round) => `${round + 1}. ${describeAttempt(attempt)}`);
  return [heading ? `${heading}: ${score}` : score, ...lines].join("\n");
}
