/** Fairy men in a puzzle's rows. Links and stored work hold these symbols, so they must never change. */

export const colours = ["White", "Black", "Neutral"] as const;

export interface FairyMan {
  /** Popeye's, in English. */
  readonly code: string;
  readonly colour: (typeof colours)[number];
  readonly isRoyal: boolean;
}

/** Each is one character from Unicode's private area. See apps/wasm/fields.cpp. */
const firstSymbol = 0xe000;
const characters = " ABCDEFGHIJKLMNOPQRSTUVWXYZ1234567";
const orthodox: Record<string, string> = { K: "K", Q: "Q", R: "R", B: "B", S: "N", P: "P" };

/** A man that is orthodox after all gets his letter. */
export function symbolOf({ code, colour, isRoyal }: FairyMan): string {
  const [letter, isMarked] = [orthodox[code], isRoyal && code !== "K"];
  if (letter && colour !== "Neutral" && !isMarked)
    return colour === "White" ? letter : letter.toLowerCase();
  const [first = 0, second = 0] = [...code].map((one) => characters.indexOf(one));
  const number = first * characters.length + second;
  return String.fromCharCode(
    firstSymbol + 6 * number + (isMarked ? 3 : 0) + colours.indexOf(colour),
  );
}

export function fairyManOf(symbol: string): FairyMan | undefined {
  const number = symbol.charCodeAt(0) - firstSymbol;
  const colour = colours[number % 3];
  if (number < 0 || !colour) return undefined;
  const code = [
    Math.floor(number / 6 / characters.length),
    Math.floor(number / 6) % characters.length,
  ]
    .map((index) => characters[index])
    .join("");
  return { code: code.trim(), colour, isRoyal: number % 6 > 2 };
}

/** Earlier releases of the page cannot show such a puzzle. */
export function isFairy(puzzle: { rows: readonly string[]; conditions: string }): boolean {
  return puzzle.conditions !== "" || puzzle.rows.some((row) => [...row].some(fairyManOf));
}
