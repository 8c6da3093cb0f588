/** Links of formats 2 to 4. People keep links, so a change needs a new format; see docs/page.md. */

import { deflateSync, inflateSync, strFromU8, strToU8 } from "fflate";
import { isFairy } from "../model/fairy";
import { fieldsOf, toPuzzle, type Puzzle } from "../model/puzzle";

/** Mail programs and chat services cut longer ones. */
const longestLink = 8000;

export interface Linked {
  puzzles: readonly Puzzle[];
  name?: string;
  /** Whether they are for a pupil to play. */
  play?: boolean;
  /** The parts that a pupil does not get, counted through all the puzzles from 0. */
  omitted?: readonly number[];
}

/** FNV-1a, which any change to a single character alters. */
export function checksumOf(text: string): string {
  let hash = 0x811c9dc5;
  for (const byte of strToU8(text)) hash = Math.imul(hash ^ byte, 0x01000193);
  return (hash >>> 0).toString(16).padStart(8, "0");
}

/** A pupil's copy of the page may be an older one, so the earlier format is used where it will do. */
function formatFor({ puzzles, omitted }: Linked): number {
  const isLater = (puzzle: Puzzle): boolean =>
    puzzle.tree ||
    puzzle.refutations !== "1" ||
    (puzzle.question === "problem" && (puzzle.turn === "b" || puzzle.first));
  if (puzzles.some(isFairy)) return 4;
  return omitted?.length || puzzles.some(isLater) ? 3 : 2;
}

/** Throws if it would be too long. */
export function linkTo(linked: Linked): string {
  const { puzzles, name, play, omitted } = linked;
  const json = JSON.stringify({
    puzzles: puzzles.map(fieldsOf),
    name: name || undefined,
    play,
    omitted: omitted?.length ? omitted : undefined,
  });
  const data = btoa(strFromU8(deflateSync(strToU8(json)), true))
    .replaceAll("+", "-")
    .replaceAll("/", "_")
    .replaceAll("=", "");
  const link = new URL(`#v=${formatFor(linked)}&c=${checksumOf(data)}&d=${data}`, location.href)
    .href;
  if (link.length <= longestLink) return link;
  const advice = puzzles.length > 1 ? "Share fewer puzzles." : "Share the puzzle's text.";
  throw new Error(
    `That link would be too long to work: ${link.length} characters, where ${longestLink} are safe. ${advice}`,
  );
}

export function damagedLink(): Error {
  return new Error("This link is cut short or damaged, so it was not opened. Ask for it again.");
}

/** Throws for a link that is damaged. */
export function readLink(parameters: URLSearchParams): Linked {
  // A link at the end of a sentence often picks up the punctuation.
  const data = (parameters.get("d") ?? "").replace(/[.,;:!?)\]>"']{1,4}$/, "");
  if (data.length > longestLink || parameters.get("c") !== checksumOf(data)) throw damagedLink();
  try {
    const packed = strToU8(atob(data.replaceAll("-", "+").replaceAll("_", "/")), true);
    const linked = JSON.parse(strFromU8(inflateSync(packed))) as Linked;
    const { puzzles, name = "", play, omitted = [] } = linked;
    if (puzzles.length === 0) throw damagedLink();
    return {
      puzzles: puzzles.map(toPuzzle),
      name: String(name),
      play: play === true,
      omitted: omitted.map(Number),
    };
  } catch {
    throw damagedLink();
  }
}
