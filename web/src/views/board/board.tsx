/** The core's picture of the board, for mouse, touch and keyboard. */

import { useSignal } from "@preact/signals";
import type { VNode } from "preact";
import type { Derived } from "../../core/derivation";
import type { Drawing, Scene } from "../../core/protocol";
import { isSame, squareName, symbolAt, type Cell } from "../../model/puzzle";
import { symbolName } from "../../model/words";
import { usePage } from "../../page";
import { Geometry } from "./geometry";
import { Svg } from "./symbol";

/** What the editor, or a game, makes of the user's gestures. */
export interface Hands {
  /** The symbol that can be lifted from a cell. */
  grip(cell: Cell): string | undefined;
  /** Says whether it has dealt with a tap. If not, the tap lifts a man or puts one down. */
  tap(cell: Cell, held?: Cell): boolean;
  /** A man has been gripped, to be tapped or dragged. */
  touch?(): void;
  /** Without `to`, off the board. */
  move(from: Cell, to?: Cell): void;
  /** Says whether it has dealt with the key. */
  press?(key: string, cell: Cell): boolean;
  destinations?(from: Cell): Cell[];
}

interface BoardProps {
  picture?: Derived<Scene, Drawing>;
  hands: Hands;
  label: string;
  /** A lifted man is put back when this changes. */
  moment: unknown;
  hinted?: Cell[];
  isStale?: boolean;
}

const arrowKeys: Record<string, Cell> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

function describe({ input: { puzzle }, value }: Derived<Scene, Drawing>, cell: Cell): string {
  const name = squareName(puzzle, cell);
  const symbol = symbolName(puzzle.question, symbolAt(value ?? puzzle, cell));
  return `${name}: ${symbol}${value?.targets?.includes(name) ? ", target" : ""}`;
}

function aspectOf(svg = ""): number {
  const [, width = 1, height = 1] = /width="([\d.]+)" height="([\d.]+)"/.exec(svg) ?? [];
  return Number(width) / Number(height);
}

export function Board({ picture, hands, label, moment, hinted, isStale }: BoardProps): VNode {
  const { dragging } = usePage();
  const lifted = useSignal<{ cell: Cell; moment: unknown }>();
  const wantedCursor = useSignal<Cell>([0, 0]);
  const geometry = Geometry.of(picture);
  const cursor = geometry?.stepFrom(wantedCursor.value);
  const held = lifted.value?.moment === moment ? lifted.value?.cell : undefined;

  function tap(cell: Cell): void {
    lifted.value = undefined;
    if (isSame(held, cell) || hands.tap(cell, held)) return;
    const destinations = held && hands.destinations?.(held);
    const changesGrip = hands.grip(cell) && destinations?.every((to) => !isSame(to, cell));
    if (held && !changesGrip) hands.move(held, cell);
    else if (hands.grip(cell)) lifted.value = { cell, moment };
  }

  function onPointerDown(event: PointerEvent): void {
    const cell = geometry?.cellAt(event);
    if (!cell || !picture) return;
    wantedCursor.value = cell;
    const symbol = hands.grip(cell);
    if (symbol) hands.touch?.();
    dragging.begin(event, {
      load: symbol ? { question: picture.input.puzzle.question, symbol } : undefined,
      isLifted: isSame(held, cell),
      onTap: () => tap(cell),
      onDrop(point) {
        const to = geometry?.cellAt(point);
        if (isSame(to, cell)) return tap(cell);
        lifted.value = undefined;
        if (symbol) hands.move(cell, to);
      },
    });
  }

  function onKeyDown(event: KeyboardEvent): void {
    if (event.ctrlKey || event.metaKey || event.altKey || !geometry) return;
    const cell = geometry.stepFrom(wantedCursor.value);
    const step = arrowKeys[event.key];
    if (step) wantedCursor.value = geometry.stepFrom(cell, step);
    else if (event.key === "Enter" || event.key === " ") tap(cell);
    else if (event.key === "Escape") lifted.value = undefined;
    else if (!hands.press?.(event.key, cell)) return;
    event.preventDefault();
  }

  const mark = (kind: string, cell?: Cell): VNode | undefined =>
    cell && geometry && <div class={`mark ${kind}`} style={geometry.styleOf(cell)} />;
  return (
    <div class="mat">
      <div
        id="board"
        class={isStale ? "stale" : ""}
        style={{ "--aspect": aspectOf(picture?.value?.svg) }}
        tabIndex={0}
        role="application"
        aria-label={label}
        aria-describedby="message"
        onPointerDown={onPointerDown}
        onKeyDown={onKeyDown}
      >
        {picture?.value && <Svg svg={picture.value.svg} class="picture" />}
        {hinted?.map((cell) => mark("hinted", cell))}
        {mark("held", held)}
        {held && hands.destinations?.(held).map((cell) => mark("destination", cell))}
        {mark("cursor", cursor)}
      </div>
      <p id="square" class="unseen" aria-live="polite">
        {picture && cursor && describe(picture, cursor)}
        {held && isSame(held, cursor) && ", lifted"}
      </p>
    </div>
  );
}
