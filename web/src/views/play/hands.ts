/** What gestures on the board do in play. */

import type { Drawing, Move } from "../../core/protocol";
import { empty, isSame, symbolAt, type Cell } from "../../model/puzzle";
import { destinationOf, originOf, type Round } from "../../play/round";
import type { Hands } from "../board/board";

export function playHands(round: Round, askPromotion: (moves: Move[]) => void): Hands {
  const drawing = (): Drawing | undefined => round.position.current.value?.value;
  const possible = (): Move[] => (round.isOpen.value && drawing()?.moves) || [];
  /** Going on takes a wrong move back. */
  const touch = (): unknown => round.feedback.value?.wrongLine && round.tryAgain();
  const movesFrom = (cell: Cell): Move[] => possible().filter((one) => isSame(originOf(one), cell));
  const isWalk = round.puzzle.question === "walk";

  function grip(cell: Cell): string | undefined {
    if (movesFrom(cell).length === 0) return undefined;
    return isWalk ? "K" : symbolAt(drawing() as Drawing, cell);
  }

  /** A move that is not possible goes to the core too, which says why. */
  function move(from: Cell, to?: Cell): void {
    if (!to) return;
    const moves = movesFrom(from).filter((one) => isSame(destinationOf(one), to));
    if (moves.length > 1) askPromotion(moves);
    else void round.play(moves[0] ?? [...from, ...to]);
  }

  function tap(cell: Cell, held?: Cell): boolean {
    askPromotion([]);
    touch();
    const [first, ...others] = possible();
    if (!first) return true;
    if (held || grip(cell)) return false;
    // With only one man to move, it need not be lifted first.
    if (others.every((one) => isSame(originOf(one), originOf(first)))) move(originOf(first), cell);
    else if (!isWalk && symbolAt(drawing() as Drawing, cell) !== empty)
      round.feedback.value = { text: "That man cannot move now.", tone: "plain" };
    return true;
  }

  return { grip, touch, move, tap, destinations: (from) => movesFrom(from).map(destinationOf) };
}
